import { restoreCampaign } from '../../src/index.js';
import { compiled, Trek } from './trek.js';

const RULES = `
  pools: { gold: { start: 50 } }
  items:
    tonic: { price: 5, max: 4, target: ally, betweenFights: true, effects: [{ heal: 10 }] }
    key: {}
  gear: { axe: { price: 70 }, club: { price: 9, wornBy: user.level > 1 } }`;
const trekOf = (steps, more = '') => new Trek(`{ steps: ${steps}, ${more} }`, {}, RULES);
const shelf = (wares) => wares.map(({ key, price, most }) => `${key} ${price} ×${most}`);

it('sells by the count, within the stock, the bag and the purse', () => {
  const trek = trekOf('[{ shop: { sells: [tonic, { ware: club, stock: 2 }, axe] } }]');
  expect(shelf(trek.view.shop.sells)).toEqual(['tonic 5 ×4', 'club 9 ×2', 'axe 70 ×0']);
  expect(trek.view.shop.sells.map(({ wearers }) => wearers)).toEqual([null, [], ['una']]);
  const refusals = [
    ['tonic', 5],
    ['club', 3],
    ['axe', 1],
    ['key', 1],
    ['tonik', 1],
    ['tonic', 0],
    ['tonic', 1.5],
  ];
  expect(refusals.map(([ware, count]) => trek.refusal('buy', { ware, count }))).toEqual([
    'NO_ROOM',
    'NO_USES_LEFT',
    'CANNOT_AFFORD',
    'UNKNOWN_WARE',
    'UNKNOWN_WARE',
    'INVALID_ARGUMENT',
    'INVALID_ARGUMENT',
  ]);
  trek.send('buy', { ware: 'tonic', count: 3 });
  trek.send('buy', { ware: 'club' });
  expect(trek.view).toMatchObject({
    items: [{ key: 'tonic', count: 3 }],
    bag: [{ key: 'club' }],
    shop: { money: { amount: 26 } },
  });
  trek.send('proceed');
  expect(trek.view.road).toMatchObject([{ kind: 'shop', status: 'passed' }]);
  expect(trek.refusal('buy', { ware: 'tonic' })).toBe('GAME_OVER');
});

it('pays its share, never more than it asks, and nothing that the purse would spill', () => {
  const trek = trekOf(
    '[{ shop: { sells: [{ ware: club, price: 3 }] } }]',
    'bag: { tonic: 1, key: 1, club: 1, axe: 2 }',
  );
  expect(shelf(trek.view.shop.buys)).toEqual(['tonic 2 ×1', 'club 3 ×1', 'axe 35 ×1']);
  expect(trek.refusal('sell', { ware: 'key' })).toBe('UNKNOWN_WARE');
  expect(trek.refusal('sell', { ware: 'axe', count: 2 })).toBe('NO_ROOM');
  trek.send('sell', { ware: 'axe' });
  expect(trek.pool('una', 'gold')).toBe(85);
});

it('keeps its stock over visits, and through a patch that moves it', () => {
  const shop = '{ id: store, shop: { sells: [{ ware: tonic, stock: 2 }] }, goto: store }';
  const trek = trekOf(`[${shop}]`);
  trek.send('buy', { ware: 'tonic' });
  trek.send('proceed');
  trek.ruleset = compiled(
    `steps: [{ shop: { sells: [axe] } }, ${shop}]`,
    RULES.replace('items:', 'items:\n    new: {}'),
  ).ruleset;
  trek.state = restoreCampaign(trek.ruleset, JSON.parse(JSON.stringify(trek.state)));
  expect(trek.view.shop.sells).toMatchObject([{ key: 'tonic', stock: 1, carried: 1 }]);
  expect(trek.view.road).toHaveLength(1);
  expect(() => restoreCampaign(compiled('steps: [{ fight: alley }]').ruleset, trek.state)).toThrow(
    /the shop with the id 'store', items.tonic/,
  );
});

it.each([
  ['[key]', RULES, "'key' has no price"],
  ['[tonic, tonic]', RULES, "already sells 'tonic'"],
  ['[tonik]', RULES, "Did you mean 'tonic'"],
  ['[axe], pays: 2', RULES, 'pays'],
  ['[{ ware: axe, price: 1 }]', 'pools: { gold: { shared: false } }', 'a shop needs money'],
])('refuses to sell %s', (sells, rules, message) => {
  expect(compiled(`steps: [{ shop: { sells: ${sells} } }]`, rules).problems[0].message).toContain(
    message,
  );
});

it('takes its items into a fight, and has them again after a retry', () => {
  const trek = trekOf('[{ fight: alley }, { fight: alley }]', 'bag: { tonic: 2 }');
  const drinkInFight = () => {
    trek.send('proceed');
    trek.act('thug', 'stab', 'una');
    trek.act('una', 'tonic', 'una');
  };
  drinkInFight();
  trek.send('concede', { team: 'party' });
  trek.send('retry');
  expect(trek.view).toMatchObject({ stage: 'beforeFight', items: [{ count: 2 }], retries: 1 });
  drinkInFight();
  trek.act('thug', 'stab', 'una');
  trek.act('una', 'slay', 'thug');
  trek.act('una', 'tonic', 'una');
  expect([trek.who('una').health, trek.view.items]).toEqual([60, []]);
  expect(trek.refusal('act', { actor: 'una', action: 'tonic', target: 'una' })).toBe(
    'NO_USES_LEFT',
  );
});

it('undoes no trade by a retry, whether the fight or the road was lost', () => {
  for (const doom of ['{ fight: alley }', '{ effects: [{ damage: 999 }] }']) {
    const trek = trekOf(`[{ id: store, shop: { sells: [{ ware: tonic, stock: 3 }] } }, ${doom}]`);
    trek.send('buy', { ware: 'tonic', count: 2 });
    trek.send('proceed');
    if (trek.state.stage !== 'lost') {
      trek.send('proceed');
      trek.send('concede', { team: 'party' });
    }
    trek.send('retry');
    expect([trek.pool('una', 'gold'), trek.view.items[0].count]).toEqual([40, 2]);
    if (trek.view.shop) expect(trek.view.shop.sells[0].stock).toBe(1);
  }
});
