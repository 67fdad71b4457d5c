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
  startGame,
  view,
} from '@turnwright/game-core';
import { chooseCampaignCommand } from '../src/index.js';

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
