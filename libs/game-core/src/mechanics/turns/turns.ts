import { LIMITS } from '../../limits.js';
import { FaultError } from '../../model/fault.js';
import { causeOf, type Frame } from '../../model/frame.js';
import type { Action } from '../../model/ruleset.js';
import { NONE, type CharacterState, type GameState } from '../../state/state.js';
import { useAction } from '../actions/actions.js';
import { conditionFields, skippingCondition } from '../traits/conditions.js';
import { coolDown } from '../actions/cooldowns.js';
import { countDownOwn, countDownSourced } from '../traits/durations.js';
import { HOOKS, TRIGGERS } from '../../model/hooks.js';
import { endIfDecided } from './outcome.js';
import type { Scene } from '../../model/scene.js';
import { fireTriggers } from '../traits/triggers.js';
import { isCombatant, takesTurn } from '../../state/presence.js';
import { MoveList } from '../actions/moves.js';
import { endSummon } from '../roster/field.js';
import { runHappenings } from './happenings.js';

export function countDownSourcedBy(scene: Scene, character: CharacterState): void {
  if (scene.ruleset.hooks & HOOKS.sourceClock)
    countDownSourced(scene, (source) => source === character);
}

/** Says whether the character now has a choice to make. */
export function beginTurn(scene: Scene, character: CharacterState): boolean {
  const { state } = scene;
  state.current = character.index;
  scene.events?.push({ type: 'turnStarted', character: character.id, name: character.name });
  scene.turnIsOpening = true;
  countDownSourcedBy(scene, character);
  fireTriggers(scene, character, TRIGGERS.turnStart);
  scene.turnIsOpening = false;
  if (endIfDecided(scene) || !takesTurn(state, character) || !isCombatant(character)) return false;
  const skipping = skippingCondition(scene, character);
  if (skipping)
    scene.events?.push({ type: 'turnSkipped', ...conditionFields(character, skipping) });
  return !skipping;
}

export function countDown(scene: Scene, character: CharacterState): void {
  scene.state.current = NONE;
  if (character.hooks & HOOKS.timed) countDownOwn(scene, character);
  if (character.spent.length > 0) coolDown(character);
  if (character.turnsLeft && --character.turnsLeft === 0) endSummon(scene, character);
}

export function endTurn(scene: Scene, character: CharacterState): void {
  if (endIfDecided(scene)) return;
  if (takesTurn(scene.state, character)) fireTriggers(scene, character, TRIGGERS.turnEnd);
  if (endIfDecided(scene)) return;
  countDown(scene, character);
  if (endIfDecided(scene) || !(scene.ruleset.hooks & HOOKS.events)) return;
  runHappenings(scene, TRIGGERS.turnEnd);
  endIfDecided(scene);
}

/** A checked action, or with null a wait. */
export function playMove(
  scene: Scene,
  user: CharacterState,
  action: Action | null,
  target: CharacterState | null,
  values?: readonly number[],
): void {
  if (action) useAction(scene, user, action, target, values);
  else scene.events?.push({ type: 'waited', character: user.id, name: user.name });
}

/** Whether a character whose turn it is may still do anything with it. */
export function mayAct(scene: Scene, character: CharacterState): boolean {
  return (
    takesTurn(scene.state, character) &&
    isCombatant(character) &&
    !skippingCondition(scene, character)
  );
}

/** For the schedulers under which one character chooses at a time. */
export function whoeverIsCurrent({ characters, current }: GameState): readonly CharacterState[] {
  return current === NONE ? [] : [characters[current]!];
}

/** Follows an action with `endsTurn: false`, and says whether its user chooses again. */
export function keepsTurn(scene: Scene, user: CharacterState, action: Action): boolean {
  const { state } = scene;
  state.turnActions = (state.turnActions ?? 0) + 1;
  if (state.turnActions >= LIMITS.turnActions) {
    const problem = `this is action ${LIMITS.turnActions} of one turn`;
    throw new FaultError(
      `${action.path}.endsTurn`,
      `${problem}. Ration it with \`spends\` or a \`cooldown\``,
    );
  }
  return (
    !endIfDecided(scene) && mayAct(scene, user) && new MoveList(true).fill(scene, user).count > 0
  );
}

/** The verb `interrupt`. A turn that is under way goes on. */
export function interrupt(frame: Frame, character: CharacterState): void {
  const { state, events } = frame.scene;
  const isToCome = state.place === 0 || state.order.includes(character.index, state.place);
  if (
    state.round === 0 ||
    state.phase === 'over' ||
    state.outcome ||
    !isToCome ||
    !takesTurn(state, character)
  )
    return;
  character.joinsRound = state.round + 1;
  events?.push({
    type: 'interrupted',
    character: character.id,
    name: character.name,
    cause: causeOf(frame),
  });
}
