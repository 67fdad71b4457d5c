import { findAction, type CharacterState } from '@turnwright/game-core/internal/engine';
import { battleLines } from '@turnwright/game-core/internal/text';
import { refused, type Stage } from '../script/stage.js';
import type { ColonCommand } from './parse.js';

function heal(stage: Stage, { name, amount, at }: Extract<ColonCommand, { type: 'heal' }>): void {
  const user = stage.find(name, at, 0);
  const action = findAction(stage.ruleset, user, 'heal');
  if (!action) return stage.say(battleLines.cannotHeal(user.name));
  const refusal = stage.act(user, action, null, [amount]);
  if (refusal) throw refused(refusal, at);
}

function sayStatus(stage: Stage, character: CharacterState): void {
  stage.say(battleLines.status(character, stage.classOf(character)));
}

export function runColonCommand(stage: Stage, command: ColonCommand): void {
  switch (command.type) {
    case 'attack':
      return stage.attack(command);
    case 'heal':
      return heal(stage, command);
    case 'status':
      return sayStatus(stage, stage.find(command.name, command.at, 0));
    case 'create':
      return stage.create(command, command.at);
  }
}

export function summarise(stage: Stage): void {
  stage.say(battleLines.summary);
  for (const character of stage.state.characters) sayStatus(stage, character);
}
