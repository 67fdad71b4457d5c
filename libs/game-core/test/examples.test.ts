import { load, read } from './support/rules.js';
import { Fight } from './support/scenario.js';

const HARDY = { maxHealth: 100_000 };

/** One member against another, each called by its class. */
function duel(ruleset, first, second, seed = 1) {
  const teams = [first, second].map((member, i) => ({
    team: `team${i}`,
    members: [member].flat(),
  }));
  const fight = new Fight(ruleset, { teams, seed });
  /** Everyone else waits until it is this character's turn. */
  const on = (id) => {
    while (fight.whoseTurn() !== id) fight.wait(fight.whoseTurn());
    return id;
  };
  return { fight, on };
}

describe('d20', () => {
  const d20 = load(read('examples/d20.yaml'));
  const wizard = { class: 'wizard', level: 3 };

  it('rolls initiative once', () => {
    const orders = [1, 2, 3, 4, 5].map((seed) => {
      const fight = new Fight(d20, { encounter: 'ambush', seed });
      const { order } = fight.game.view();
      fight.wait(...order, ...order, ...order);
      expect(fight.game.view()).toMatchObject({ round: 4, order });
      return order.join();
    });
    expect(new Set(orders).size).toBeGreaterThan(1);
  });

  it('spends spell slots until none is left', () => {
    const { fight, on } = duel(d20, wizard, { class: 'goblin', stats: HARDY });
    fight.act(on('wizard'), 'flameWave');
    fight.act(on('wizard'), 'flameWave');
    expect(fight.refusal(on('wizard'), 'flameWave').message).toBe(
      'Flame Wave costs 1 Spell Slots, and Wizard has 0',
    );
  });

  it('halves one roll of damage for each target that saves', () => {
    const goblins = Array.from({ length: 20 }, (_, i) => ({ class: 'goblin', id: `g${i}` }));
    const { fight, on } = duel(d20, wizard, goblins);
    fight.act(on('wizard'), 'flameWave');
    const amounts = fight.all('damaged').map(({ amount }) => amount);
    const full = Math.max(...amounts);
    expect(new Set(amounts)).toEqual(new Set([full, Math.floor(full / 2)]));
  });

  it('keeps a spell up only while its caster concentrates', () => {
    const { fight, on } = duel(
      d20,
      { ...wizard, stats: { ...HARDY, armour: 0 } },
      { class: 'goblin' },
    );
    fight.act(on('wizard'), 'glimmer', 'goblin');
    while (fight.conditions('wizard').includes('concentrating')) {
      expect(fight.conditions('goblin')).toEqual(['outlined']);
      fight.act(on('goblin'), 'swing', 'wizard');
    }
    expect(fight.conditions('goblin')).toEqual([]);
  });

  it("has a bonus action, and a multiattack from the sheet's wight", () => {
    const { fight, on } = duel(d20, { class: 'fighter', stats: HARDY }, { class: 'wight' });
    fight.act(on('fighter'), 'secondWind');
    expect(fight.whoseTurn()).toBe('fighter');
    fight.act(on('wight'), 'rend', 'fighter');
    expect(fight.all('acted').map(({ action }) => action)).toEqual([
      'secondWind',
      'rend',
      'claw',
      'claw',
    ]);
  });
});

describe('console-rpg', () => {
  const rpg = load(read('examples/console-rpg.yaml'));

  it('gives the boss a second phase, and no third', () => {
    const { fight } = duel(
      rpg,
      { class: 'monk', stats: { attack: 100_000 }, pools: { focus: 100 } },
      { class: 'king' },
    );
    fight.act('monk', 'fight', 'king');
    fight.wait('king');
    expect(fight.who('king')).toMatchObject({ health: 550, conditions: [{ key: 'trueForm' }] });
    fight.act('monk', 'flurry');
    fight.act('king', 'ruin');
    expect(fight.outcome()).toEqual({ winner: 'team0' });
  });

  it('counters a blow once, and builds focus by it', () => {
    const { fight } = duel(rpg, { class: 'monk' }, { class: 'bat' });
    fight.wait('monk');
    fight.act('bat', 'drain', 'monk');
    expect(fight.all('damaged').map(({ cause }) => cause.key)).toEqual(['drain', 'counter']);
    expect(fight.pool('monk', 'focus')).toBe(10);
  });

  it('has the knight cover the wounded before a faster bat strikes, and the king summon', () => {
    const { fight } = duel(
      rpg,
      [{ class: 'priestess', level: 2, health: 10 }, { class: 'knight' }],
      [{ class: 'bat' }, { class: 'king' }],
    );
    fight.act('priestess', 'barrier', 'knight');
    fight.act('knight', 'guard');
    fight.act('bat', 'drain', 'priestess');
    fight.act('king', 'swarm');
    expect([
      fight.health('priestess'),
      fight.last('covered').character,
      fight.who('bat#1').team,
    ]).toEqual([10, 'knight', 'team1']);
  });
});

describe('elemental-duel', () => {
  const elements = load(read('examples/elemental-duel.yaml'));
  function exchange(style, move, against, reply) {
    const teams = [
      { team: 'a', members: [{ class: 'fox', style }] },
      { team: 'b', members: [{ class: 'toad', style: against }] },
    ];
    const fight = new Fight(elements, { teams, seed: 1 });
    fight.act('fox', move, 'toad');
    fight.act('toad', reply, reply === 'wait' ? undefined : 'fox');
    return fight;
  }

  it.each([
    ['fire', 'flare', 'leaf', 'water'],
    ['leaf', 'bramble', 'water', 'fire'],
    ['water', 'torrent', 'fire', 'leaf'],
  ])('makes %s, with %s, strong against %s and weak against %s', (style, move, prey, match) => {
    const multiplier = (against) => {
      const fight = exchange(style, move, against, 'wait');
      const [{ base, steps }] = fight.all('damaged');
      return steps[0].amount / base;
    };
    expect(multiplier(prey)).toBeCloseTo(1.5);
    expect(multiplier(match)).toBeCloseTo(0.6);
  });

  it('has a reserve take the blow that was meant for who retreats', () => {
    const fight = new Fight(elements, { encounter: 'pond' });
    fight.act('Cinder', 'retreat', 'Stilt');
    fight.act('Bulrush', 'torrent', 'Cinder');
    expect(fight.last('damaged').character).toBe('Stilt');
  });

  it('feeds a seed to whoever planted it', () => {
    const fight = exchange('leaf', 'bramble', 'water', 'torrent');
    fight.act('fox', 'wait');
    fight.act('toad', 'wait');
    expect(fight.last('healed')).toMatchObject({ character: 'fox', amount: 3 });
  });
});
