import type { CharacterState, Held } from '../../state/state.js';
import { sourceOf } from './absent-sources.js';
import { endCondition } from './conditions.js';
import { HOOKS } from '../../model/hooks.js';
import type { Scene } from '../../model/scene.js';
import { hasTurns, isOnField } from '../../state/presence.js';
import { copyOf, creditedTo } from './sources.js';

type IsDue = (source: CharacterState) => boolean;

/** What has passed: the bearer's turn, a round, or the turns of the sources that are due. */
type Passing = 'turn' | 'round' | IsDue;

function counts(scene: Scene, bearer: CharacterState, held: Held, passing: Passing): boolean {
  const { hooks, endsWithTurn } = scene.ruleset.traits[held.trait]!;
  if (hooks & HOOKS.sourceClock)
    return typeof passing === 'function' && passing(sourceOf(scene, bearer, held.source));
  const byRound = hooks & HOOKS.roundClock && !(endsWithTurn && held.turns === 1);
  return passing === (byRound ? 'round' : 'turn');
}

/** Says whether any of the bearer's conditions has run out. */
function tick(scene: Scene, bearer: CharacterState, passing: Passing): boolean {
  scene.countWork(bearer.held.length >> 4, 'conditions');
  const all = bearer.held.slice();
  let anyOver = false;
  for (let i = 0; i < all.length; i++) {
    const { trait, stacks, turns, source, author } = all[i]!;
    if (turns === null) continue;
    if (counts(scene, bearer, all[i]!, passing))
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

/** At the end of the bearer's turn. Nothing runs out on one who has left the field in it. */
export function countDownOwn(scene: Scene, bearer: CharacterState): void {
  if (!tick(scene, bearer, 'turn')) return;
  if (isOnField(bearer)) expire(scene, bearer);
  else bearer.held = bearer.held.map((held) => (held.turns === 0 ? { ...held, turns: 1 } : held));
}

function countDownAll(scene: Scene, clock: number, passing: Passing): void {
  const bearers = scene.state.characters.filter((one) => one.hooks & clock && isOnField(one));
  for (const bearer of bearers) tick(scene, bearer, passing);
  for (const bearer of bearers) expire(scene, bearer);
}

/** Counts down everyone's `clock: source` conditions whose source is due. */
export const countDownSourced = (scene: Scene, isDue: IsDue): void =>
  countDownAll(scene, HOOKS.sourceClock, isDue);

/** As a round begins, for the sources that have no turns to count. */
export const countDownIdleSourced = (scene: Scene): void =>
  countDownSourced(scene, (source) => !hasTurns(source));

export const countDownRound = (scene: Scene): void =>
  countDownAll(scene, HOOKS.roundClock, 'round');

/**
 * The turn in which a fight ends has no end of its own, yet counts for the conditions that outlast the
 * fight. One that is left at 0 does not come along.
 */
export function countLastTurn({ ruleset }: Scene, bearer: CharacterState): void {
  if (!(bearer.hooks & HOOKS.timed)) return;
  bearer.held = bearer.held.map((held) => {
    const { lasts, hooks } = ruleset.traits[held.trait]!;
    const isCounted = lasts && !(hooks & (HOOKS.sourceClock | HOOKS.roundClock));
    return isCounted && held.turns ? { ...held, turns: held.turns - 1 } : held;
  });
}
