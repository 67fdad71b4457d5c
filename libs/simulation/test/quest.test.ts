import {
  play,
  playCampaign,
  rulesets,
  startCampaign,
  startGame,
  view,
  viewCampaign,
} from '@turnwright/game-core';
import { chooseCampaignCommand } from '../src/index.js';

const { quest } = rulesets;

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
