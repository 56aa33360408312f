// Generates a Sumdoku, follows its hints to the end, and checks the result.
import { sumdoku } from "gridwright";

const puzzle = await sumdoku.generate({ difficulty: "medium", seed: 1 });
let position = puzzle.digits;
for (let hint = await sumdoku.hint(puzzle); hint; hint = await sumdoku.hint(puzzle, position)) {
  console.log(hint.reason);
  position = hint.position;
}
console.log(await sumdoku.check(puzzle, position));
