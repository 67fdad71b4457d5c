import type { ExpectationDefinition } from '../format/encounters.js';
import { unknownKey } from '../format/problems.js';
import { LIMITS } from '../limits.js';

import type { Context } from './context.js';
import type { Expectation, Strategies } from '../model/ruleset.js';
import { BOT_NAMES } from './tactics.js';

/** A campaign's names no team, and is about the party. */
type Intent = Partial<ExpectationDefinition>;

function compileRange(
  range: ExpectationDefinition['rounds'],
  context: Context,
  max: number,
): [number, number] | null {
  if (!range) return null;
  if (range.length !== 2) context.reportUnlessBlamed('a range is two numbers: [low, high]');
  const low = context.at(0).constant(range[0], 0, { max });
  return [low, context.at(1).constant(range[1], max, { min: low, max })];
}

export function compileExpectations(
  expect: Intent | Intent[] | undefined,
  teams: readonly string[],
  context: Context,
  strategies: Strategies,
): Expectation[] {
  const compile = (
    { team = teams[0]!, bot, winRate, rounds, health }: Intent,
    here: Context,
  ): Expectation => {
    if (!teams.includes(team)) here.at('team').report(unknownKey('team', team, teams));
    if (bot !== undefined && !BOT_NAMES.includes(bot) && !strategies.has(bot))
      here.at('bot').report(unknownKey('bot', bot, [...BOT_NAMES, ...strategies.keys()]));
    if (!winRate && !rounds && !health)
      here.reportUnlessBlamed('an `expect` needs a `winRate`, `rounds` or `health` to test');
    return {
      team,
      bot: bot ?? null,
      winRate: compileRange(winRate, here.at('winRate'), 1),
      rounds: compileRange(rounds, here.at('rounds'), LIMITS.rounds),
      health: compileRange(health, here.at('health'), 1),
    };
  };
  if (Array.isArray(expect)) return expect.map((one, i) => compile(one, context.at('expect', i)));
  return typeof expect === 'object' ? [compile(expect, context.at('expect'))] : [];
}
