// Releases 1.0 and 1.1 stored indexes with no keys, and kept mana apart from the pools.
import * as z from 'zod/mini';
import { keysOfAction, keysOfOrigin } from '../../model/keys.js';
import type { Ruleset } from '../../model/ruleset.js';
import { digestOf } from '../../state/random.js';
import type { Keys } from '../../state/state.js';
import { count, type StoredReader } from './reader.js';
import { RELEASED_KEYS } from './released-keys.js';

const pools = z.array(z.number());

const format1 = z.looseObject({
  layout: z.string(),
  encounter: z.nullable(z.string()),
  characters: z.array(
    z.looseObject({ id: z.string(), origin: count, mana: z.number(), pools: z.optional(pools) }),
  ),
  pools: z.optional(z.array(pools)),
});

export const BEGAN_WITH = 'Restore it under the rules that it began with, and store it again';

/** The digest by which those releases knew their rules. */
export function layoutInFormat1({
  keys,
  declaredPools,
  actions,
  traits,
  origins,
}: Ruleset): string {
  return digestOf([
    [...keys.stats, ...declaredPools.map(({ key }) => `pool ${key}`)],
    actions.map(({ key, params }) => [key, params.map((param) => param.key)]),
    traits.map(({ kind, key }) => `${kind} ${key}`),
    origins.map((origin) => origin.class.key),
  ]);
}

const allKeysOf = ({ keys, traits, origins, actions }: Ruleset): Keys => ({
  ...keys,
  traits: { ...traits.map(({ path }) => path) },
  origins: { ...origins.map(keysOfOrigin) },
  actions: { ...actions.map(keysOfAction) },
});

/** That digest stays the same when two members of one class change places. */
function hasSwappedMembers(ruleset: Ruleset, stored: z.infer<typeof format1>): boolean {
  const listed =
    ruleset.encounters.get(stored.encounter!)?.teams.flatMap(({ members }) => members) ?? [];
  return stored.characters.some(
    ({ id, origin }) =>
      listed.some((member) => member.id === id && member.origin !== origin) &&
      listed.some((member) => member.origin === origin && ruleset.origins[origin]!.path !== null),
  );
}

export function fromFormat1(ruleset: Ruleset, state: unknown, reader: StoredReader): unknown {
  const stored = reader.parse(format1, state);
  const fits = stored.layout === layoutInFormat1(ruleset) && !hasSwappedMembers(ruleset, stored);
  const keys = RELEASED_KEYS.get(stored.layout) ?? (fits ? allKeysOf(ruleset) : undefined);
  const problem = `release 1.1 or earlier stored it, under rules with other keys. ${BEGAN_WITH}`;
  reader.demand(keys !== undefined, 'layout', problem);
  const empty = keys!.pools.slice(1).map(() => 0);
  return {
    ...stored,
    format: 2,
    keys,
    characters: stored.characters.map((one) => ({
      ...one,
      pools: [one.mana, ...(one.pools ?? empty)],
    })),
    pools: stored.pools?.map((values) => [0, ...values]),
  };
}
