// What the terminal, the server and the page need to host a game, beyond what the manual shows.
// No public interface: Turnwright's own packages are released in step, so any release may change it.
export { QUICK_ODDS } from '../forecast.js';
export { eventsOfFight } from '../fight-events.js';
export {
  fieldOf,
  fightOf,
  isOverForGood,
  kindOf,
  knownTo,
  seatOf,
  seatToAct,
  titleOfGame,
} from '../games.js';
export { partsOf } from '../game-page.js';
export { botsIn, saveOf } from '../save.js';
export { playForSeat } from '../steps.js';
