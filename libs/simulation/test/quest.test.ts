import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import {
  canFastAttack,
  canFreePrisoner,
  canSignalPrisoner,
  canSpy,
  Game,
  play,
  playCampaign,
  restoreCampaign,
  rulesets,
  startCampaign,
  startGame,
  view,
  viewCampaign,
} from '@turnwright/game-core';
import { chooseCampaignCommand, Lab } from '../src/index.js';

const { quest } = rulesets;

it.each(['adventure', 'quest'])("keeps each rogue's venom at its own strength in %s", (name) => {
  const rules = rulesets[name];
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
  let result = startGame(rules, { teams, seed: 1 });
  for (const actor of ['strong', 'weak'])
    result = play(rules, result.state, {
      type: 'act',
      actor,
      action: 'venomBlade',
      target: 'troll',
    });
  const ticks = result.events.filter(({ damageType }) => damageType === 'poison');
  expect(ticks.map(({ amount }) => amount)).toEqual([24, 8]);
  expect(view(rules, result.state).characters[2].conditions).toHaveLength(2);
});

it.each([true, false])(
  'opens at least two options in each round of the camp, by the classic rules (dog: %s)',
  (dog) => {
    const members = [
      { id: 'annalyn', class: 'rogue' },
      { id: 'prisoner', class: 'prisoner' },
      ...(dog ? [{ id: 'dog', class: 'dog' }] : []),
    ];
    const watches = new Set();
    for (let seed = 0; seed < 20; seed++) {
      const game = new Game(quest, {
        encounter: 'camp',
        teams: [{ team: 'heroes', members }],
        seed,
      });
      while (!game.view().outcome) {
        const [knight, archer, prisoner] = ['knight', 'archer', 'prisoner'].map(
          (id) => !game.character(id).conditions.some(({ key }) => key === 'asleep'),
        );
        const classic = Object.entries({
          fastAttack: canFastAttack(knight),
          spy: canSpy(knight, archer, prisoner),
          signalPrisoner: canSignalPrisoner(archer, prisoner),
          freePrisoner: canFreePrisoner(knight, archer, prisoner, dog),
        }).flatMap(([action, isOpen]) => (isOpen ? [action] : []));
        expect(game.legalActions().map(({ action }) => action)).toEqual([...classic, 'wait']);
        expect(classic.length).toBeGreaterThan(1);
        watches.add(String([knight, archer, prisoner]));
        game.act({ actor: 'annalyn', action: 'wait' });
      }
    }
    expect(watches.size).toBe(3);
  },
);

it('leads a quest that release 1.1 stored to an ending', () => {
  const file = join(__dirname, '../../game-core/test/fixtures/1.1/campaign-state.json');
  let state = restoreCampaign(quest, JSON.parse(readFileSync(file, 'utf8')).state);
  for (let seed = 0; state.stage !== 'won' && seed < 5000; seed++) {
    const command =
      state.stage === 'lost'
        ? { type: 'retry' }
        : chooseCampaignCommand(quest, state, { seed }).command;
    ({ state } = playCampaign(quest, state, command));
  }
  expect(state.stage).toBe('won');
});

it('eases the last fight only for a party that never met Linnet, as late saves of 1.1 have not', () => {
  const conditionsFor = (id) => {
    const teams = [{ team: 'heroes', members: [{ id, class: 'forager', stats: { speed: 99 } }] }];
    const game = new Game(quest, { encounter: 'counting', teams, seed: 1 });
    return game.character('corvin').conditions.map(({ key }) => key);
  };
  expect(['linnet', 'other'].map(conditionsFor)).toEqual([[], ['unready']]);
});

it('can be ablated where an event summons', async () => {
  const { without } = await new Lab().ablate(quest, { encounter: 'counting', battles: 2 });
  expect(without.map(({ key }) => key)).toContain('fireball');
}, 120_000);

it('does not offer the dog gear that would take the place of his teeth or fur', () => {
  let { state } = startCampaign(quest, { campaign: 'quest', seed: 1 });
  ({ state } = playCampaign(quest, state, { type: 'choose', option: 0 }));
  while (state.stage !== 'shop')
    ({ state } = playCampaign(quest, state, chooseCampaignCommand(quest, state).command));
  const { sells } = viewCampaign(quest, state).shop;
  const fitting = sells.filter(({ wearers }) => wearers?.includes('dog'));
  expect(fitting.map(({ key }) => key)).toEqual(['hareFoot']);
});
