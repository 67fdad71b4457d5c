import type { RulesDefinition } from '../format/definition.js';
import { ROLES, scopeOf, withNames } from '../formulas/scope.js';
import { LIMITS } from '../limits.js';
import { CHOOSE_FIRST } from '../mechanics/turns/choose-first.js';
import { FREE_TURNS } from '../mechanics/turns/free-turns.js';
import { IN_TURN } from '../mechanics/turns/in-turn.js';
import { TIMELINE } from '../mechanics/turns/timeline.js';
import { HOOKS } from '../model/hooks.js';
import type { Turns } from '../model/ruleset.js';
import type { Context, Formula, Glossary } from './context.js';

type TurnsDefinition = Exclude<RulesDefinition['turns'], 'free' | undefined>;

const SCHEDULERS = { free: FREE_TURNS, inTurn: IN_TURN, first: CHOOSE_FIRST, timeline: TIMELINE };

/** So that a round is not over before a wait can be told from nothing. */
const SHORTEST = 0.000001;

export function wayOfTurns({ turns = {} }: RulesDefinition): Glossary['turns'] {
  if (turns === 'free') return 'free';
  if (turns.wait !== undefined) return 'timeline';
  return turns.choose === 'first' ? 'first' : 'inTurn';
}

/** Reports a key that makes no sense without rounds and teams. */
export function requireFight(context: Context, what: string): void {
  if (context.words.turns === 'free')
    context.report(`${what} needs a fight with rounds. Remove it, or \`turns: free\``, 'key');
}

export function requireTimeline(context: Context, what: string): void {
  if (context.words.turns !== 'timeline')
    context.report(
      `${what} needs a timeline. Add one, as in \`turns: { wait: 1000 / user.speed }\`, or remove it`,
      'key',
    );
}

export function compileActive(active: Formula | undefined, context: Context): number {
  if (active !== undefined) context.words.needs.hooks |= HOOKS.reserves;
  return context.constant(active, Infinity, { min: 1, max: LIMITS.members, whole: true });
}

function checkFit(
  { wait, choose, initiative, roundLength, moves }: TurnsDefinition,
  context: Context,
): void {
  if (moves !== undefined && choose !== 'first')
    context
      .at('moves')
      .report('`moves` needs `choose: first`. Elsewhere, give actions `endsTurn: false`', 'key');
  if (roundLength !== undefined) requireTimeline(context.at('roundLength'), '`roundLength`');
  if (wait === undefined) return;
  if (initiative !== undefined)
    context
      .at('initiative')
      .report('with `wait` the earliest acts, so there is no initiative. Keep one of them', 'key');
  if (choose === 'first')
    context
      .at('choose')
      .report('with `wait` each chooses as its turn comes. Keep one of them', 'key');
}

export function compileTurns({ turns = {} }: RulesDefinition, context: Context): Turns {
  const given = turns === 'free' ? {} : turns;
  const { initiative, moves, maxRounds, active, replace, wait, roundLength } = given;
  checkFit(given, context);
  const rounds = { min: 1, max: LIMITS.rounds, whole: true };
  const used = new Set<string>();
  const ordering = scopeOf('initiative', ['user'], { used });
  // A constant of that name keeps its meaning.
  const seesPriority = given.choose === 'first' && !context.words.constantKeys.includes('priority');
  const scope = withNames(ordering, seesPriority ? [['priority', ROLES.amount]] : []);
  return {
    ...SCHEDULERS[context.words.turns],
    initiative:
      typeof initiative === 'string' ? context.at('initiative').amount(initiative, scope) : null,
    weighsPriority: used.has('priority'),
    moves: context
      .at('moves')
      .optionalAmount(moves, scopeOf('`moves`', ['user']), { min: 1, max: LIMITS.turnActions }),
    maxRounds: turns === 'free' ? 0 : context.at('maxRounds').constant(maxRounds, 100, rounds),
    active: compileActive(active, context.at('active')),
    replaces: replace !== false,
    wait: context.at('wait').optionalAmount(wait, scopeOf('`wait`', ['user']), { min: SHORTEST }),
    roundLength: context.at('roundLength').constant(roundLength, 100, { min: SHORTEST }),
  };
}
