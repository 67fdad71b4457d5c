import { exportCharacter, Game, playCampaign, rulesets, startCampaign } from '../../src/index.js';
import { scenario } from '../support/scenario.js';

function veteran() {
  const fight = scenario(
    `
    stats: { grit: 3d100, might: 1, luck: 0, maxMana: 30 }
    pools: { rage: { max: 9, start: 0 } }
    gear: { belt: { add: { maxHealth: 20 }, multiply: { might: 2 } } }
    styles: { wild: {} }
    conditions: { cursed: { lasts: true, maxStacks: 5 }, dazed: { duration: 4 } }
    actions:
      train:
        target: self
        cost: 7
        effects: [{ set: { luck: -3 } }, { change: { might: 2 } }, { gain: { rage: 4 } }, { style: wild }, { apply: cursed, stacks: 2 }, { apply: dazed }]`,
    {
      heroes: [{ id: 'Rolf', level: 4, gear: ['belt'], stats: { might: '3 * level' } }],
      monsters: ['Snik'],
    },
  );
  fight.game.learn({ character: 'Rolf', action: 'hit', name: 'Jab', params: { power: 3 } });
  fight.act('Rolf', 'train');
  fight.hit('Snik', 'Rolf', 45);
  return fight;
}

const enter = ({ game }, hero) =>
  new Game(game.ruleset, {
    encounter: 'fight',
    seed: 99,
    teams: [{ team: 'heroes', members: [JSON.parse(JSON.stringify(hero))] }],
  });

it('takes a character into another game, whole', () => {
  const fight = veteran();
  const next = enter(fight, fight.game.exportCharacter('Rolf'));
  expect(next.character('Rolf')).toEqual(fight.who('Rolf'));
  expect(next.character('Rolf')).toMatchObject({ health: 75, maxHealth: 120, mana: 23 });
  expect(next.view().actions.at(-1).name).toBe('Jab');
  next.levelUp('Rolf');
  expect(next.character('Rolf').stats[1].value).toBe(34);
});

it('can leave behind the conditions that do not last', () => {
  expect(veteran().game.exportCharacter('Rolf', { conditions: 'lasting' }).conditions).toEqual([
    { condition: 'cursed', stacks: 2, duration: null },
  ]);
});

it.each([
  [{ health: -1 }, 'health must be a number'],
  [{ set: { mite: 1 } }, "unknown stat 'mite'"],
  [{ conditions: [{ condition: 'cursd' }] }, "Did you mean 'cursed'?"],
  [{ conditions: ['cursed'] }, 'a list of { condition, stacks, duration, source }'],
  [{ learned: [{ action: 'hit', params: { pow: 1 } }] }, "unknown param 'pow'"],
  [{ origin: 'nowhere' }, 'Leave out `origin`'],
])('refuses %j', (more, message) => {
  expect(() => enter(veteran(), { class: 'fighter', ...more })).toThrow(message);
});

it("takes a campaign's state: its fight while that is under way, and else its party", () => {
  const { quest } = rulesets;
  let { state } = startCampaign(quest, { campaign: 'quest' });
  const send = (command) => ({ state } = playCampaign(quest, state, command));
  expect(exportCharacter(quest, state, 'annalyn')).toMatchObject({ class: 'rogue', level: 1 });
  while (state.stage === 'choice') send({ type: 'choose', option: 0 });
  send({ type: 'proceed' });
  const enemy = state.fight.characters.at(-1);
  expect(exportCharacter(quest, state, enemy.id).health).toBe(enemy.health);
  send({ type: 'concede', team: state.fight.teams[state.team] });
  expect(() => exportCharacter(quest, state, enemy.id)).toThrow(RangeError);
});

describe('after two members with stats of their own change places', () => {
  const monsters = [
    { id: 'boss', stats: { maxHealth: 500 } },
    { id: 'rat', stats: { maxHealth: 5 } },
  ];
  const [before, after] = [monsters, monsters.toReversed()].map(
    (list) => scenario('', { heroes: ['Rolf'], monsters: list }).game,
  );

  it('an export keeps its own', () => {
    const boss = { ...before.exportCharacter('boss'), id: 'ally' };
    expect(enter({ game: after }, boss).character('ally').maxHealth).toBe(500);
  });
});
