import { PARTY, scenario } from '../support/scenario.js';

const rules = `
  actions:
    mend: { target: ally, effects: [{ heal: 35 }] }
    raise: { target: fallenAlly, effects: [{ revive: 500 }] }
    bless: { target: self, effects: [{ heal: 5, to: allies }, { revive: 1 }, { heal: -5 }] }`;

it('restores no more than was lost, and says how much', () => {
  const fight = scenario(rules);
  fight.hit('Rolf', 'Snik', 20);
  fight.act('Snik', 'mend', 'Snik');
  expect(fight.last('healed')).toMatchObject({ amount: 20, health: 100 });
});

it('does not heal the fallen, revive the living, or hurt with a negative amount', () => {
  const fight = scenario(rules, PARTY);
  fight.hit('Rolf', 'Grub', 100);
  fight.hit('Una', 'Snik', 50);
  expect(fight.refusal('Snik', 'mend', 'Grub').code).toBe('INVALID_TARGET');
  fight.act('Snik', 'bless');
  expect(fight.health('Snik', 'Grub')).toEqual([55, 0]);
});

it('revives up to the maximum, and lets the revived act from the next round', () => {
  const fight = scenario(rules, PARTY);
  expect(fight.action('raise').refusal.code).toBe('NO_TARGET');
  fight.hit('Rolf', 'Grub', 100);
  fight.wait('Una');
  fight.act('Snik', 'raise', 'Grub');
  expect(fight.last('revived')).toMatchObject({ character: 'Grub', health: 100 });
  expect([fight.round(), fight.whoseTurn()]).toEqual([2, 'Rolf']);
  fight.wait('Rolf', 'Una', 'Snik');
  expect(fight.whoseTurn()).toBe('Grub');
});

it('runs a heal through the healing steps, and then fires `healed`', () => {
  const fight = scenario(
    `
    healing: [{ skill: amount * user.level }, { cursed: "if(is('holy'), amount / 2, amount)" }]
    everyone: { triggers: { healed: [{ damage: amount, to: target }] } }
    actions: { mend: { target: ally, tags: [holy], effects: [{ heal: 10 }, { heal: 10 }, { heal: 10 }] } }`,
    {
      heroes: [
        { id: 'Rolf', level: 3 },
        { id: 'Una', health: 80 },
      ],
      monsters: ['Snik'],
    },
  );
  fight.act('Rolf', 'mend', 'Una');
  expect(fight.all('healed')[0]).toMatchObject({
    amount: 15,
    base: 10,
    steps: [
      { name: 'skill', amount: 30 },
      { name: 'cursed', amount: 15 },
    ],
  });
  expect(fight.all('damaged').map(({ character, amount }) => [character, amount])).toEqual([
    ['Rolf', 15],
    ['Rolf', 5],
  ]);
});

it('ends a loop of `healed` in a fault', () => {
  const fight = scenario(
    'everyone: { triggers: { damaged: [{ heal: 1 }], healed: [{ damage: 1 }] } }',
  );
  expect(fight.attempt('Rolf', 'hit', 'Snik', { power: 5 }).fault.message).toContain(
    'everyone.triggers.healed',
  );
});
