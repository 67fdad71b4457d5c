import { describeValue, unknownWord } from '../text/words.js';
import { inEnglish, type Phrase } from './phrases.js';

/** Stable: a later release may add codes, and never renames or removes one. */
export const REFUSAL_CODES = [
  'INVALID_ARGUMENT',
  'UNKNOWN_ENCOUNTER',
  'UNKNOWN_TEAM',
  'UNKNOWN_CHARACTER',
  'UNKNOWN_CLASS',
  'UNKNOWN_ACTION',
  'UNKNOWN_GEAR',
  'UNKNOWN_STYLE',
  'UNKNOWN_STAT',
  'ID_TAKEN',
  'TOO_MANY_CHARACTERS',
  'NO_TURNS',
  'NOT_STARTED',
  'ALREADY_STARTED',
  'GAME_OVER',
  'NOT_YOUR_TURN',
  'CANNOT_ACT',
  'ON_COOLDOWN',
  'NO_USES_LEFT',
  'NOT_ENOUGH_MANA',
  'TARGET_REQUIRED',
  'INVALID_TARGET',
  'NO_TARGET',
  'REQUIREMENT_NOT_MET',
  'UNKNOWN_POOL',
  'CANNOT_AFFORD',
  'UNKNOWN_CONDITION',
  'UNKNOWN_CAMPAIGN',
  'UNKNOWN_OPTION',
  'NOT_NOW',
  'RULES_DO_NOT_FIT',
  'UNKNOWN_TALENT',
  'UNKNOWN_WARE',
  'CANNOT_WEAR',
  'NO_ROOM',
  'CANNOT_FLEE',
] as const;

/** Why a command was refused. Later releases may add codes. */
export type RefusalCode = (typeof REFUSAL_CODES)[number];

/** The player's mistake. Nothing has changed. */
export interface Refusal {
  readonly code: RefusalCode;
  /** In English, or as the rules give it. */
  readonly message: string;
  /** The same for translation, where it is one that players meet. It is not listed, so JSON leaves it out. */
  readonly phrase?: Phrase | null;
}

export function refuse(code: RefusalCode, why: string | Phrase): Refusal {
  if (typeof why === 'string') return { code, message: why };
  return Object.defineProperty({ code, message: inEnglish(why) }, 'phrase', { value: why });
}

export function refuseInvalid(problem: string | null): Refusal | null {
  return problem === null ? null : refuse('INVALID_ARGUMENT', problem);
}

type Kind = RefusalCode extends infer Code
  ? Code extends `UNKNOWN_${infer K}`
    ? K
    : never
  : never;

export function refuseUnknown(
  kind: Lowercase<Kind>,
  word: unknown,
  known: Iterable<string>,
): Refusal {
  if (typeof word !== 'string') {
    return refuse('INVALID_ARGUMENT', `${kind} must be text, not ${describeValue(word)}`);
  }
  return refuse(`UNKNOWN_${kind.toUpperCase() as Kind}`, unknownWord(kind, word, known));
}
