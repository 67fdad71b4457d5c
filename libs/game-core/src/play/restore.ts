import * as z from 'zod';
import type { Action, Ruleset } from '../model/ruleset.js';
import { Scene } from '../model/scene.js';
import { MAX_HEALTH, MAX_MANA, recompute } from '../mechanics/stats.js';
import { blankCharacter, cloneState, NONE, type GameState } from '../state/state.js';

const count = z.int().min(0);
const place = z.int().min(NONE);
const word = z.int32();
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
    z.object({ trait: count, stacks: count.min(1), turns: count.nullable(), source: count }),
  ),
  learned: z.array(z.object({ action: count, name: z.string(), params: z.array(z.number()) })),
  spent: z.array(z.object({ id: z.string(), cooldown: count, uses: count })),
  pools: pools.optional(),
  summoned: z.literal(true).optional(),
  experience: z.number().min(0).optional(),
  statSeed: count.optional(),
  stats: z.array(z.number()).default([]),
});

const storedState = z.object({
  format: z.literal(1, 'this release reads format 1. Upgrade Turnwright to open a newer game'),
  layout: z.string(),
  encounter: z.string().nullable(),
  teams: z.array(z.string()),
  conceded: z.array(z.string()),
  characters: z.array(storedCharacter),
  random: z.tuple([word, word, word, word]),
  round: count,
  order: z.array(count),
  place: count,
  current: place,
  outcome: z.object({ winner: z.string().nullable() }).nullable(),
  pools: z.array(pools).optional(),
  turnActions: count.optional(),
  pending: z
    .array(
      z
        .object({ action: z.string().nullable(), target: place, values: z.array(z.number()) })
        .nullable(),
    )
    .optional(),
});

function demand(holds: boolean, where: string, problem = 'does not fit these rules'): void {
  if (!holds) throw new TypeError(`not a game state: ${where}: ${problem}`);
}

function checkIndexes(ruleset: Ruleset, stored: z.infer<typeof storedState>): void {
  const { characters, encounter, order, current } = stored;
  const isCharacter = (index: number): boolean => index < characters.length;
  demand(
    stored.layout === ruleset.layout,
    'layout',
    'keys were added to, removed from or moved in the rules. Restore it under the rules that it began with',
  );
  demand(encounter === null || ruleset.encounters.has(encounter), 'encounter');
  demand(order.every(isCharacter) && isCharacter(current), 'order');
  const isRunning = ruleset.turns !== null && stored.round > 0 && stored.outcome === null;
  demand(isRunning === (current !== NONE), 'current');
  demand(ruleset.turns === null || characters.every(({ team }) => team !== NONE), 'teams');
  demand(new Set(characters.map(({ id }) => id)).size === characters.length, 'characters');
  const allPools = [...(stored.pools ?? []), ...characters.map((character) => character.pools)];
  demand(
    allPools.every((values) => !values || values.length === ruleset.pools.length),
    'pools',
  );
  demand((isRunning && ruleset.turns!.choosesFirst) === (stored.pending !== undefined), 'pending');
  stored.pending?.forEach((move, i) => {
    const fits = ({ key, params }: Action): boolean =>
      key === move!.action!.split('#')[0] && params.length === move!.values.length;
    demand(isCharacter(i) && (move?.action == null || ruleset.actions.some(fits)), `pending.${i}`);
  });
  characters.forEach(({ origin, team, own, held, learned }, i) => {
    const fits =
      origin < ruleset.origins.length &&
      held[ruleset.everyone ? 1 : 0]?.trait === ruleset.origins[origin]!.class.index &&
      team < stored.teams.length &&
      own.every(({ stat }) => stat < ruleset.stats.length) &&
      held.every(({ trait, source }) => trait < ruleset.traits.length && isCharacter(source)) &&
      learned.every(
        ({ action, params }) => ruleset.actions[action]?.params.length === params.length,
      );
    demand(fits, `characters.${i}`);
  });
}

/** Checks a state that was stored as JSON, and makes it ready to play. Throws if it is not one. */
export function restoreState(ruleset: Ruleset, state: unknown): GameState {
  demand(typeof state !== 'string', 'state', 'this is text. Pass it through JSON.parse first');
  const parsed = storedState.safeParse(state);
  const issue = parsed.error?.issues[0];
  demand(!issue, issue?.path.join('.') || 'state', issue?.message);
  const stored = parsed.data!;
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
    demand(inRange && fallen === (health === 0), `characters.${character.index}`, 'out of range');
  }
  return restored;
}
