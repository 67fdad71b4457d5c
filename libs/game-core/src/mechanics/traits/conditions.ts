import type { Trait } from '../../model/ruleset.js';
import type { GameEvent } from '../../model/events.js';
import { floor } from '../../model/numbers.js';
import type { CharacterState, Held } from '../../state/state.js';
import { authorOf, causeOf, type Frame } from '../../model/frame.js';
import { HOOKS, TRIGGERS } from '../../model/hooks.js';
import type { Scene } from '../../model/scene.js';
import { sourceOf } from './absent-sources.js';
import { isUp } from '../health/defeat.js';
import { setTraits } from './holding.js';
import { isOver } from '../turns/outcome.js';
import { copyOf, creditedTo } from './sources.js';
import { frameOf, runTrigger } from './triggers.js';

type ConditionFields = Omit<GameEvent<'turnSkipped'>, 'type'>;

export function conditionFields({ id, name }: CharacterState, condition: Trait): ConditionFields {
  return { character: id, name, condition: condition.key, conditionName: condition.name };
}

function copyFields(scene: Scene, bearer: CharacterState, held: Held): ConditionFields {
  const condition = scene.ruleset.traits[held.trait]!;
  const fields = conditionFields(bearer, condition);
  if (!(condition.hooks & HOOKS.perSource)) return fields;
  return { ...fields, source: sourceOf(scene, bearer, held.source).id };
}

export function isImmune({ ruleset }: Scene, bearer: CharacterState, condition: Trait): boolean {
  return bearer.held.some(({ trait }) => {
    const { immune } = ruleset.traits[trait]!;
    return immune.length > 0 && immune.includes(condition.index);
  });
}

/** The bearer's copy once the condition is applied, or null when nothing would be. */
export function afterApplying(
  scene: Scene,
  bearer: CharacterState,
  condition: Trait,
  { stacks, turns: duration, source }: Omit<Held, 'trait'>,
): Held | null {
  const old = copyOf(bearer, condition, source);
  const added: Held = {
    trait: condition.index,
    stacks: Math.min((old?.stacks ?? 0) + floor(stacks), condition.maxStacks),
    turns: null,
    source,
  };
  const given = duration ?? condition.duration?.(frameOf(scene, bearer, added)) ?? null;
  if (stacks < 1 || (given !== null && given < 1)) return null;
  if (given === null || old?.turns === null) return added;
  const turns = Math.min(floor(given), Number.MAX_SAFE_INTEGER - 1);
  const had = condition.startsAnew ? 0 : (old?.turns ?? 0);
  const left = Math.max(turns + turnUnderWay(scene, bearer, condition), had);
  return { trait: added.trait, stacks: added.stacks, turns: left, source };
}

/**
 * A turn that has begun does not count, yet its end will count down: 1 makes up for that. But a
 * condition that comes in time to take the turn away has had that turn.
 */
export function turnUnderWay(scene: Scene, bearer: CharacterState, { hooks }: Trait): number {
  const { current, pending } = scene.state;
  // While moves are pending, `current` is only choosing.
  if (current !== bearer.index || pending || hooks & (HOOKS.sourceClock | HOOKS.roundClock))
    return 0;
  return scene.turnIsOpening && hooks & HOOKS.skipsTurn ? 0 : 1;
}

/** The bearer's traits with `held` in the place of its old copy, or else last. */
export function withCondition(bearer: CharacterState, condition: Trait, held: Held): Held[] {
  const old = copyOf(bearer, condition, held.source);
  const all = bearer.held.slice();
  all[old ? all.indexOf(old) : all.length] = held;
  return all;
}

export function reportApplied(
  scene: Scene,
  bearer: CharacterState,
  held: Held,
  frame: Frame | null,
): void {
  const condition = scene.ruleset.traits[held.trait]!;
  scene.events?.push({
    type: 'conditionApplied',
    ...copyFields(scene, bearer, held),
    stacks: held.stacks,
    turns: held.turns === null ? null : held.turns - turnUnderWay(scene, bearer, condition),
    cause: frame && causeOf(frame),
  });
}

