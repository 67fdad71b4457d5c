import { rulesets } from '@turnwright/game-core';
import { Lab, simulateCampaign } from '../src/index.js';

const { quest } = rulesets;

it('holds its expectations', async () => {
  const { verdicts } = await new Lab().check(quest, { battles: 400 });
  expect(verdicts.map(({ bot, status }) => [bot, status === 'fail'])).toEqual([
    ['tactics', false],
    ['random', false],
  ]);
});

it('runs from level 1 to about 10, and its first fight is no wall even at random', () => {
  const { fights } = simulateCampaign(quest, { campaign: 'quest', battles: 40 });
  expect([fights[0].level, Math.round(fights.at(-1).level)]).toEqual([1, 10]);
  const careless = simulateCampaign(quest, {
    campaign: 'quest',
    battles: 100,
    bots: { party: 'random' },
  });
  expect(careless.fights[0].winRate).toBeGreaterThan(0.9);
});
