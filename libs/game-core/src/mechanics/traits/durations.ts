import type { CharacterState } from '../../state/state.js';
import { sourceOf } from './absent-sources.js';
import { endCondition } from './conditions.js';
import { HOOKS } from '../../model/hooks.js';
import type { Scene } from '../../model/scene.js';
import { isOnField } from '../../state/presence.js';
import { copyOf, creditedTo } from './sources.js';

type IsDue = (source: CharacterState) => boolean;

/**
 * Counts down the conditions on the bearer's own clock or, with `isDue`, those whose source is due.
 * Says whether any has run out.
 */
function tick(scene: Scene, bearer: CharacterState, isDue: IsDue | null): boolean {
  const { ruleset } = scene;
  scene.countWork(bearer.held.length >> 4, 'conditions');
  const all = bearer.held.slice();
  let anyOver = false;
  for (let i = 0; i < all.length; i++) {
    const { trait, stacks, turns, source, author } = all[i]!;
    if (turns === null) continue;
    const followsSource = ruleset.traits[trait]!.hooks & HOOKS.sourceClock;
    if (followsSource ? isDue?.(sourceOf(scene, bearer, source)) : !isDue)
      all[i] = creditedTo(author, { trait, stacks, turns: turns - 1, source });
    anyOver ||= all[i]!.turns === 0;
  }
  bearer.held = all;
  return anyOver;
}

// Kept apart from counting down, so that what an `ended` trigger applies gets its whole duration.
function expire(scene: Scene, bearer: CharacterState): void {
  for (const { trait, turns, source } of bearer.held) {
    const held = turns === 0 ? copyOf(bearer, scene.ruleset.traits[trait]!, source) : undefined;
    if (held?.turns === 0) endCondition(scene, bearer, held, null);
  }
}

/** At the end of the bearer's turn. */
export function countDownOwn(scene: Scene, bearer: CharacterState): void {
  if (tick(scene, bearer, null)) expire(scene, bearer);
}

/** Counts down everyone's `clock: source` conditions whose source is due. */
export function countDownSourced(scene: Scene, isDue: IsDue): void {
  const { characters } = scene.state;
  const bearers = characters.filter((one) => one.hooks & HOOKS.sourceClock && isOnField(one));
  for (const bearer of bearers) tick(scene, bearer, isDue);
  for (const bearer of bearers) expire(scene, bearer);
}

/**
 * The turn in which a fight ends has no end of its own, yet counts for the conditions that outlast the
 * fight. One that is left at 0 does not come along.
 */
export function countLastTurn({ ruleset }: Scene, bearer: CharacterState): void {
  if (!(bearer.hooks & HOOKS.timed)) return;
  bearer.held = bearer.held.map((held) => {
    const { lasts, hooks } = ruleset.traits[held.trait]!;
    const counts = lasts && !(hooks & HOOKS.sourceClock);
    return counts && held.turns ? { ...held, turns: held.turns - 1 } : held;
  });
}
