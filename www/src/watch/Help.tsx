// What Help says about Watch. Its keys follow from their table.
import type { JSX } from "preact";

export function Help(): JSX.Element {
  return (
    <>
      <p>
        Each demonstration makes one point with a real solver, in about half a minute. Pause, and step either
        way, to read the reason for each step and see its line of code.
      </p>
      <ul class="help-list">
        <li>
          <b>Make it your own.</b> Change the strategy or the board, or race two strategies. On a phone, press
          the demonstration’s name for these settings.
        </li>
        <li>
          <b>Marks</b> over the timeline are guesses, dead ends and improvements. Press one to go there, or
          choose “Step by…” in the menu to make the step buttons go from one to the next.
        </li>
        <li>
          <b>The tree and the chart</b> go to the step that you press. In a race, press a side’s name to
          follow its code and its marks.
        </li>
        <li>
          <b>Your own puzzle.</b> Watch shows the case that is open in Contest. To see the game in Play
          solved, choose that in Play’s menu; it counts as help.
        </li>
        <li>
          <b>Your own program.</b> Press Watch my program in Contest, or drop a file of its steps here. To
          start from a textbook method, open the Python beside its pseudo-code.
        </li>
      </ul>
    </>
  );
}