export function applyCondition(
  frame: Frame,
  bearer: CharacterState,
  condition: Trait,
  stacks: number,
  turns: number | null,
): void {
  const { scene } = frame;
  if (isImmune(scene, bearer, condition)) {
    const fields = conditionFields(bearer, condition);
    scene.events?.push({ type: 'conditionResisted', ...fields, cause: causeOf(frame) });
    return;
  }
  const copy = afterApplying(scene, bearer, condition, { stacks, turns, source: frame.user.index });
  if (!copy) return;
  // A step or an `ended` trigger may give one that cannot stay. It too gives back what came with it.
  if (!isUp(scene, bearer) || (isOver(scene) && !condition.lasts)) {
    const isCircle = scene.running.includes(condition.triggers.get(TRIGGERS.ended)?.path ?? '');
    return isCircle ? undefined : runEnded(scene, bearer, copy, false);
  }
  // Only a trigger does anything to be credited with.
  const held = condition.triggers.size > 0 ? creditedTo(authorOf(frame).index, copy) : copy;
  const answers = condition.hooks & TRIGGERS.applied && !copyOf(bearer, condition, held.source);
  reportApplied(scene, bearer, held, frame);
  setTraits(scene, bearer, withCondition(bearer, condition, held), [condition], frame);
  if (answers && isUp(scene, bearer)) runTrigger(frameOf(scene, bearer, held), TRIGGERS.applied);
}

/** The verb `remove`: that many stacks of each of the conditions, from its oldest copy on. */
export function removeConditions(
  frame: Frame,
  bearer: CharacterState,
  conditions: ReadonlySet<number>,
  stacks: number,
): void {
  const { traits } = frame.scene.ruleset;
  const had = bearer.held;
  for (let i = 0; i < had.length; i++) {
    const { trait, source } = had[i]!;
    if (!conditions.has(trait)) continue;
    let left = stacks;
    for (let older = 0; older < i; older++)
      if (had[older]!.trait === trait) left -= had[older]!.stacks;
    removeStacks(frame, bearer, traits[trait]!, source, left);
  }
}

/** Takes away that many stacks of one copy, and with the last of them the copy. */
export function removeStacks(
  frame: Frame,
  bearer: CharacterState,
  condition: Trait,
  source: number,
  stacks: number,
): void {
  const { scene } = frame;
  const held = copyOf(bearer, condition, source);
  if (!held || stacks < 1) return;
  const left = held.stacks - floor(stacks);
  if (left <= 0) return endCondition(scene, bearer, held, frame);
  scene.events?.push({
    type: 'conditionReduced',
    ...copyFields(scene, bearer, held),
    stacks: left,
    cause: causeOf(frame),
  });
  setTraits(
    scene,
    bearer,
    withCondition(bearer, condition, { ...held, stacks: left }),
    [condition],
    frame,
  );
}

/** With no frame behind it, the condition has expired. */
export function endCondition(
  scene: Scene,
  bearer: CharacterState,
  held: Held,
  frame: Frame | null,
): void {
  const condition = scene.ruleset.traits[held.trait]!;
  scene.events?.push({
    type: 'conditionEnded',
    ...copyFields(scene, bearer, held),
    cause: frame && causeOf(frame),
  });
  setTraits(
    scene,
    bearer,
    bearer.held.filter((other) => other !== held),
    [condition],
    frame,
  );
  runEnded(scene, bearer, held, frame === null);
}

function runEnded(scene: Scene, bearer: CharacterState, held: Held, expired: boolean): void {
  if (!(scene.ruleset.traits[held.trait]!.hooks & TRIGGERS.ended)) return;
  const ending = frameOf(scene, bearer, held);
  ending.expired = expired;
  runTrigger(ending, TRIGGERS.ended);
}

/** Ends all the bearer's conditions at once and with no event of their own, but for those that `stay`. */
export function clearConditions(
  scene: Scene,
  bearer: CharacterState,
  stay?: (held: Held) => boolean,
): void {
  const { traits } = scene.ruleset;
  const had = bearer.held;
  // Conditions come last.
  if (traits[had[had.length - 1]!.trait]!.kind !== 'condition') return;
  const cleared = had.filter((held) => traits[held.trait]!.kind === 'condition' && !stay?.(held));
  const kept = had.filter((held) => !cleared.includes(held));
  setTraits(
    scene,
    bearer,
    kept,
    cleared.map(({ trait }) => traits[trait]!),
    null,
  );
  for (const held of cleared) runEnded(scene, bearer, held, held.turns === 0);
}

/** The condition that costs the bearer its turns, if it has one. */
export function skippingCondition({ ruleset }: Scene, bearer: CharacterState): Trait | undefined {
  if (!(bearer.hooks & HOOKS.skipsTurn)) return undefined;
  const held = bearer.held.find(({ trait }) => ruleset.traits[trait]!.hooks & HOOKS.skipsTurn)!;
  return ruleset.traits[held.trait];
}
