import { HOOKS } from '../../model/hooks.js';
import type { Ruleset, Trait } from '../../model/ruleset.js';
import type { Scene } from '../../model/scene.js';
import type { CharacterState, Held } from '../../state/state.js';
import { endCondition } from './conditions.js';
import { frameOf } from './triggers.js';

// Conditions that are tied to whoever applied them: `copies: perSource` and `endsWith: source`.

/** The bearer's one copy of a trait or, where each source has its own, this source's. */
export function copyOf({ held }: CharacterState, trait: Trait, source: number): Held | undefined {
  const anySource = !(trait.hooks & HOOKS.perSource);
  for (let i = 0; i < held.length; i++) {
    const copy = held[i]!;
    if (copy.trait === trait.index && (anySource || copy.source === source)) return copy;
  }
  return undefined;
}

export function creditedTo(author: number | undefined, held: Held): Held {
  const { trait, stacks, turns, source } = held;
  // Spreading into a new shape is many times slower.
  return author === undefined || author === source
    ? held
    : { trait, stacks, turns, source, author };
}

/** What a character has, with each condition once. Modifiers count once, however many copies. */
export function withoutCopies(
  { traits }: Ruleset,
  { held, hooks }: CharacterState,
): readonly Held[] {
  if (!(hooks & HOOKS.perSource)) return held;
  return held.filter(
    ({ trait }, i) =>
      traits[trait]!.kind === 'gear' || held.findIndex((other) => other.trait === trait) === i,
  );
}

/** Ends each condition with `endsWith: source` whose source is lost to its bearer. */
export function endWithSource(
  scene: Scene,
  isLost: (source: number, bearer: CharacterState) => boolean,
): void {
  for (const bearer of scene.state.characters) {
    if (!(bearer.hooks & HOOKS.endsWithSource)) continue;
    for (const { trait, source } of bearer.held) {
      const condition = scene.ruleset.traits[trait]!;
      if (!isLost(source, bearer) || !(condition.hooks & HOOKS.endsWithSource)) continue;
      // An earlier `ended` trigger may have taken it away.
      const held = copyOf(bearer, condition, source);
      if (held?.source === source) endCondition(scene, bearer, held, frameOf(scene, bearer, held));
    }
  }
}
