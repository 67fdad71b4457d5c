import { shortfall, spend } from '../mechanics/pools/pools.js';
import type { ChoiceTask, Option } from '../model/campaign.js';
import { Frame } from '../model/frame.js';
import { Scene } from '../model/scene.js';
import { explainShortfall } from '../play/check-move.js';
import { refuse, type Refusal } from '../play/refusal.js';
import { SeededDice, seedRandom } from '../state/random.js';
import { remembering, type Journey } from './journey.js';
import { cursorInto } from './state.js';
import { isWasted } from './wares.js';

export const optionsOf = (journey: Journey): readonly Option[] =>
  (journey.task as ChoiceTask).options;

/** A frame whose dice fall the same each time that this part of this option is asked about. */
export function optionFrame(journey: Journey, index: number, part: 'requires' | 'spends'): Frame {
  const scene = new Scene(journey.ruleset, journey.state.party, journey.events);
  scene.dice = new SeededDice(seedRandom(`${journey.cursor.luck} ${index}${part[0]}`));
  return new Frame(scene, journey.leader!);
}

/** Why an option of the choice at hand is closed, or null. */
export function checkOption(journey: Journey, index: number): Refusal | null {
  const option = optionsOf(journey)[index]!;
  const { name, requires, spends } = option;
  if (journey.cursor.taken.includes(index)) return refuse('NO_USES_LEFT', 'Already taken');
  const asked = requires.length > 0 && optionFrame(journey, index, 'requires');
  const unmet = asked && requires.find(({ test }) => !test(asked));
  if (unmet) return refuse('REQUIREMENT_NOT_MET', unmet.reason ?? `${name} is not open now`);
  if (spends.length > 0 && shortfall(optionFrame(journey, index, 'spends'), spends))
    return refuse(
      'CANNOT_AFFORD',
      explainShortfall(optionFrame(journey, index, 'spends'), name, spends),
    );
  return isWasted(journey, option)
    ? refuse('REQUIREMENT_NOT_MET', 'It would change nothing for the party now')
    : null;
}

export function hasOpenOption(journey: Journey): boolean {
  return optionsOf(journey).some((_, i) => checkOption(journey, i) === null);
}

/** Pays for a checked option, and opens its steps. */
export function takeOption(journey: Journey, index: number): void {
  const { state, cursor } = journey;
  const { name, spends, again, block } = optionsOf(journey)[index]!;
  journey.events?.push({ type: 'optionChosen', option: index, optionName: name });
  if (spends.length > 0) spend(optionFrame(journey, index, 'spends'), spends);
  if (again) cursor.taken = [...cursor.taken, index];
  else {
    state.story = [];
    state.passed = remembering(state.passed, [cursor.block, cursor.at, index]);
    Object.assign(cursor, { at: cursor.at + 1, luck: 0, taken: [] });
  }
  state.cursors.push(cursorInto(block));
}
