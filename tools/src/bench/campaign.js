// What a campaign costs the lab beyond its fights, and whether a long run's memory grows.
import { compileRuleset, rulesets } from '@turnwright/game-core';
import { simulate, simulateCampaign } from '@turnwright/simulation';
import { CLI, interleaved, measureProcess, rounded } from './measure.js';

/** The party is made whole after each fight, so that its fights are the same as those played alone. */
function gauntlet() {
  const rest = [{ revive: 1 }, { heal: 9999 }, { mana: 9999 }, { style: 'balanced' }];
  const party = rulesets.adventure.definition.encounters?.cave?.teams.heroes;
  const steps = [{ repeat: 5, steps: [{ fight: 'cave', effects: rest }] }];
  const result = compileRuleset({
    format: 1,
    extends: 'adventure',
    campaigns: { gauntlet: { party, steps } },
  });
  if (!result.ok) throw new Error(JSON.stringify(result.problems));
  return result.ruleset;
}

export async function benchCampaign() {
  const rules = gauntlet();
  let seed = 0;
  const [alone = NaN, onTheRoad = NaN] = interleaved(
    [
      () => simulate(rules, { encounter: 'cave', battles: 700, seed: seed++ }).battles,
      () =>
        200 *
        (simulateCampaign(rules, { campaign: 'gauntlet', battles: 200, seed: seed++ }).fights[0]
          ?.reached ?? NaN),
    ],
    8,
  );
  console.log(`\nA fight in a campaign costs ${rounded(alone / onTheRoad)} times one alone.`);
  const heap = ['--max-old-space-size=40', '--max-semi-space-size=4'];
  for (const battles of [500, 5000]) {
    const { megabytes } = measureProcess([
      ...heap,
      CLI,
      'simulate',
      'quest',
      '--threads',
      '1',
      '--battles',
      String(battles),
    ]);
    console.log(`${battles} quests peak at ${rounded(megabytes)} MB.`);
  }
}
