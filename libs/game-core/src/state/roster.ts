import { unknownWord } from '../text/words.js';
import { hasArrived } from './presence.js';
import type { CharacterState, GameState } from './state.js';

/** Up to this many characters, a scan beats building an index. */
const MOST_SCANNED = 256;

// A character is never removed and keeps its place when replaced, so an index only has to grow.
const indexes = new WeakMap<CharacterState[], Map<string, number>>();

export function findCharacter({ characters }: GameState, id: string): CharacterState | undefined {
  if (characters.length <= MOST_SCANNED) {
    for (const character of characters) if (character.id === id) return character;
    return undefined;
  }
  let index = indexes.get(characters);
  if (!index) indexes.set(characters, (index = new Map()));
  for (let i = index.size; i < characters.length; i++) index.set(characters[i]!.id, i);
  const place = index.get(id);
  return place === undefined ? undefined : characters[place];
}

/** For an id that comes from outside. A latecomer is not found, since it is a secret. */
export function findArrived(state: GameState, id: string): CharacterState | undefined {
  const character = findCharacter(state, id);
  return character && hasArrived(character) ? character : undefined;
}

export const arrivedIds = ({ characters }: GameState): string[] =>
  characters.filter(hasArrived).map(({ id }) => id);

export function requireCharacter(state: GameState, id: string): CharacterState {
  const character = findArrived(state, id);
  if (character) return character;
  throw new RangeError(unknownWord('character', String(id), arrivedIds(state)));
}

/** The name with the lowest number that nobody has. One who has it with no number is the first. */
export function freeName({ characters }: GameState, name: string): string {
  const taken = new Set(characters.map((other) => other.name));
  let number = taken.has(name) ? 2 : 1;
  while (taken.has(`${name} ${number}`)) number++;
  return `${name} ${number}`;
}

/** In an order that is not the party's, so that the party's order decides nothing. */
export function byId(characters: readonly CharacterState[]): CharacterState[] {
  return characters.toSorted((a, b) => (a.id < b.id ? -1 : 1));
}
