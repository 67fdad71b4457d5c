import type { GameState } from '@turnwright/game-core';
import {
  changeGear,
  cloneState,
  displacedBy,
  fireTriggers,
  lineUp,
  MANA,
  MAX_HEALTH,
  NONE,
  poolValue,
  recompute,
  Scene,
  seedRandom,
  startOf,
  TRIGGERS,
  type CharacterState,
  type FightTask,
  type Journey,
  type Piece,
  type Trait,
} from '@turnwright/game-core/internal/engine';
import { idle } from '../idle.js';
import { isHostile } from '../standing.js';
import { harmOf, mean, threatTo, upkeepOf } from './harm.js';

// No stat is known by name. What gear is worth is measured, with its wearer alone against the foes ahead.

export interface Strength {
  /** What it does for its side in a turn, in points of health. */
  readonly harm: number;
  /** How many of a foe's turns it stands. */
  readonly lasting: number;
  /** Its initiative and all its stats in one figure, for what the trials cannot tell apart. */
  readonly bulk: number;
}

/** A piece to put on and, where there is a choice, the one that makes room for it. */
export interface Fitting {
  readonly piece: Piece;
  readonly replacing?: Trait;
}

/** Keeps a member who does nothing, or whom nothing hurts, from counting for all or for nothing. */
const LEAST = 0.1;

export const UNKNOWN: Strength = { harm: LEAST, lasting: 1, bulk: 0 };

export type Stop = Pick<Journey, 'ruleset' | 'campaign' | 'state' | 'task' | 'scene'>;

/** Higher where any stat is, whatever their sizes. */
export const bulkOf = (stats: readonly number[]): number =>
  stats.reduce((sum, stat) => sum + Math.asinh(stat), 0);

/** A member's own pools, where they start full and so say what is left of a store, such as a wand's charges. */
export function storesOf(
  { ruleset, scene }: Pick<Journey, 'ruleset' | 'scene'>,
  member: CharacterState,
): number[] {
  return ruleset.pools.map((pool) => {
    const max = member.stats[pool.maxStat]!;
    return pool.index !== MANA && !pool.shared && max > 0 && startOf(scene, member, pool) === max
      ? poolValue(scene.state, member, pool)
      : max;
  });
}

export function putOn(scene: Scene, wearer: CharacterState, { piece, replacing }: Fitting): void {
  const { ruleset } = scene;
  changeGear(
    scene,
    wearer,
    displacedBy(ruleset, wearer.held, ruleset.traits[piece.gear]!, replacing),
    piece,
  );
}

/** The member alone with no conditions, in a piece if one is given. It is rested, but for some health and its stores. */
function partyOfOne(journey: Stop, member: CharacterState, fitting: Fitting | null): GameState {
  const { ruleset, state } = journey;
  const party = cloneState({ ...state.party, characters: [member], bags: undefined });
  const scene = new Scene(ruleset, party);
  const alone = party.characters[0]!;
  const held = alone.held
    .filter(({ trait }) => ruleset.traits[trait]!.kind !== 'condition')
    .map((one) => ({ ...one, source: 0 }));
  Object.assign(alone, {
    index: 0,
    held,
    statSeed: alone.statSeed && 1,
    pools: storesOf(journey, member),
  });
  recompute(scene, alone);
  if (fitting) putOn(scene, alone, fitting);
  const pools = storesOf({ ruleset, scene }, alone);
  Object.assign(alone, {
    health: alone.stats[MAX_HEALTH]! * 0.6,
    pools,
  });
  party.pools = [pools];
  return party;
}

/** Such as action points, which may be empty now and come back with every turn. */
function refillByTriggers({ ruleset, state }: Scene, hero: CharacterState): void {
  const scene = new Scene(ruleset, cloneState(state));
  const copy = scene.state.characters[hero.index]!;
  fireTriggers(scene, copy, TRIGGERS.battleStart);
  idle(scene, copy);
  hero.pools = hero.pools.map((value, i) => Math.max(value, copy.pools[i]!));
}

export function measure(
  journey: Stop,
  fight: FightTask | undefined,
  member: CharacterState,
  fitting: Fitting | null,
): Strength {
  const { ruleset } = journey;
  const party = partyOfOne(journey, member, fitting);
  const state = fight ? lineUp(ruleset, fight, party, seedRandom(0)) : party;
  const scene = new Scene(ruleset, state);
  const hero = state.characters.find(({ id }) => id === member.id)!;
  const upkeep = upkeepOf(scene, hero);
  refillByTriggers(scene, hero);
  const threat = threatTo(scene, hero);
  const harm = harmOf(
    scene,
    hero,
    (choice) =>
      choice.target === hero.index || choice.target === NONE || isHostile(state, hero, choice),
  );
  const { initiative } = ruleset.turns;
  return {
    harm: LEAST + Math.max(0, harm + upkeep),
    lasting: hero.stats[MAX_HEALTH]! / (LEAST + threat),
    bulk: bulkOf([
      ...hero.stats,
      initiative ? mean((dice) => ((scene.dice = dice), initiative(scene.scratchFrame(hero)))) : 0,
    ]),
  };
}
