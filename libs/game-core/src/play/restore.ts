import * as z from 'zod';
import type { Action, Ruleset } from '../model/ruleset.js';
import { Scene } from '../model/scene.js';
import { capPools } from '../mechanics/pools/pools.js';
import { recompute } from '../mechanics/traits/holding.js';
import { MAX_HEALTH, MAX_MANA } from '../mechanics/stats/stats.js';
import { blankCharacter, cloneState, NONE, type GameState } from '../state/state.js';
import { count, storedLacks, storedRandom, StoredReader, storedSpent } from './stored.js';

const place = z.int().min(NONE);
const pools = z.array(z.number().min(0));

const storedCharacter = z.object({
  id: z.string(),
  name: z.string(),
  origin: count,
  team: place,
  bystander: z.boolean(),
  level: count,
  health: z.number().min(0),
  mana: z.number().min(0),
  fallen: z.boolean(),
  joinsRound: count,
  own: z.array(z.object({ stat: count, value: z.number().nullish(), change: z.number() })),
  held: z.array(
    z.object({
      trait: count,
      stacks: count.min(1),
      turns: count.nullable(),
      source: z.int(),
      author: count.optional(),
      lacks: storedLacks.optional(),
    }),
  ),
  learned: z.array(z.object({ action: count, name: z.string(), params: z.array(z.number()) })),
  spent: storedSpent,
  pools: pools.optional(),
  summoned: z.literal(true).optional(),
  experience: z.number().min(0).optional(),
  statSeed: count.optional(),
  absentSources: z
    .array(
      z.object({ class: count, level: count, stats: z.array(z.number()), mana: z.number(), pools }),
    )
    .optional(),
  stats: z.array(z.number()).default([]),
});

const storedState = z.object({
  format: z.literal(1, 'this release reads format 1. Upgrade Turnwright to open a newer game'),
  layout: z.string(),
  encounter: z.string().nullable(),
  seed: z.string().optional(),
  teams: z.array(z.string()),
  conceded: z.array(z.string()),
  characters: z.array(storedCharacter),
  random: storedRandom,
  round: count,
  order: z.array(count),
  place: count,
  current: place,
  outcome: z.object({ winner: z.string().nullable() }).nullable(),
  pools: z.array(pools).optional(),
  purses: z
    .array(z.object({ team: count, pool: count, mark: z.string(), left: z.number().min(0) }))
    .optional(),
  turnActions: count.optional(),
  pending: z
    .array(
      z
        .object({ action: z.string().nullable(), target: place, values: z.array(z.number()) })
        .nullable(),
    )
    .optional(),
});

const REARRANGED =
  'keys were added to, removed from or moved in the rules. Restore it under the rules that it began with';

const reader = new StoredReader('a game state');

function checkIndexes(ruleset: Ruleset, stored: z.infer<typeof storedState>): void {
  const { characters, encounter, order, current } = stored;
  const isCharacter = (index: number): boolean => index < characters.length;
  reader.demand(stored.layout === ruleset.layout, 'layout', REARRANGED);
  reader.demand(encounter === null || ruleset.encounters.has(encounter), 'encounter');
  reader.demand(order.every(isCharacter) && isCharacter(current), 'order');
  const isRunning = ruleset.turns.isFight && stored.round > 0 && stored.outcome === null;
  reader.demand(isRunning === (current !== NONE), 'current');
  reader.demand(!ruleset.turns.isFight || characters.every(({ team }) => team !== NONE), 'teams');
  reader.demand(new Set(characters.map(({ id }) => id)).size === characters.length, 'characters');
  const allPools = [...(stored.pools ?? []), ...characters.map((character) => character.pools)];
  reader.demand(
    allPools.every((values) => !values || values.length === ruleset.pools.length) &&
      (stored.purses ?? []).every(
        ({ team, pool }) => team < stored.teams.length && pool < ruleset.pools.length,
      ),
    'pools',
  );
  reader.demand(
    (isRunning && ruleset.turns.choosesFirst) === (stored.pending !== undefined),
    'pending',
  );
  stored.pending?.forEach((move, i) => {
    const fits = ({ key, params }: Action): boolean =>
      key === move!.action!.split('#')[0] && params.length === move!.values.length;
    reader.demand(
      isCharacter(i) &&
        isCharacter(move?.target ?? NONE) &&
        (move?.action == null || ruleset.actions.some(fits)),
      `pending.${i}`,
    );
  });
  const listed = ruleset.encounters.get(encounter!)?.teams.flatMap(({ members }) => members) ?? [];
  characters.forEach(({ id, origin, team, own, held, learned, absentSources = [] }, i) => {
    const hasAnothersStats =
      listed.some((member) => member.id === id && member.origin !== origin) &&
      listed.some((member) => member.origin === origin && ruleset.origins[origin]!.path !== null);
    reader.demand(!hasAnothersStats, `characters.${i}`, REARRANGED);
    const fits =
      origin < ruleset.origins.length &&
      held[ruleset.everyone ? 1 : 0]?.trait === ruleset.origins[origin]!.class.index &&
      team < stored.teams.length &&
      own.every(({ stat }) => stat < ruleset.stats.length) &&
      held.every(
        ({ trait, source, author = source }) =>
          trait < ruleset.traits.length &&
          isCharacter(source) &&
          isCharacter(author) &&
          source !== NONE &&
          source >= NONE - absentSources.length,
      ) &&
      absentSources.every(
        (absent) =>
          absent.class < ruleset.traitsByKey.class.size &&
          absent.stats.length === ruleset.stats.length,
      ) &&
      learned.every(
        ({ action, params }) => ruleset.actions[action]?.params.length === params.length,
      );
    reader.demand(fits, `characters.${i}`);
  });
}

/** Checks a state that was stored as JSON, and makes it ready to play. Throws if it is not one. */
export function restoreState(ruleset: Ruleset, state: unknown): GameState {
  const stored = reader.parse(storedState, state);
  checkIndexes(ruleset, stored);
  const characters = stored.characters.map((character, index) =>
    Object.assign(blankCharacter({ ...character, index }, character.level), character),
  );
  const restored = cloneState({ ...stored, characters });
  const scene = new Scene(ruleset, restored);
  for (const character of restored.characters) {
    scene.beginCommand();
    const stored = character.stats;
    recompute(scene, character);
    const { health, mana, stats, fallen } = character;
    // A release that corrects a formula's result may lower a maximum that a state was stored with.
    const most = (stat: number): number => Math.max(stats[stat]!, stored[stat] ?? 0);
    const inRange = health <= most(MAX_HEALTH) && mana <= most(MAX_MANA);
    character.health = Math.min(health, stats[MAX_HEALTH] || health);
    character.mana = Math.min(mana, stats[MAX_MANA]!);
    reader.demand(
      inRange && fallen === (health === 0),
      `characters.${character.index}`,
      'out of range',
    );
  }
  for (const character of restored.characters) capPools(scene, character);
  return restored;
}
