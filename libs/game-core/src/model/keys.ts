import { movesIn, type GameState, type Keys } from '../state/state.js';
import type { Action, Origin, Ruleset } from './ruleset.js';

// The engine plays on indexes, which are quick. A state that leaves it also says what they stand for.

export const keysOfAction = ({ key, params }: Action): string[] => [
  key,
  ...params.map((param) => param.key),
];

export const keysOfOrigin = ({ class: { key }, path }: Origin): string[] =>
  path === null ? [key] : [key, path];

/** The action that a chosen move names: by its key, or as a learned copy such as `heal#2`. */
export const keyInId = (id: string): string => id.split('#')[0]!;

/** The action with this key, from the rules' own or else an encounter's, this one first. */
export function actionByKey(
  { actions, actionsByKey, items }: Ruleset,
  encounter: string | null,
  key: string,
): Action | undefined {
  return (
    actionsByKey.get(key) ??
    items.get(key) ??
    actions.find(({ path }) => path === `encounters.${encounter}.actions.${key}`) ??
    actions.find((action) => action.key === key)
  );
}

function withTrait({ traits }: Ruleset, keys: Keys, trait: number): Keys {
  if (keys.traits[trait] !== undefined) return keys;
  return { ...keys, traits: { ...keys.traits, [trait]: traits[trait]!.path } };
}

function withOrigin({ origins }: Ruleset, keys: Keys, origin: number): Keys {
  if (keys.origins[origin] !== undefined) return keys;
  return { ...keys, origins: { ...keys.origins, [origin]: keysOfOrigin(origins[origin]!) } };
}

function withAction(keys: Keys, action: Action): Keys {
  if (keys.actions[action.index] !== undefined) return keys;
  return { ...keys, actions: { ...keys.actions, [action.index]: keysOfAction(action) } };
}

/** Adds to a state's `keys` whatever it has come to use. Call it before a state is given out. */
export function noteKeys(ruleset: Ruleset, state: GameState): void {
  let { keys } = state;
  for (let i = 0; i < state.characters.length; i++) {
    const { origin, firstOrigin, held, learned, absentSources } = state.characters[i]!;
    keys = withOrigin(ruleset, keys, origin);
    if (firstOrigin !== undefined) keys = withOrigin(ruleset, keys, firstOrigin);
    for (let j = 0; j < held.length; j++) keys = withTrait(ruleset, keys, held[j]!.trait);
    for (let j = 0; j < learned.length; j++)
      keys = withAction(keys, ruleset.actions[learned[j]!.action]!);
    if (absentSources)
      for (const absent of absentSources) keys = withTrait(ruleset, keys, absent.class);
  }
  if (state.bags)
    for (const { items, gear } of state.bags) {
      for (const piece of gear) keys = withTrait(ruleset, keys, piece.gear);
      for (const { item } of items) keys = withAction(keys, ruleset.actions[item]!);
    }
  if (state.pending)
    for (const move of state.pending.flatMap(movesIn)) {
      if (move.action != null)
        keys = withAction(keys, actionByKey(ruleset, state.encounter, keyInId(move.action))!);
    }
  state.keys = keys;
}
