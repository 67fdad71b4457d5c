import { findAction, learn } from '../mechanics/actions/learning.js';
import { benchIfFull } from '../mechanics/roster/reserves.js';
import { levelUp } from '../mechanics/stats/levels.js';
import type { Scene } from '../model/scene.js';
import { changeGear } from '../mechanics/traits/gear.js';
import { concede, resume, startBattle, takeTurn } from '../mechanics/turns/battle.js';
import { findCharacter } from '../state/roster.js';
import { paramValues } from './check-move.js';
import type { Addition, Command, Lesson, Move } from '../model/commands.js';
import { add } from './add.js';
import { performEffects } from './referee-effects.js';
import { displacedBy } from '../mechanics/traits/traits.js';
import { fireTriggers } from '../mechanics/traits/triggers.js';
import { TRIGGERS } from '../model/hooks.js';
import { hasStarted } from '../state/presence.js';

function performMove(scene: Scene, move: Move): void {
  const { state, ruleset } = scene;
  const user = findCharacter(state, move.actor)!;
  const action = findAction(ruleset, user, move.action) ?? null;
  const target = move.target == null ? null : findCharacter(state, move.target)!;
  takeTurn(scene, user, action, target, action ? paramValues(action, move.params) : undefined);
}

function performAddition(scene: Scene, addition: Addition): void {
  const newcomer = add(scene, addition);
  if (!hasStarted(scene.state)) return;
  benchIfFull(scene, newcomer);
  fireTriggers(scene, newcomer, TRIGGERS.entered);
}

function performLesson(scene: Scene, lesson: Lesson): void {
  const action = scene.ruleset.actionsByKey.get(lesson.action)!;
  learn(scene, findCharacter(scene.state, lesson.character)!, {
    action: action.index,
    name: lesson.name ?? action.name,
    params: paramValues(action, lesson.params),
  });
}

function performEquip(scene: Scene, id: string, key: string): void {
  const wearer = findCharacter(scene.state, id)!;
  const gear = scene.ruleset.traitsByKey.gear.get(key)!;
  changeGear(scene, wearer, displacedBy(scene.ruleset, wearer.held, gear), { gear: gear.index });
}

/** Carries out a command that has passed `checkCommand`, in place. */
export function performCommand(scene: Scene, command: Command): void {
  const { state } = scene;
  scene.beginCommand();
  switch (command.type) {
    case 'act':
      return performMove(scene, command);
    case 'start':
      return startBattle(scene);
    case 'concede':
      concede(scene, command.team);
      break;
    case 'add':
      performAddition(scene, command);
      break;
    case 'effects':
      performEffects(scene, command);
      break;
    case 'learn':
      performLesson(scene, command);
      break;
    case 'levelUp':
      levelUp(scene, findCharacter(state, command.character)!);
      break;
    case 'equip':
      performEquip(scene, command.character, command.gear);
  }
  resume(scene);
}
