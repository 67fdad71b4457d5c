import { legalActions, restoreState, view } from '../../src/index.js';
import { problemsIn } from '../support/rules.js';
import { scenario, types, WAYS } from '../support/scenario.js';

const TEAMS = { heroes: ['Rolf', 'Una', 'Kit'], monsters: ['Snik'] };
const ACTIONS = `
  actions:
    retreat: { target: reserve, effects: [{ swap: true }] }
    sweep: { area: all, effects: [{ damage: 5 }] }
    tend: { target: reserve, effects: [{ heal: 5 }] }
    raise: { target: reserve, effects: [{ revive: 9 }] }
    drill: { target: self, effects: [{ damage: 10 * count(reserves), to: reserves }] }
    feint: { effects: [{ damage: 1 }, { use: retreat }, { heal: 2, to: user }] }
    curse: { target: anyone, effects: [{ apply: sore }] }
  conditions:
    sore: { duration: 2, triggers: { roundEnd: [{ damage: 7 }] } }`;
const fightWith = (turns = 'active: 1', more = '', teams = TEAMS, encounter = {}) =>
  scenario(`\n  turns: { ${turns} }${ACTIONS}${more}`, teams, encounter);
const positions = (fight) => fight.game.view().characters.map(({ position }) => position);

it('keeps reserves out of the turns and out of reach', () => {
  const fight = fightWith();
  expect(positions(fight)).toEqual(['field', 'reserve', 'reserve', 'field']);
  expect(fight.game.view().order).toEqual(['Rolf', 'Snik']);
  fight.act('Rolf', 'drill');
  expect(fight.refusal('Snik', 'hit', 'Una').code).toBe('INVALID_TARGET');
  fight.act('Snik', 'sweep');
  fight.act('Rolf', 'tend', 'Kit');
  expect(fight.health('Rolf', 'Una', 'Kit')).toEqual([95, 80, 85]);
});

it('stops the clocks and the triggers of one who is swapped out', () => {
  const fight = fightWith();
  fight.wait('Rolf');
  fight.act('Snik', 'curse', 'Rolf');
  fight.act('Rolf', 'retreat', 'Kit');
  fight.wait('Snik', 'Kit', 'Snik', 'Kit', 'Snik');
  expect([fight.health('Rolf'), fight.condition('Rolf', 'sore').turns]).toEqual([93, 1]);
});

it('ends a blow with a swap', () => {
  const fight = fightWith('active: 1', '', {
    heroes: [{ id: 'Rolf', health: 5 }, 'Una'],
    monsters: ['Snik'],
  });
  fight.act('Rolf', 'feint', 'Snik');
  expect([positions(fight), fight.health('Rolf')]).toEqual([['reserve', 'field', 'field'], 7]);
});

describe.each(WAYS)('under %s', (way) => {
  const fightOf = (conditions, Rolf, Snik = []) =>
    fightWith(`active: 1, ${way}`, `\n    ${conditions}`, {
      heroes: [{ id: 'Rolf', conditions: Rolf }, 'Una'],
      monsters: [{ id: 'Snik', conditions: Snik }],
    });

  it('the answer to a blow that ends with a swap lands on who struck', () => {
    const fight = fightOf(
      'spiny: { triggers: { struck: [{ damage: 9, to: target }] } }',
      [],
      ['spiny'],
    );
    fight.act('Rolf', 'feint', 'Snik');
    fight.hit('Snik', fight.game.view().choosesFirst ? 'Rolf' : 'Una', 30);
    expect(fight.health('Rolf', 'Una')).toEqual([93, 70]);
  });

  it('a condition that comes in the turn of a swap has its duration, and no more', () => {
    const fight = fightOf('rash: { triggers: { turnStart: [{ apply: sore }] } }', ['rash']);
    fight.act('Rolf', 'retreat', 'Una');
    fight.wait('Snik');
    expect(fight.condition('Rolf', 'sore').turns).toBe(2);
  });

  it('a summon stays while its summoner is in reserve, and goes if it falls there', () => {
    const fight = fightOf(
      'call: { triggers: { battleStart: [{ summon: fighter, endsWith: summoner }] } }',
      [{ condition: 'call' }],
    );
    fight.act('Rolf', 'retreat', 'Una');
    fight.wait('Snik', 'fighter#1');
    expect(fight.who('fighter#1').position).toBe('field');
    while (fight.health('Rolf') > 0)
      fight.act(fight.whoseTurn(), fight.whoseTurn() === 'Una' ? 'drill' : 'wait');
    expect(fight.who('fighter#1').position).toBe('gone');
  });
});

