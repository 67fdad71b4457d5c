import type { CharacterState, Held } from '../state/state.js';
import { endCondition } from './conditions.js';
import { HOOKS } from '../model/hooks.js';
import type { Scene } from '../model/scene.js';
import { copyOf } from './sources.js';

function countDown(scene: Scene, bearer: CharacterState, ticks: (held: Held) => boolean): void {
  scene.countWork(bearer.held.length >> 4, 'conditions');
  const all = bearer.held.slice();
  for (let i = 0; i < all.length; i++) {
    const held = all[i]!;
    if (held.turns !== null && ticks(held))
      all[i] = {
        trait: held.trait,
        stacks: held.stacks,
        turns: held.turns - 1,
        source: held.source,
      };
  }
  bearer.held = all;
}

// Kept apart from counting down, so that what an `ended` trigger applies gets its whole duration.
function expire(scene: Scene, bearer: CharacterState): void {
  for (const { trait, turns, source } of bearer.held) {
    const held = turns === 0 ? copyOf(bearer, scene.ruleset.traits[trait]!, source) : undefined;
    if (held?.turns === 0) endCondition(scene, bearer, held, null);
  }
}

function followsSource({ ruleset }: Scene, held: Held): boolean {
  return (ruleset.traits[held.trait]!.hooks & HOOKS.sourceClock) !== 0;
}

/** At the end of the bearer's turn. */
export function countDownOwn(scene: Scene, bearer: CharacterState): void {
  countDown(scene, bearer, (held) => !followsSource(scene, held));
  expire(scene, bearer);
}

/** Counts down everyone's `clock: source` conditions whose source is due. */
export function countDownSourced(scene: Scene, isDue: (source: CharacterState) => boolean): void {
  const { characters } = scene.state;
  const bearers = characters.filter(({ hooks }) => hooks & HOOKS.sourceClock);
  for (const bearer of bearers) {
    countDown(
      scene,
      bearer,
      (held) => followsSource(scene, held) && isDue(characters[held.source]!),
    );
  }
  for (const bearer of bearers) expire(scene, bearer);
}
