import { legalActions, play, rulesets } from '@turnwright/game-core';
import fc from 'fast-check';
import { botNames, chooseMove } from '../src/index.js';
import { arena, compiled, opening } from './rules.js';

function choice(rules: ReturnType<typeof compiled>, bot: string, seed = 1) {
  const result = chooseMove(rules, opening(rules), { bot, seed });
  if (!result.ok) throw new Error(JSON.stringify(result));
  return [result.move.action, result.move.target].filter(Boolean).join(' ');
}

const hit = (damage: number | string) => ({ effects: [{ damage }] });
const brute = (id: string, more = {}) => ({ id, class: 'brute', ...more });

describe('random', () => {
  it('draws evenly among the pairs of action and target', () => {
    const rules = arena(
      { jab: hit(1), blast: { area: 'all', ...hit(1) } },
      { foes: [brute('b'), brute('c')] },
    );
    const picks = Array.from({ length: 1500 }, (_, seed) => choice(rules, 'random', seed));
    for (const pair of ['jab b', 'jab c', 'blast'])
      expect(picks.filter((pick) => pick === pair).length / 1500).toBeCloseTo(1 / 3, 1);
  });

  it('waits only when it must', () => {
    expect(choice(arena({ dear: { cost: 101, ...hit(1) } }), 'random')).toBe('wait');
  });
});

describe('greedy', () => {
  const mend = { target: 'ally', effects: [{ heal: 40 }] };
  const conditions = {
    stunned: { duration: 1, skipsTurn: true },
    poisoned: { duration: 3, triggers: { turnStart: [{ damage: 10 }] } },
    strong: { duration: 3, multiply: { punch: 3 } },
  };

  it('never heals the unhurt, even with nothing else to do', () => {
    expect(choice(arena({ mend }), 'greedy')).toBe('wait');
  });

  it('heals the badly hurt', () => {
    expect(
      choice(arena({ jab: hit(10), mend }, { allies: [brute('ally', { health: 20 })] }), 'greedy'),
    ).toBe('mend ally');
  });

  it('finishes the weak', () => {
    expect(
      choice(arena({ jab: hit(10) }, { foes: [brute('b'), brute('c', { health: 8 })] }), 'greedy'),
    ).toBe('jab c');
  });

  it('weighs a blow by its chance to hit', () => {
    const rules = arena({ wild: { hit: 'd20 > 16', ...hit(30) }, sure: hit(15) });
    expect([1, 2, 3, 4].map((seed) => choice(rules, 'greedy', seed))).toEqual(
      Array(4).fill('sure b'),
    );
  });

  it.each([
    [50, 'stun c'],
    [5, 'jab b'],
  ])('values a stun at the blow that it prevents: against %d, %s', (punch, expected) => {
    const foes = [
      brute('b', { stats: { punch: 1 }, health: 90 }),
      brute('c', { stats: { punch } }),
    ];
    expect(
      choice(
        arena({ jab: hit(15), stun: { effects: [{ apply: 'stunned' }] } }, { foes, conditions }),
        'greedy',
      ),
    ).toBe(expected);
  });

  it.each([
    [[], 'poison b'],
    [['poisoned'], 'jab b'],
  ])('values a poison at its ticks: on a foe with %j, %s', (has, expected) => {
    const more = { foes: [brute('b', { conditions: has })], conditions };
    expect(
      choice(arena({ jab: hit(15), poison: { effects: [{ apply: 'poisoned' }] } }, more), 'greedy'),
    ).toBe(expected);
  });

  it('strengthens an ally, and not an enemy', () => {
    const actions = { jab: hit(5), bless: { target: 'anyone', effects: [{ apply: 'strong' }] } };
    expect(choice(arena(actions, { allies: [brute('ally')], conditions }), 'greedy')).toBe(
      'bless ally',
    );
  });

  it('values a guard that lasts until its next turn', () => {
    const actions = { jab: hit(5), guard: { target: 'self', effects: [{ apply: 'safe' }] } };
    const safe = { duration: 1, clock: 'source', takes: { physical: 0 } };
    expect(
      choice(
        arena(actions, { foes: [brute('b', { stats: { punch: 50 } })], conditions: { safe } }),
        'greedy',
      ),
    ).toBe('guard');
  });

  it('weighs each side of a gamble', () => {
    const gamble = {
      effects: [{ if: 'chance(0.4)', then: [{ apply: 'stunned' }], else: [{ apply: 'strong' }] }],
    };
    const rules = arena({ jab: hit(1), gamble }, { conditions });
    expect([1, 2, 3, 4, 5, 6].map((seed) => choice(rules, 'greedy', seed))).toEqual(
      Array(6).fill('jab b'),
    );
  });

  it('prefers a revival to a blow of the same size', () => {
    const actions = { jab: hit(30), raise: { target: 'fallenAlly', effects: [{ revive: 30 }] } };
    expect(choice(arena(actions, { allies: [brute('ally', { health: 0 })] }), 'greedy')).toBe(
      'raise ally',
    );
  });
});

