import { findAction, type CharacterState } from '@turnwright/game-core/internal/engine';
import { battleLines } from '@turnwright/game-core/internal/text';
import { refused, type ScriptedGame } from '../script/scripted-game.js';
import type { ColonCommand } from './parse.js';

function heal(
  game: ScriptedGame,
  { name, amount, at }: Extract<ColonCommand, { type: 'heal' }>,
): void {
  const user = game.find(name, at, 0);
  const action = findAction(game.ruleset, user, 'heal');
  if (!action) return game.say(battleLines.cannotHeal(user.name));
  const refusal = game.act(user, action, null, [amount]);
  if (refusal) throw refused(refusal, at);
}

function sayStatus(game: ScriptedGame, character: CharacterState): void {
  game.say(battleLines.status(character, game.classOf(character)));
}

export function runColonCommand(game: ScriptedGame, command: ColonCommand): void {
  switch (command.type) {
    case 'attack':
      return game.attack(command);
    case 'heal':
      return heal(game, command);
    case 'status':
      return sayStatus(game, game.find(command.name, command.at, 0));
    case 'create':
      return game.create(command, command.at);
  }
}

export function summarise(game: ScriptedGame): void {
  game.say(battleLines.summary);
  for (const character of game.state.characters) sayStatus(game, character);
}
