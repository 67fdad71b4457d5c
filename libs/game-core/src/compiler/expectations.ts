import type { EncounterDefinition, ExpectationDefinition } from '../format/encounters.js';
import { unknownKey } from '../format/problems.js';
import { LIMITS } from '../limits.js';

import type { Context } from './context.js';
import type { Expectation, Strategies } from '../model/ruleset.js';
import { BOT_NAMES } from './tactics.js';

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
  encounter: EncounterDefinition,
  context: Context,
  strategies: Strategies,
): Expectation[] {
  const compile = (
    { team, bot, winRate, rounds }: ExpectationDefinition,
    here: Context,
  ): Expectation => {
    if (!Object.hasOwn(encounter.teams, team))
      here.at('team').report(unknownKey('team', team, Object.keys(encounter.teams)));
    if (bot !== undefined && !BOT_NAMES.includes(bot) && !strategies.has(bot))
      here.at('bot').report(unknownKey('bot', bot, [...BOT_NAMES, ...strategies.keys()]));
    if (!winRate && !rounds)
      here.reportUnlessBlamed('an `expect` needs a `winRate` or `rounds` to test');
    return {
      team,
      bot: bot ?? null,
      winRate: compileRange(winRate, here.at('winRate'), 1),
      rounds: compileRange(rounds, here.at('rounds'), LIMITS.rounds),
    };
  };
  const { expect } = encounter;
  if (Array.isArray(expect)) return expect.map((one, i) => compile(one, context.at('expect', i)));
  return typeof expect === 'object' ? [compile(expect, context.at('expect'))] : [];
}
