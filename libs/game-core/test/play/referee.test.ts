import { Trek } from '../campaign/trek.js';
import { problemsIn } from '../support/rules.js';
import { PARTY, scenario } from '../support/scenario.js';

const WEATHER = `
  variables: { rain: false, hits: 0 }
  conditions: { soaked: {} }
  actions:
    spark:
      effects: [{ damage: 'if(story.rain, 30, 10) + story.hits' }, { remember: { hits: story.hits + 1 } }]`;

const run = (fight, effects, more = {}) => fight.game.play({ type: 'effects', effects, ...more });

describe('variables', () => {
  it('are set by an action, and from outside', () => {
    const fight = scenario(WEATHER);
    fight.act('Rolf', 'spark', 'Snik');
    run(fight, [{ remember: { rain: true } }]);
    fight.act('Snik', 'spark', 'Rolf');
    expect(fight.health('Snik', 'Rolf')).toEqual([90, 69]);
  });

  it("are set once by a step, go into a campaign's fights, and come back out", () => {
    const trek = new Trek(
      `
      party: [{ id: una, class: hero }, { id: bo, class: hero }]
      steps:
        - { effects: [{ remember: { n: story.n + 1 } }] }
        - { fight: alley }
        - { effects: [{ gain: { gold: story.n } }] }`,
      {},
      '{ variables: { n: 0 }, actions: { stab: { effects: [{ remember: { n: story.n * 10 } }] } } }',
    );
    trek.fight();
    expect(trek.pool('una', 'gold')).toBe(15);
  });

  it.each([
    ['{ damage: story.rian }', "unknown variable 'rian'. Did you mean 'rain'?"],
    ['{ remember: { rain: 2 } }', 'expected a test'],
    ['{ remember: { rain: true }, to: target }', 'a variable belongs to the game'],
  ])('refuse %s', (effect, message) => {
    const rules = `variables: { rain: false }\nactions: { a: { effects: [${effect}] } }`;
    expect(problemsIn(rules)).toEqual([expect.stringContaining(message)]);
  });
});

describe('the command `effects`', () => {
  it('runs for everyone, for a team, or for one id, and takes no turn', () => {
    const fight = scenario(WEATHER, PARTY);
    run(fight, [{ damage: 1 }]);
    run(fight, [{ damage: 10 }], { team: 'monsters' });
    run(fight, [
      { damage: 'user.health / 3', to: 'Una' },
      { apply: 'soaked', to: 'Una' },
    ]);
    expect(fight.health('Rolf', 'Una', 'Snik', 'Grub')).toEqual([99, 66, 89, 89]);
    expect([fight.conditions('Una'), fight.whoseTurn()]).toEqual([['soaked'], 'Rolf']);
  });

  it('moves on from one whom it fells, and can end the fight', () => {
    const fight = scenario(WEATHER, PARTY);
    run(fight, [{ damage: 100, to: 'Rolf' }]);
    expect(fight.whoseTurn()).toBe('Una');
    run(fight, [{ damage: 100 }], { team: 'monsters' });
    expect(fight.outcome()).toEqual({ winner: 'heroes' });
  });

  it("knows the encounter's own conditions", () => {
    const fight = scenario(WEATHER, PARTY, { conditions: { dazed: {}, lit: {} } });
    run(fight, [{ apply: 'lit', to: 'Grub' }]);
    expect(fight.conditions('Grub')).toEqual(['lit']);
  });

  it.each([
    [
      [{ apply: 'soakd' }],
      {},
      "effects.0.apply: unknown condition 'soakd'. Did you mean 'soaked'?",
    ],
    [[{ damge: 1 }], {}, "effects.0.damge: unknown key 'damge'"],
    [{ damage: 1 }, {}, 'effects: expected a list'],
    [[{ damage: 1 }], { team: 'monster' }, "unknown team 'monster'"],
    [[{ damage: 1 }], { to: 'Rolf' }, "unknown key 'to'"],
  ])('refuses %j %j', (effects, more, message) => {
    expect(run(scenario(WEATHER), effects, more).refusal.message).toContain(message);
  });

  it.each([
    [{ summon: 'hero' }, 'effects.0.summon'],
    [{ if: true, then: [{ summon: 'hero' }] }, 'effects.0.then.0.summon'],
    [{ if: false, then: [], else: [{ summon: 'hero' }] }, 'effects.0.else.0.summon'],
  ])('refuses the summon in %j', (effect, path) => {
    expect(run(scenario(WEATHER), [effect]).refusal.message).toBe(
      `${path}: only an action or a trigger can summon. In a single fight, send \`add\``,
    );
  });

  describe('with an effect for one side', () => {
    const PURSE = `${WEATHER}\n  pools: { gold: { max: 9, start: 0, shared: true } }`;

    it.each([
      [{ damage: 1, to: 'enemies' }, 'effects.0.to: whose enemies?'],
      [{ if: true, then: [{ heal: 1, to: 'allies' }] }, 'effects.0.then.0.to: whose allies?'],
      [{ gain: { gold: 1 } }, 'effects.0.gain.gold: each team has its own.'],
    ])('asks for the team of %j', (effect, problem) => {
      expect(run(scenario(PURSE, PARTY), [effect]).refusal.message).toBe(
        `${problem} Give the command a \`team\`: heroes, monsters`,
      );
    });

    it('takes the side from `team`, or from an id', () => {
      const fight = scenario(PURSE, PARTY);
      run(fight, [{ damage: 1, to: 'enemies' }], { team: 'heroes' });
      run(fight, [{ if: true, to: 'Snik', then: [{ damage: 10, to: 'enemies' }] }]);
      expect(fight.health('Rolf', 'Una', 'Snik', 'Grub')).toEqual([90, 90, 99, 99]);
      run(fight, [{ gain: { gold: 2 }, to: 'Una' }]);
      expect(fight.game.exportCharacter('Rolf').pools.gold).toBe(2);
    });
  });

  it('refuses a slip, as a rules file does', () => {
    const { refusal } = run(scenario(WEATHER), [{ damage: '5-10' }]);
    expect(refusal.message).toMatch(/^effects\.0\.damage: .*between\(5, 10\)/);
  });

  it.each([[[null]], [[{ if: true, then: 3 }]], [[{ gain: null }]], [[{ gain: 3 }]], [undefined]])(
    'refuses the shape of %j',
    (effects) => {
      const fight = scenario('pools: { gold: { max: 9, shared: true } }');
      expect(run(fight, effects).refusal.code).toBe('INVALID_ARGUMENT');
    },
  );

  it('reaches the party on the road and in a fight', () => {
    const trek = new Trek('steps: [{ fight: alley }]');
    trek.send('effects', { effects: [{ gain: { gold: 3, mana: -5 } }] });
    trek.send('proceed');
    trek.send('effects', { effects: [{ damage: 5 }], team: 'party' });
    trek.send('effects', { effects: [{ damage: 1, to: 'thug' }] });
    expect(trek.view.stage).toBe('won');
    expect([trek.who('una').health, trek.who('una').mana, trek.pool('una', 'gold')]).toEqual([
      95, 15, 8,
    ]);
  });
});
