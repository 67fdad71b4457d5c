import { problemsIn } from '../support/rules.js';
import { PARTY, scenario } from '../support/scenario.js';

const LAIR = {
  heroes: ['Rolf', 'Una'],
  monsters: ['boss', { id: 'imp', count: 2, arrives: 'later' }],
};
const said = (fight) => fight.all('said').map(({ speaker, words }) => `${speaker}: ${words}`);

it('runs once, and keeps a latecomer a secret until then', () => {
  const effects = [{ say: 'Down to {{ boss.health }}, {{ Rolf }}!', to: 'boss' }, { enter: 'imp' }];
  const fight = scenario('', LAIR, {
    events: [{ at: 'turnEnd', if: 'boss.health <= 50', once: true, effects }],
  });
  expect(JSON.stringify([fight.events, fight.game.view()])).not.toContain('imp1');
  fight.hit('Rolf', 'boss', 60);
  fight.wait('Una', 'boss');
  expect(said(fight)).toEqual(['Boss: Down to 40, Rolf!']);
  expect(fight.game.view().order).toEqual(['Rolf', 'Una', 'boss', 'imp1', 'imp2']);
});

it('does not keep a team in the game for a latecomer', () => {
  const fight = scenario('', LAIR);
  fight.hit('Rolf', 'boss', 100);
  expect(fight.outcome()).toEqual({ winner: 'heroes' });
});

it("comes after each moment's triggers", () => {
  const moments = ['battleStart', 'roundStart', 'turnEnd', 'roundEnd'];
  const triggers = Object.fromEntries(moments.map((at) => [at, [{ say: at }]]));
  const fight = scenario(
    JSON.stringify({ turns: { maxRounds: 1 }, conditions: { chatty: { triggers } } }),
    { heroes: ['Rolf'], monsters: [{ id: 'Snik', conditions: ['chatty'] }] },
    {
      events: moments.map((at) => ({
        at,
        if: at !== 'turnEnd' || 'Rolf.health < 100',
        effects: [{ say: at }],
      })),
    },
  );
  fight.wait('Rolf');
  fight.hit('Snik', 'Rolf');
  expect(said(fight)).toEqual(moments.flatMap((at) => [`Snik: ${at}`, `null: ${at}`]));
});

it('reaches each of a team, but speaks, summons and fills a shared pool once', () => {
  const effects = [
    { damage: 'user.health / 4', to: 'heroes' },
    {
      if: true,
      then: [
        { say: 'Ha', to: 'monsters' },
        { summon: 'fighter', to: 'monsters' },
        { gain: { gold: 2 }, to: 'heroes' },
      ],
    },
  ];
  const fight = scenario('pools: { gold: { max: 9, start: 0, shared: true } }', PARTY, {
    events: [{ at: 'battleStart', effects }],
  });
  expect(fight.health('Rolf', 'Una', 'Snik')).toEqual([75, 75, 100]);
  expect([
    said(fight).length,
    fight.game.view().characters.length,
    fight.pool('Una', 'gold'),
  ]).toEqual([1, 5, 2]);
});

describe('fleeing', () => {
  const RULES = `
    actions:
      slip: { target: self, effects: [{ flee: user }] }
      rout: { target: self, effects: [{ flee: team }] }
      scare: { effects: [{ flee: user, to: target }] }`;

  it('takes one out alive, and the rest fight on', () => {
    const fight = scenario(RULES, PARTY);
    fight.act('Rolf', 'slip');
    fight.act('Una', 'scare', 'Snik');
    expect(fight.refusal('Grub', 'hit', 'Rolf').code).toBe('INVALID_TARGET');
    fight.hit('Grub', 'Una', 100);
    expect([fight.health('Rolf'), fight.outcome()]).toEqual([
      100,
      { winner: 'monsters', fled: ['heroes'] },
    ]);
  });

  it('takes the reserves along, and wins nothing', () => {
    const fight = scenario(RULES, PARTY, { active: 1, wins: { heroes: 'not fielded(Rolf)' } });
    fight.act('Rolf', 'rout');
    expect([fight.who('Una').position, fight.outcome()]).toEqual([
      'fled',
      { winner: 'monsters', fled: ['heroes'] },
    ]);
  });

  it('leaves a place for a reserve', () => {
    const fight = scenario(RULES, PARTY, { active: 1 });
    fight.act('Rolf', 'slip');
    expect(['Rolf', 'Una'].map((id) => fight.who(id).position)).toEqual(['fled', 'field']);
  });
});

const withEvent = (effect, late = '') => `
  classes: { a: {} }
  encounters:
    e:
      teams: { us: [{ class: a }], them: [{ class: a, id: b }${late}] }
      events: [{ at: turnEnd, effects: [${effect}] }]`;

it.each([
  [withEvent('{ damage: 1 }'), "Add `to`, with a member's id or a team: us, them"],
  [withEvent('{ damage: 1, to: thme }'), "'them'"],
  [withEvent('{ enter: b }'), 'only a member with `arrives: later` can enter'],
  [withEvent('{ enter: gaurd }', ', { class: a, id: guard, arrives: later }'), "'guard'"],
  ['turns: free\nactions: { a: { effects: [{ flee: user }] } }', 'needs a fight with rounds'],
])('refuses %s', (rules, mend) =>
  expect(problemsIn(rules)).toEqual([expect.stringContaining(mend)]),
);
