import { learnedAction } from '@turnwright/game-core/internal/engine';
import { heroLines, quote, unknownWord } from '@turnwright/game-core/internal/text';
import { Mistake } from '../script/mistake.js';
import { refused, type Stage } from '../script/stage.js';
import type { PipeCommand } from './parse.js';

type Of<Type> = Extract<PipeCommand, { type: Type }>;

function createHero(stage: Stage, { class: word, name, at }: Of<'hero'>): void {
  const classes = [...stage.ruleset.traitsByKey.class.keys()];
  const key = classes.find((known) => known.toLowerCase() === word.toLowerCase());
  if (!key) throw new Mistake(at.fields[0]!, () => unknownWord('class', word, classes));
  stage.create({ class: key, name }, at);
}

function learn(stage: Stage, { name, ability, cost, damage, at }: Of<'learn'>): void {
  const { id, learned } = stage.find(name, at, 0);
  const { maxLearned = Infinity } = stage.options;
  if (learned.length >= maxLearned) {
    throw new Mistake(at.column, () => `${quote(name)} may learn ${maxLearned} abilities`);
  }
  const params = { cost, damage };
  stage.perform({ type: 'learn', character: id, action: 'ability', name: ability, params }, at);
}

function cast(stage: Stage, { name, index, target, at }: Of<'cast'>): void {
  const user = stage.find(name, at, 0);
  const victim = stage.find(target, at, 2);
  const ability = learnedAction(stage.ruleset, user, index);
  if (!ability) return stage.say(heroLines.noAbility(user.name, index));
  const refusal = stage.act(user, ability, victim);
  if (refusal?.code === 'NOT_ENOUGH_MANA') stage.say(heroLines.noMana(user.name, ability.name));
  else if (refusal) throw refused(refusal, at);
}

export function runPipeCommand(stage: Stage, command: PipeCommand): void {
  const { name, at } = command;
  switch (command.type) {
    case 'attack':
      return stage.attack(command);
    case 'cast':
      return cast(stage, command);
    case 'hero':
      return createHero(stage, command);
    case 'learn':
      return learn(stage, command);
    case 'level':
      return stage.perform({ type: 'levelUp', character: stage.find(name, at, 0).id }, at);
    case 'status': {
      const hero = stage.find(name, at, 0);
      return stage.say(heroLines.status(stage.ruleset, hero, stage.classOf(hero)));
    }
  }
}
