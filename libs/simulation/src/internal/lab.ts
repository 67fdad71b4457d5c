// What the lab's front ends share, so that they ask the same questions and draw the same conclusions.
// No public interface: Turnwright's own packages are released in step, so any release may change it.
export { NO_BATTLES } from '../battles/tally.js';
export {
  ablationConclusion,
  ablationVerdicts,
  fairLevelMethod,
  characterName,
  figureName,
  partiesConclusion,
  standingIn,
  tuningConclusion,
} from '../lab/conclusions.js';
export { pathProblem } from '../lab/paths.js';
export { readList, readNumber, readRange } from '../lab/typed-values.js';
export { DEFAULT_BOT } from '../bots/bots.js';
export { REPORT_MARK } from '../overview/page.js';
