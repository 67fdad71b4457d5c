import { scenario, types } from '../support/scenario.js';

const rules = `
  conditions:
    marked: { triggers: { ended: [{ damage: 50, to: enemies }] } }
    bomb: { triggers: { defeated: [{ damage: "if(has(user, 'marked'), 100, 7)", to: target }] } }
    phoenix: { triggers: { defeated: [{ revive: 30 }, { remove: phoenix }] } }
    dying: { triggers: { turnStart: [{ damage: 100 }] } }`;

const snikWith = (conditions, ...others) =>
  scenario(rules, { heroes: ['Rolf'], monsters: [{ id: 'Snik', conditions }, ...others] });

it('clears conditions after the `defeated` triggers, and each runs its `ended`', () => {
  const fight = scenario(rules, {
    heroes: ['Rolf', 'Una'],
    monsters: [{ id: 'Snik', conditions: ['marked', 'bomb'] }, 'Grub'],
  });
  fight.hit('Rolf', 'Snik', 100);
  expect(fight.health('Rolf', 'Una')).toEqual([0, 50]);
  expect([fight.conditions('Snik'), fight.all('conditionEnded')]).toEqual([[], []]);
});

it('is cancelled by a `revive`: conditions stay, and no turn is lost', () => {
  const fight = snikWith(['marked', 'phoenix']);
  expect(types(fight.hit('Rolf', 'Snik', 500))).not.toContain('defeated');
  expect([fight.health('Snik'), fight.conditions('Snik'), fight.whoseTurn()]).toEqual([
    30,
    ['marked'],
    'Snik',
  ]);
  fight.wait('Snik');
  fight.hit('Rolf', 'Snik', 500);
  expect(fight.outcome()).toEqual({ winner: 'heroes' });
});

it('takes the turn of one who falls as it begins', () => {
  const fight = snikWith(['dying'], 'Grub');
  fight.wait('Rolf');
  expect([fight.health('Snik'), fight.whoseTurn()]).toEqual([0, 'Grub']);
});

it('is a draw when the last two fall together', () => {
  const fight = snikWith(['marked', 'bomb']);
  fight.hit('Rolf', 'Snik', 100);
  expect(fight.outcome()).toEqual({ winner: null });
});

it('gives back what a condition lent, even one that another hands on as it ends', () => {
  const fight = scenario(
    `
    stats: { might: 0 }
    styles: { plain: {}, cub: {}, bear: {} }
    conditions:
      cubForm: { triggers: { ended: [{ style: bear }, { change: { might: 9 } }, { apply: bearForm }] } }
      bearForm: { triggers: { ended: [{ style: plain }, { change: { might: -9 } }] } }
      echo: { triggers: { ended: [{ apply: echo }] } }`,
    {
      heroes: ['Rolf'],
      monsters: [{ id: 'Snik', style: 'cub', conditions: ['cubForm', 'echo'] }, 'Grub'],
    },
  );
  fight.hit('Rolf', 'Snik', 100);
  expect([
    fight.who('Snik').style.key,
    fight.stat('Snik', 'might'),
    fight.conditions('Snik'),
  ]).toEqual(['plain', 0, []]);
});
