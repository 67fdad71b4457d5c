import { learnedAction } from '@turnwright/game-core/internal/engine';
import { heroLines, quote, unknownWord } from '@turnwright/game-core/internal/text';
import { BadCommand } from '../script/bad-command.js';
import { refused, type ScriptedGame } from '../script/scripted-game.js';
import type { PipeCommand } from './parse.js';

type Of<Type> = Extract<PipeCommand, { type: Type }>;

function createHero(game: ScriptedGame, { class: word, name, at }: Of<'hero'>): void {
  const classes = [...game.ruleset.traitsByKey.class.keys()];
  const key = classes.find((known) => known.toLowerCase() === word.toLowerCase());
  if (!key) throw new BadCommand(at.fields[0]!, () => unknownWord('class', word, classes));
  game.create({ class: key, name }, at);
}

function learn(game: ScriptedGame, { name, ability, cost, damage, at }: Of<'learn'>): void {
  const { id, learned } = game.find(name, at, 0);
  const { maxLearned = Infinity } = game.options;
  if (learned.length >= maxLearned) {
    throw new BadCommand(at.column, () => `${quote(name)} may learn ${maxLearned} abilities`);
  }
  const params = { cost, damage };
  game.perform({ type: 'learn', character: id, action: 'ability', name: ability, params }, at);
}

function cast(game: ScriptedGame, { name, index, target, at }: Of<'cast'>): void {
  const user = game.find(name, at, 0);
  const victim = game.find(target, at, 2);
  const ability = learnedAction(game.ruleset, user, index);
  if (!ability) return game.say(heroLines.noAbility(user.name, index));
  const refusal = game.act(user, ability, victim);
  if (refusal?.code === 'NOT_ENOUGH_MANA') game.say(heroLines.noMana(user.name, ability.name));
  else if (refusal) throw refused(refusal, at);
}

export function runPipeCommand(game: ScriptedGame, command: PipeCommand): void {
  const { name, at } = command;
  switch (command.type) {
    case 'attack':
      return game.attack(command);
    case 'cast':
      return cast(game, command);
    case 'hero':
      return createHero(game, command);
    case 'learn':
      return learn(game, command);
    case 'level':
      return game.perform({ type: 'levelUp', character: game.find(name, at, 0).id }, at);
    case 'status': {
      const hero = game.find(name, at, 0);
      return game.say(heroLines.status(game.ruleset, hero, game.classOf(hero)));
    }
  }
}
