import { nameProblem } from '../text/arguments.js';
import type { Scene } from '../model/scene.js';
import { findArrived } from '../state/roster.js';
import { describeValue, quote, unknownWord } from '../text/words.js';
import { checkMove, checkParams, checkRunning, refuseCharacter } from './check-move.js';
import type { Command, Lesson, SetupCommand } from '../model/commands.js';
import { hasStarted } from '../state/presence.js';
import { checkLoneAddition } from './add.js';
import { refuse, refuseInvalid, refuseUnknown, type Refusal } from './refusal.js';
import { checkEffects } from './referee-effects.js';
import { checkWearer } from './check-gear.js';

const COMMAND_TYPES: readonly Command['type'][] = [
  'act',
  'concede',
  'add',
  'learn',
  'levelUp',
  'equip',
  'start',
  'effects',
];

export const NO_TURNS = refuse(
  'NO_TURNS',
  'these rules have free turns, so there is no fight to start or win',
);

function checkLesson({ ruleset }: Scene, lesson: Lesson): Refusal | null {
  const action = ruleset.actionsByKey.get(lesson.action);
  if (!action) return refuseUnknown('action', lesson.action, ruleset.actionsByKey.keys());
  return (
    refuseInvalid(nameProblem('name', lesson.name ?? action.name)) ??
    checkParams(action, lesson.params)
  );
}

function checkStart({ ruleset, state }: Scene): Refusal | null {
  if (!ruleset.turns.isFight) return NO_TURNS;
  if (hasStarted(state)) return refuse('ALREADY_STARTED', 'the fight has already started');
  return state.teams.length < 2 ? refuseInvalid('a fight needs at least two teams') : null;
}

function checkConcession(scene: Scene, team: string): Refusal | null {
  const { ruleset, state } = scene;
  if (!ruleset.turns.isFight) return NO_TURNS;
  if (!state.teams.includes(team)) return refuseUnknown('team', team, state.teams);
  const stage = checkRunning(scene);
  if (stage || !state.conceded.includes(team)) return stage;
  return refuse('CANNOT_ACT', `the team ${quote(team)} has already conceded`);
}

function checkSetup(scene: Scene, command: SetupCommand): Refusal | null {
  const { state, ruleset } = scene;
  if (state.outcome) return checkRunning(scene);
  if (command.type === 'start') return checkStart(scene);
  if (command.type === 'effects') return checkEffects(scene, command);
  if (command.type === 'add') return checkLoneAddition(scene, command);
  const character = findArrived(state, command.character);
  if (!character) return refuseCharacter(scene, 'character', command.character);
  if (command.type === 'learn') return checkLesson(scene, command);
  if (command.type !== 'equip') return null;
  const gear = ruleset.traitsByKey.gear.get(command.gear);
  return gear
    ? checkWearer(scene, character, gear)
    : refuseUnknown('gear', command.gear, ruleset.traitsByKey.gear.keys());
}

/** Changes nothing and draws no random number. Throws where a `cost` or `requires` is at fault. */
export function checkCommand(scene: Scene, command: Command): Refusal | null {
  if (typeof command !== 'object' || command === null) {
    return refuseInvalid(`a command must be a mapping, not ${describeValue(command)}`);
  }
  if (command.type === 'act') return checkMove(scene, command);
  if (command.type === 'concede') return checkConcession(scene, command.team);
  if (COMMAND_TYPES.includes(command.type)) return checkSetup(scene, command);
  const type: unknown = command.type;
  const word = typeof type === 'string' ? type : describeValue(type);
  return refuseInvalid(unknownWord('command type', word, COMMAND_TYPES));
}
