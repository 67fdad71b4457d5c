import type { Fault, NewCharacter, RefusalCode } from '@turnwright/game-core';
import { LIMITS } from './limits.js';

/** What the server adds to the engine's codes. Stable, like those. */
type ServerRefusalCode =
  | 'UNKNOWN_RULESET'
  | 'UNKNOWN_GAME'
  | 'API_KEY_REQUIRED'
  | 'FORBIDDEN'
  | 'INVALID_INVITE'
  | 'SEAT_TAKEN'
  | 'VERSION_CONFLICT'
  | 'IDEMPOTENCY_KEY_REUSED'
  | 'NOTHING_TO_UNDO'
  | 'NO_PROTOCOL'
  | 'TOO_MANY_LEARNED'
  | 'TOO_LARGE'
  | 'BUSY'
  | 'STORAGE_FULL';

export interface Refused {
  readonly refusal: { readonly code: RefusalCode | ServerRefusalCode; readonly message: string };
}

/** A refusal or a fault. */
export interface Failed extends Partial<Refused> {
  readonly fault?: Fault;
}

export function refuse(code: Refused['refusal']['code'], message: string): Refused {
  return { refusal: { code, message } };
}

export const UNKNOWN_GAME = refuse('UNKNOWN_GAME', 'no game has this id');

export const KEY_REUSED = refuse(
  'IDEMPOTENCY_KEY_REUSED',
  'this idempotencyKey was used with other input. Give each request its own',
);

export const TOO_MANY_CHARACTERS = refuse(
  'TOO_MANY_CHARACTERS',
  `a game holds at most ${LIMITS.characters} characters`,
);

export const TOO_MANY_LEARNED = refuse(
  'TOO_MANY_LEARNED',
  `a character can learn ${LIMITS.learnedActions} actions`,
);

/** Refuses the first of these texts that is too long. */
export function checkLengths(texts: object): Refused | null {
  for (const [name, text] of Object.entries(texts)) {
    if (typeof text === 'string' && text.length > LIMITS.textLength) {
      return refuse('INVALID_ARGUMENT', `${name} may have ${LIMITS.textLength} characters`);
    }
  }
  return null;
}

export function checkCharacter(character: NewCharacter): Refused | null {
  const { learned = [] } = character;
  if (learned.length > LIMITS.learnedActions) return TOO_MANY_LEARNED;
  return [character, ...learned].map(checkLengths).find(Boolean) ?? null;
}
