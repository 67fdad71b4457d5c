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
    expect(fight.refusal(on('wizard'), 'flameWave').message).toBe('No spell slots are left');
  });

  it('halves one roll of damage for each target that saves', () => {
    const goblins = Array.from({ length: 20 }, (_, i) => ({ class: 'goblin', id: `g${i}` }));
    const { fight, on } = duel(d20, wizard, goblins);
    fight.act(on('wizard'), 'flameWave');
    const amounts = fight.all('damaged').map(({ amount }) => amount);
    const full = Math.max(...amounts);
    expect(new Set(amounts)).toEqual(new Set([full, Math.floor(full / 2)]));
  });

  it("keeps a blur until the caster's next turn", () => {
    const { fight, on } = duel(d20, [wizard, { class: 'fighter' }], { class: 'goblin' });
    fight.act(on('wizard'), 'blur', 'fighter');
    while (fight.whoseTurn() !== 'wizard') {
      expect(fight.stat('fighter', 'armour')).toBe(22);
      fight.wait(fight.whoseTurn());
    }
    expect(fight.stat('fighter', 'armour')).toBe(17);
  });
});

describe('console-rpg', () => {
  const rpg = load(read('examples/console-rpg.yaml'));

  it('gives the boss a second phase, and no third', () => {
    const { fight, on } = duel(
      rpg,
      { class: 'monk', stats: { attack: 100_000 } },
      { class: 'king' },
    );
    fight.act(on('monk'), 'fight', 'king');
    expect(fight.who('king')).toMatchObject({ health: 700, conditions: [{ key: 'trueForm' }] });
    on('king');
    expect(fight.action('ruin').refusal).toBeNull();
    fight.act(on('monk'), 'fight', 'king');
    expect(fight.outcome()).toEqual({ winner: 'team0' });
  });

  it('counters a blow once, and lets the blow steal life', () => {
    const { fight, on } = duel(rpg, { class: 'monk', stats: { attack: 200 } }, { class: 'bat' });
    fight.act(on('bat'), 'drain', 'monk');
    const [bite, counter, ...more] = fight.all('damaged');
    expect([counter.character, counter.cause.key, more]).toEqual(['bat', 'monk', []]);
    expect(fight.health('bat')).toBe(260 - counter.amount + Math.round(bite.amount / 2));
  });

  it('draws every blow to the knight who taunts', () => {
    const { fight, on } = duel(rpg, [{ class: 'priestess' }, { class: 'knight' }], {
      class: 'king',
    });
    fight.act(on('knight'), 'provoke');
    expect(fight.refusal(on('king'), 'fight', 'priestess').message).toBe('Must strike the knight');
    expect(fight.action('fight').targets).toEqual(['knight']);
  });

  it('shields with a barrier', () => {
    const { fight, on } = duel(rpg, { class: 'priestess', level: 10 }, { class: 'bat' });
    fight.act(on('priestess'), 'barrier', 'priestess');
    fight.act(on('bat'), 'drain', 'priestess');
    expect(fight.health('priestess')).toBe(250);
  });
});

describe('elemental-duel', () => {
  const elements = load(read('examples/elemental-duel.yaml'));

  it.each([
    ['fire', 'flare', 'leaf', 'water'],
    ['leaf', 'bramble', 'water', 'fire'],
    ['water', 'torrent', 'fire', 'leaf'],
  ])('makes %s, with %s, strong against %s and weak against %s', (style, move, prey, match) => {
    const multiplier = (against) => {
      const { fight, on } = duel(
        elements,
        { class: 'fox', style },
        { class: 'toad', style: against },
      );
      fight.act(on('fox'), move, 'toad');
      const { base, steps } = fight.last('damaged');
      return steps[0].amount / base;
    };
    expect(multiplier(prey)).toBeCloseTo(1.5);
    expect(multiplier(match)).toBeCloseTo(0.6);
  });

  it('shifts to the winning element, and to its move', () => {
    const fight = new Fight(elements, { encounter: 'pond' });
    if (fight.whoseTurn() === 'Puddle') fight.wait('Puddle');
    fight.act('Cinder', 'shift', 'Puddle');
    while (fight.whoseTurn() !== 'Cinder') fight.wait('Puddle');
    expect(fight.game.view().actions.map(({ id }) => id)).toEqual(['tackle', 'bramble', 'shift']);
  });

  it('feeds a seed to whoever planted it', () => {
    const { fight, on } = duel(
      elements,
      { class: 'fox', style: 'leaf' },
      { class: 'toad', style: 'water' },
    );
    fight.act(on('fox'), 'bramble', 'toad');
    fight.act(on('toad'), 'torrent', 'fox');
    expect(fight.last('healed')).toMatchObject({ character: 'fox', amount: 3 });
  });
});
