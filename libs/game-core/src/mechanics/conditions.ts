import type { Trait } from '../model/ruleset.js';
import type { GameEvent } from '../model/events.js';
import { floor } from '../model/numbers.js';
import type { CharacterState, Held } from '../state/state.js';
import { causeOf, type Frame } from '../model/frame.js';
import { HOOKS, TRIGGERS } from '../model/hooks.js';
import type { Scene } from '../model/scene.js';
import { hold } from './stats.js';
import { heldOf } from './traits.js';
import { frameOf, runTrigger } from './triggers.js';

type ConditionFields = Omit<GameEvent<'turnSkipped'>, 'type'>;

export function conditionFields({ id, name }: CharacterState, condition: Trait): ConditionFields {
  return { character: id, name, condition: condition.key, conditionName: condition.name };
}

export function isImmune({ ruleset }: Scene, bearer: CharacterState, condition: Trait): boolean {
  return bearer.held.some(({ trait }) => ruleset.traits[trait]!.immune.includes(condition.index));
}

/** The bearer's one copy once the condition is applied, or null when nothing would be. */
export function afterApplying(
  scene: Scene,
  bearer: CharacterState,
  condition: Trait,
  { stacks, turns: duration, source }: Omit<Held, 'trait'>,
): Held | null {
  const old = heldOf(bearer, condition.index);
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
  return {
    ...added,
    turns: Math.max(turns + turnUnderWay(scene, bearer, condition), old?.turns ?? 0),
  };
}

/**
 * A turn that has begun does not count, yet its end will count down: 1 makes up for that. But a
 * condition that comes in time to take the turn away has had that turn.
 */
export function turnUnderWay(scene: Scene, bearer: CharacterState, { hooks }: Trait): number {
  if (scene.state.current !== bearer.index || hooks & HOOKS.sourceClock) return 0;
  return scene.turnIsOpening && hooks & HOOKS.skipsTurn ? 0 : 1;
}

/** The bearer's traits with `held` in the place of its old copy, or else last. */
export function withCondition(bearer: CharacterState, held: Held): Held[] {
  if (!heldOf(bearer, held.trait)) return [...bearer.held, held];
  return bearer.held.map((other) => (other.trait === held.trait ? held : other));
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
    ...conditionFields(bearer, condition),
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
  const held = afterApplying(scene, bearer, condition, { stacks, turns, source: frame.user.index });
  if (!held) return;
  reportApplied(scene, bearer, held, frame);
  hold(scene, bearer, withCondition(bearer, held), [condition], frame);
}

/** Takes away that many stacks, and with the last of them the condition. */
export function removeStacks(
  frame: Frame,
  bearer: CharacterState,
  condition: Trait,
  stacks: number,
): void {
  const { scene } = frame;
  const held = heldOf(bearer, condition.index);
  if (!held || stacks < 1) return;
  const left = held.stacks - floor(stacks);
  if (left <= 0) return endCondition(scene, bearer, held, frame);
  scene.events?.push({
    type: 'conditionReduced',
    ...conditionFields(bearer, condition),
    stacks: left,
    cause: causeOf(frame),
  });
  hold(scene, bearer, withCondition(bearer, { ...held, stacks: left }), [condition], frame);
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
    ...conditionFields(bearer, condition),
    cause: frame && causeOf(frame),
  });
  hold(
    scene,
    bearer,
    bearer.held.filter(({ trait }) => trait !== held.trait),
    [condition],
    frame,
  );
  if (!(condition.hooks & TRIGGERS.ended)) return;
  const ending = frameOf(scene, bearer, held);
  ending.expired = frame === null;
  runTrigger(ending, TRIGGERS.ended);
}

export function clearConditions(scene: Scene, bearer: CharacterState): void {
  const { traits } = scene.ruleset;
  // Conditions come last.
  if (traits[bearer.held[bearer.held.length - 1]!.trait]!.kind !== 'condition') return;
  const first = bearer.held.findIndex(({ trait }) => traits[trait]!.kind === 'condition');
  const cleared = bearer.held.slice(first).map(({ trait }) => traits[trait]!);
  hold(scene, bearer, bearer.held.slice(0, first), cleared, null);
}

/** The condition that costs the bearer its turns, if it has one. */
export function skippingCondition({ ruleset }: Scene, bearer: CharacterState): Trait | undefined {
  if (!(bearer.hooks & HOOKS.skipsTurn)) return undefined;
  const held = bearer.held.find(({ trait }) => ruleset.traits[trait]!.hooks & HOOKS.skipsTurn)!;
  return ruleset.traits[held.trait];
}
