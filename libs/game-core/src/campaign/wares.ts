import { spend } from '../mechanics/pools.js';
import type { Option } from '../model/campaign.js';
import { FaultError, unlessFault } from '../model/fault.js';
import type { Dice } from '../state/random.js';
import type { GameState } from '../state/state.js';
import { Journey } from './journey.js';
import { copyProgress } from './state.js';
import { stepOn } from './tasks.js';

function isGamble(): never {
  throw new FaultError('choose', 'only buying it can tell');
}

const NO_DICE: Dice = { roll: isGamble, chance: isGamble };
const LOWEST: Dice = { roll: (count) => count, chance: () => false };
const HIGHEST: Dice = { roll: (count, sides) => count * sides, chance: () => true };

function pictureOf({ characters, pools }: GameState): string {
  const members = characters.map((one) => [
    [one.level, one.experience ?? 0, one.health, one.mana, one.stats, one.pools],
    one.held.map(({ trait, stacks, turns }) => [trait, stacks, turns]),
  ]);
  return JSON.stringify([members, pools]);
}

function changesParty({ ruleset, state }: Journey, { spends, block }: Option, dice: Dice): boolean {
  const cursors = [{ block, at: 0, repeats: 0, luck: 0, taken: [] }];
  const tried = new Journey(ruleset, { ...state, ...copyProgress(state), cursors });
  tried.camp.dice = LOWEST;
  spend(tried.frame(), spends);
  tried.camp.dice = dice;
  const before = pictureOf(tried.state.party);
  while (cursors.length > 0) stepOn(tried);
  return pictureOf(tried.state.party) !== before;
}

/** Whether an option would take its price and change nothing. It never looks at the game's own dice. */
export function isWasted(journey: Journey, option: Option): boolean {
  if (option.ware === null) return false;
  const tries = option.ware === 'sure' ? [HIGHEST, LOWEST] : [NO_DICE];
  return !tries.some((dice) => unlessFault(() => changesParty(journey, option, dice), true));
}