it('gives back to a member in reserve what a condition lent it by name', () => {
  const lend = (maxHealth) => [{ change: { maxHealth }, to: 'Rolf' }];
  const conditions = { bond: { duration: 1, triggers: { battleStart: lend(5), ended: lend(-5) } } };
  const teams = { ...TEAMS, monsters: [{ id: 'Snik', conditions: ['bond'] }] };
  const fight = fightWith('active: 1', '', teams, { conditions });
  fight.act('Rolf', 'retreat', 'Una');
  expect(fight.who('Rolf').maxHealth).toBe(105);
  fight.wait('Snik');
  expect(fight.who('Rolf').maxHealth).toBe(100);
});

it('asks who replaces the fallen, through a save too, but not where there is one to choose', () => {
  const fight = fightWith();
  fight.wait('Rolf');
  fight.hit('Snik', 'Rolf', 100);
  const { ruleset, state } = fight.game;
  const restored = restoreState(ruleset, JSON.parse(JSON.stringify(state)));
  expect(view(ruleset, restored)).toMatchObject({ turn: 'Rolf', replacing: true });
  expect(
    legalActions(ruleset, restored).map(({ action, target }) => `${action} ${target}`),
  ).toEqual(['sendIn Una', 'sendIn Kit', 'wait undefined']);
  expect(fight.refusal('Rolf', 'hit', 'Snik').message).toContain('`sendIn` on one of: Una, Kit');
  expect(fight.refusal('Rolf', 'sendIn', 'Snik').code).toBe('INVALID_TARGET');
  fight.act('Rolf', 'sendIn', 'Kit');
  expect(fight.action('raise').targets).toEqual(['Rolf']);
  fight.wait('Kit');
  expect(types(fight.hit('Snik', 'Kit', 100))).toContain('swapped');
  expect([fight.whoseTurn(), fight.round()]).toEqual(['Una', 3]);
});

it('replaces one who falls as a round ends in time for the next', () => {
  const fight = fightWith('active: 1', '', {
    ...TEAMS,
    heroes: [{ id: 'Rolf', health: 7 }, 'Una', 'Kit'],
  });
  fight.act('Rolf', 'curse', 'Rolf');
  fight.wait('Snik');
  fight.act('Rolf', 'sendIn', 'Una');
  expect([fight.whoseTurn(), fight.round(), fight.all('damaged').length]).toEqual(['Una', 2, 1]);
});

it('loses with nobody on the field, where nobody is replaced', () => {
  const fight = fightWith('active: 1, replace: false');
  fight.wait('Rolf');
  fight.hit('Snik', 'Rolf', 100);
  expect(fight.outcome()).toEqual({ winner: 'monsters' });
});

it("takes an encounter's own number for a team, and benches a referee's newcomer", () => {
  const fight = fightWith('active: 1', '', TEAMS, { active: { heroes: 2 } });
  fight.game.play({ type: 'add', class: 'fighter', id: 'Grub', team: 'monsters' });
  expect(positions(fight)).toEqual(['field', 'field', 'reserve', 'field', 'reserve']);
});