describe('tactics', () => {
  function withTactics(tactics: object[], strategies = {}) {
    const { definition } = arena(
      { jab: hit(10), slam: hit(20) },
      { foes: [brute('b'), brute('c', { health: 60 }), brute('d', { health: 60 })] },
    );
    return compiled({
      ...definition,
      strategies,
      classes: { ...definition.classes, hero: { ...definition.classes!.hero, tactics } },
    });
  }

  it('plays the first entry that has a target left, and picks the highest', () => {
    const tactics = [
      { use: 'slam', if: 'target.health < 10' },
      { use: 'jab', pick: '-target.health' },
      { use: 'slam' },
    ];
    expect(choice(withTactics(tactics), 'tactics')).toBe('jab c');
  });

  it('waits when told to, and is greedy where no entry applies', () => {
    expect(choice(withTactics([{ use: 'wait', if: 'game.round == 1' }]), 'tactics')).toBe('wait');
    expect(choice(withTactics([{ use: 'wait', if: 'game.round == 2' }]), 'tactics')).toBe('slam c');
  });

  it("plays a named strategy before the class's tactics", () => {
    const rules = withTactics([{ use: 'slam' }], {
      gentle: [{ use: 'jab' }],
      picky: [{ use: 'jab', if: false }],
    });
    expect([choice(rules, 'gentle'), choice(rules, 'picky')]).toEqual(['jab b', 'slam b']);
    expect(botNames(rules, 'duel')).toEqual([
      'random',
      'careless',
      'greedy',
      'tactics',
      'search',
      'gentle',
      'picky',
    ]);
  });
});

it('search sees past the best first blow', () => {
  const rules = arena(
    { burst: { cost: 100, ...hit(60) }, steady: { cost: 25, ...hit(25) } },
    { foes: [brute('b', { stats: { punch: 20 } })] },
  );
  expect([choice(rules, 'greedy'), choice(rules, 'search')]).toEqual(['burst b', 'steady b']);
});

it("every bot makes legal moves, changes nothing, and chooses the same whatever the game's rolls will be", () => {
  const { adventure } = rulesets;
  const setting = fc.record({
    encounter: fc.constantFrom(...adventure.encounters.keys()),
    bot: fc.constantFrom(...botNames(adventure)),
    seed: fc.nat(),
  });
  fc.assert(
    fc.property(setting, ({ encounter, bot, seed }) => {
      let state = opening(adventure, encounter, seed);
      for (let moves = 0; moves < 5 && !state.outcome; moves++) {
        const before = JSON.stringify(state);
        const { move } = chooseMove(adventure, state, { bot, seed }) as { move: never };
        expect(JSON.stringify(state)).toBe(before);
        expect(legalActions(adventure, state)).toContainEqual(move);
        expect(chooseMove(adventure, { ...state, random: [1, 2, 3, 4] }, { bot, seed })).toEqual({
          ok: true,
          move,
        });
        ({ state } = play(adventure, state, { type: 'act', ...(move as object) } as never) as {
          state: typeof state;
        });
      }
    }),
    { seed: 1, numRuns: 24 },
  );
});

it('refuses an unknown bot, and a game with nobody to act', () => {
  const state = opening(rulesets.adventure, 'lesson');
  expect(chooseMove(rulesets.adventure, state, { bot: 'clever' })).toMatchObject({
    refusal: { code: 'INVALID_ARGUMENT' },
  });
  expect(chooseMove(rulesets.adventure, { ...state, outcome: { winner: null } })).toMatchObject({
    refusal: { code: 'GAME_OVER' },
  });
});
