import { shortfall, spend } from '../mechanics/pools/pools.js';
import type { ChoiceTask, Option } from '../model/campaign.js';
import type { Frame } from '../model/frame.js';
import { explainShortfall } from '../play/check-move.js';
import { refuse, type Refusal } from '../play/refusal.js';
import type { Journey } from './journey.js';
import { cursorInto } from './state.js';
import { isWasted } from './wasted-purchases.js';
import { phrase } from '../play/phrases.js';

export const optionsOf = (journey: Journey): readonly Option[] =>
  (journey.task as ChoiceTask).options;

export const optionFrame = (journey: Journey, index: number, part: 'requires' | 'spends'): Frame =>
  journey.steadyFrame(`${index}${part[0]}`);

/** Why an option of the choice at hand is closed, or null. */
export function checkOption(journey: Journey, index: number): Refusal | null {
  const option = optionsOf(journey)[index]!;
  const { name, requires, spends } = option;
  if (journey.cursor.taken.includes(index))
    return refuse('NO_USES_LEFT', phrase('refusal-option-taken'));
  const asked = requires.length > 0 && optionFrame(journey, index, 'requires');
  const unmet = asked && requires.find(({ test }) => !test(asked));
  if (unmet)
    return refuse(
      'REQUIREMENT_NOT_MET',
      unmet.reason ?? phrase('refusal-option-closed', { option: name }),
    );
  if (spends.length > 0 && shortfall(optionFrame(journey, index, 'spends'), spends))
    return refuse(
      'CANNOT_AFFORD',
      explainShortfall(optionFrame(journey, index, 'spends'), name, spends),
    );
  return isWasted(journey, option)
    ? refuse('REQUIREMENT_NOT_MET', phrase('refusal-option-wasted'))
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
  else journey.pass(index);
  state.cursors.push(cursorInto(block));
}