describe('where all choose first', () => {
  const FIRST = 'choose: first, active: 2';
  const FOUR = { heroes: ['Rolf', 'Una', 'Kit', 'Max'], monsters: ['Snik', 'Grub'] };

  it('keeps a swap secret, and lands a blow on who took the place', () => {
    const fight = fightWith(FIRST, '', FOUR);
    expect(types(fight.act('Rolf', 'retreat', 'Max'))).toEqual(['chose']);
    expect(fight.game.view({ teams: ['monsters'] }).choices).toEqual([]);
    fight.wait('Una');
    fight.hit('Snik', 'Rolf');
    fight.hit('Grub', 'Rolf');
    expect(fight.health('Rolf', 'Una', 'Max')).toEqual([100, 100, 80]);
  });

  it('breaks the round off for a replacement, and keeps the other moves secret meanwhile', () => {
    const fight = fightWith(FIRST, '', FOUR);
    fight.wait('Rolf', 'Una');
    fight.hit('Snik', 'Rolf', 100);
    fight.hit('Grub', 'Rolf', 30);
    expect(fight.game.view({ teams: ['heroes'] })).toMatchObject({
      replacing: true,
      round: 1,
      choices: [],
    });
    fight.act('Rolf', 'sendIn', 'Max');
    expect([fight.health('Una', 'Max'), fight.round()]).toEqual([[100, 70], 2]);
  });
});

it('fires `entered` for each way of coming on, and `battleEnd` for the field', () => {
  const fight = fightWith(
    'active: 1',
    `
    call: { triggers: { turnEnd: [{ summon: fighter }, { enter: Grub }, { remove: call }] } }
  everyone: { triggers: { entered: [{ say: in }], battleEnd: [{ say: out }] } }`,
    {
      heroes: ['Rolf', 'Una'],
      monsters: [
        { id: 'Snik', conditions: ['call'] },
        { id: 'Grub', arrives: 'later' },
      ],
    },
  );
  fight.act('Rolf', 'retreat', 'Una');
  fight.wait('Snik');
  fight.game.play({ type: 'concede', team: 'heroes' });
  expect(fight.all('said').map(({ speakerId, words }) => `${speakerId} ${words}`)).toEqual([
    ...['Rolf in', 'Snik in', 'Una in', 'fighter#1 in', 'Grub in'],
    ...['Una out', 'Snik out', 'Grub out', 'fighter#1 out'],
  ]);
});

it('dismisses a summon when its time is up, or its summoner falls', () => {
  const fight = scenario(
    `
    actions:
      brief: { target: self, effects: [{ summon: fighter, duration: 1 }] }
      bound: { target: self, effects: [{ summon: fighter, endsWith: summoner }] }`,
  );
  fight.act('Rolf', 'brief');
  fight.act('Snik', 'bound');
  fight.wait('Rolf', 'Snik', 'fighter#1');
  expect(fight.who('fighter#1').position).toBe('gone');
  fight.wait('fighter#2');
  fight.hit('Rolf', 'Snik', 100);
  expect([fight.who('fighter#2').position, fight.outcome()]).toEqual([
    'gone',
    { winner: 'heroes' },
  ]);
});

it('ends endless swaps in a fault', () =>
  expect(() =>
    fightWith(
      'active: 1',
      '\n  everyone: { triggers: { entered: [{ swap: true, to: reserves }] } }',
      {
        heroes: ['Rolf', 'Una'],
        monsters: ['Snik'],
      },
    ),
  ).toThrow(/feed each other: everyone.triggers.entered/));

it.each([
  ['actions: { a: { effects: [{ swap: true }] } }', 'Give the action `target: reserve`'],
  ['turns: free\nactions: { a: { target: reserve, effects: [] } }', 'needs a fight with rounds'],
  ['turns: { active: 0 }', 'active must be'],
])('refuses %s', (rules, mend) =>
  expect(problemsIn(rules)).toEqual([expect.stringContaining(mend)]),
);
