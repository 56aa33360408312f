// What the user is told of a recording: why it ends where it does, or why it has no steps.
import { counted } from "../../ui/figures.ts";
import { LIMITS, NoStepsError, type Recorded } from "./record.ts";

/** Why the steps end early, if they do. */
function causeOf({ read, ending }: Recorded, isProgram: boolean): string | undefined {
  if (read.badLine) return `Bad step ${isProgram ? "in standard error, " : ""}on ${read.badLine}.`;
  if (read.limit) return `Watch keeps at most ${read.limit}.`;
  switch (ending?.type) {
    case "success":
      return undefined;
    case "crash":
      return `Your program ended with ${ending.how}.`;
    case "out-of-time":
      return `Your program was stopped after ${LIMITS.seconds} s.`;
    case "out-of-memory":
      return "Your program ran out of memory.";
    case "too-much-output":
      return "Your program was stopped because it wrote too much.";
    default:
      return isProgram ? "You stopped your program." : "You stopped the reading.";
  }
}

/** Empty if the steps are all there. Throws if there are none. */
export function accountOf(recorded: Recorded, isProgram: boolean): string {
  const { read, stderr } = recorded;
  const cause = causeOf(recorded, isProgram);
  if (read.steps > 0) {
    return cause ? `${cause} The start is kept: ${counted(read.steps, "step")}.` : "";
  }
  if (read.badLine && cause) throw new NoStepsError(cause);
  const none = isProgram ? "Your program showed no steps." : "The text has no steps.";
  throw new NoStepsError(cause ? `${cause} It had shown no steps.` : none, stderr);
}
