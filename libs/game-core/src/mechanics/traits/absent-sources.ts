import { HOOKS } from '../../model/hooks.js';
import { mentions } from '../../model/mentions.js';
import type { Ruleset } from '../../model/ruleset.js';
import type { Scene } from '../../model/scene.js';
import { NONE, type AbsentSource, type CharacterState, type Held } from '../../state/state.js';
import { poolValue } from '../pools/pools.js';

// A condition that outlasts a fight keeps the numbers of whoever applied it and stayed behind.

const sourceAt = (place: number): number => NONE - 1 - place;

export const absentSource = (bearer: CharacterState, source: number): AbsentSource | undefined =>
  bearer.absentSources?.[sourceAt(source)];

/** Who applied one of the bearer's conditions. One who is absent counts as fallen, and nothing reaches it. */
export function sourceOf(
  { ruleset, state }: Pick<Scene, 'ruleset' | 'state'>,
  bearer: CharacterState,
  source: number,
): CharacterState {
  return source >= 0
    ? state.characters[source]!
    : standIn(ruleset, absentSource(bearer, source)!, source);
}

function standIn({ nobody, traits }: Ruleset, absent: AbsentSource, index: number): CharacterState {
  const { class: origin, ...numbers } = absent;
  const { key, name } = traits[origin]!;
  const held = [{ trait: origin, stacks: 1, turns: null, source: index }];
  return {
    ...nobody,
    index,
    id: `${key}#${index + 1}`,
    name,
    origin,
    ...numbers,
    held,
    fallen: true,
  };
}

/** Gives the bearer's conditions a `source` to stand for these numbers. */
export function addAbsentSource(bearer: CharacterState, absent: AbsentSource): number {
  const known = bearer.absentSources ?? [];
  const place = known.findIndex((other) => JSON.stringify(other) === JSON.stringify(absent));
  if (place < 0) bearer.absentSources = [...known, absent];
  return sourceAt(place < 0 ? known.length : place);
}

function needsSource(ruleset: Ruleset, { trait }: Held): boolean {
  const { hooks, path } = ruleset.traits[trait]!;
  return (hooks & HOOKS.perSource) !== 0 || mentions(ruleset, path, 'source');
}

/** Copies of a condition that have come to share a source become one. */
function merged({ traits }: Ruleset, all: readonly Held[]): Held[] {
  const kept: Held[] = [];
  for (const held of all) {
    const twin = kept.find(({ trait, source }) => trait === held.trait && source === held.source);
    if (!twin || traits[held.trait]!.kind !== 'condition') kept.push(held);
    else
      kept[kept.indexOf(twin)] = {
        ...held,
        stacks: Math.min(twin.stacks + held.stacks, traits[held.trait]!.maxStacks),
        turns: twin.turns === null || held.turns === null ? null : Math.max(twin.turns, held.turns),
      };
  }
  return kept;
}

/** Readies a bearer to go on with only those who `comeAlong`. */
export function leaveSources(
  scene: Scene,
  bearer: CharacterState,
  comeAlong: (index: number) => boolean,
): void {
  const { ruleset } = scene;
  if (!bearer.absentSources && bearer.held.every(({ source }) => comeAlong(source))) return;
  const sources = bearer.held.map(({ source }) => sourceOf(scene, bearer, source));
  bearer.absentSources = undefined;
  const all = bearer.held.map((held, i) => {
    if (held.source >= 0 && comeAlong(held.source)) return held;
    if (!needsSource(ruleset, held)) return { ...held, source: bearer.index };
    const source = sources[i]!;
    const { origin, level, stats } = source;
    const absent = {
      class: ruleset.origins[origin]!.class.index,
      level,
      stats: stats.slice(0, ruleset.stats.length),
      pools: ruleset.pools.map((pool) => poolValue(scene.state, source, pool)),
    };
    return { ...held, source: addAbsentSource(bearer, absent) };
  });
  bearer.held = merged(ruleset, all);
}
