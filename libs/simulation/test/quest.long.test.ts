import { playCampaign, rulesets, startCampaign, viewCampaign } from '@turnwright/game-core';
import { chooseCampaignCommand, Lab, simulateCampaign } from '../src/index.js';

const { quest } = rulesets;

it('holds its expectations', async () => {
  const { verdicts } = await new Lab().check(quest, { battles: 400 });
  expect(verdicts.map(({ bot, status }) => [bot, status === 'fail'])).toEqual([
    ['tactics', false],
    ['careless', false],
    ['random', false],
  ]);
});

it('leaves its choices open, and has its hardest fight last', () => {
  const { choices, fights } = simulateCampaign(quest, { campaign: 'quest', battles: 1000 });
  for (const { options } of choices) {
    const rates = options.map(({ winRate }) => winRate);
    expect(Math.max(...rates) - Math.min(...rates)).toBeLessThan(0.2);
  }
  expect(fights.toSorted((a, b) => b.lostHere - a.lostHere)[0].id).toBe('counting');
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

it('has nobody lying dead at its happy ending', () => {
  const endings = [1, 2, 3, 4, 5, 6].map((seed) => {
    let { state } = startCampaign(quest, { campaign: 'quest', seed });
    while (state.stage !== 'won' && state.stage !== 'lost')
      ({ state } = playCampaign(
        quest,
        state,
        chooseCampaignCommand(quest, state, { seed }).command,
      ));
    return viewCampaign(quest, state);
  });
  const heroes = endings.filter(({ stage }) => stage === 'won').flatMap(({ party }) => party);
  expect(new Set(heroes.map(({ alive }) => alive))).toEqual(new Set([true]));
});
