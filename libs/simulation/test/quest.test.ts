import { play, rulesets, startGame, view } from '@turnwright/game-core';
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

it("keeps each rogue's venom at its own strength", () => {
  const rogue = (id, level, speed) => ({
    class: 'rogue',
    id,
    level,
    stats: { speed, accuracy: 1 },
  });
  const teams = [
    { team: 'a', members: [rogue('strong', 9, 900), rogue('weak', 1, 500)] },
    { team: 'b', members: [{ class: 'troll' }] },
  ];
  let result = startGame(quest, { teams });
  for (const actor of ['strong', 'weak'])
    result = play(quest, result.state, {
      type: 'act',
      actor,
      action: 'venomBlade',
      target: 'troll',
    });
  const ticks = result.events.filter(({ damageType }) => damageType === 'poison');
  expect(ticks.map(({ amount }) => amount)).toEqual([24, 8]);
  expect(view(quest, result.state).characters[2].conditions).toHaveLength(2);
});
