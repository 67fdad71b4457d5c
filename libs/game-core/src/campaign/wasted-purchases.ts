import { spend } from '../mechanics/pools/pools.js';
import type { Option } from '../model/campaign.js';
import { FaultError, unlessFault } from '../model/fault.js';
import { HIGHEST_DICE, LOWEST_DICE, type Dice } from '../state/random.js';
import type { GameState } from '../state/state.js';
import { Journey } from './journey.js';
import { cursorInto, copyProgress } from './state.js';
import { stepOn } from './tasks.js';

/** Every view tries every purchase, so one with more steps than this is taken on trust. */
const MOST_STEPS = 50;

function isGamble(): never {
  throw new FaultError('choose', 'only buying it can tell');
}

const NO_DICE: Dice = { roll: isGamble, chance: isGamble };

function pictureOf({ characters, pools, variables, bags }: GameState): string {
  const members = characters.map((one) => [
    [one.level, one.experience ?? 0, one.health, one.stats, one.pools],
    one.held.map(({ trait, stacks, turns }) => [trait, stacks, turns]),
  ]);
  return JSON.stringify([members, pools, variables, bags]);
}

function changesParty({ ruleset, state }: Journey, { spends, block }: Option, dice: Dice): boolean {
  const cursors = [cursorInto(block)];
  const tried = new Journey(ruleset, { ...state, ...copyProgress(state), cursors });
  tried.scene.dice = LOWEST_DICE;
  spend(tried.frame(), spends);
  tried.scene.dice = dice;
  const before = pictureOf(tried.state.party);
  for (let left = MOST_STEPS; left > 0 && cursors.length > 0; left--) stepOn(tried);
  return cursors.length > 0 || pictureOf(tried.state.party) !== before;
}

/** Whether an option would take its price and change nothing. It never looks at the game's own dice. */
export function isWasted(journey: Journey, option: Option): boolean {
  if (option.purchase === null) return false;
  const tries = option.purchase === 'sure' ? [HIGHEST_DICE, LOWEST_DICE] : [NO_DICE];
  return !tries.some((dice) => unlessFault(() => changesParty(journey, option, dice), true));
}
