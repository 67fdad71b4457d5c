// Ways in which a party once got more than there was, or was refused what was its own.
import { exportCharacter, previewGear, restoreCampaign, startCampaign } from '../../src/index.js';
import { compiled, Trek } from './trek.js';

const patch = (trek, campaign, rules) => {
  trek.ruleset = compiled(campaign, rules).ruleset;
  trek.state = restoreCampaign(trek.ruleset, JSON.parse(JSON.stringify(trek.state)));
};
const effects = (trek, ...list) => trek.send('effects', { effects: list });
const STOP = 'steps: [{ fight: alley }]';

it("gives back wounds and a member's own stats with its class, through a patch too", () => {
  const campaign = `{ party: [{ id: una, class: hero, health: 5, mana: 0, stats: { grit: 7 } }], ${STOP} }`;
  const rules = 'classes: { cat: { stats: { maxHealth: 20, maxMana: 0 } } }';
  const trek = new Trek(campaign, {}, rules);
  effects(trek, { become: 'cat' });
  patch(trek, campaign, `${rules}\nstyles: { sly: {} }`);
  effects(trek, { become: 'hero' });
  expect(trek.view.party).toMatchObject([{ health: 5, mana: 0, stats: [{ value: 7 }] }]);
});

it('pays the rewards of the class that an enemy entered with', () => {
  const trek = new Trek(
    STOP,
    {},
    'classes: { frog: { stats: { maxHealth: 1 } }, thug: { rewards: { experience: 9 } } }',
  );
  trek.send('proceed');
  trek.send('effects', { team: 'thugs', effects: [{ become: 'frog' }] });
  trek.send('act', { actor: 'thug', action: 'wait' });
  trek.send('act', { actor: 'una', action: 'slay', target: 'thug' });
  expect(trek.view.party[0].experience).toBe(9);
});

describe('a shop', () => {
  const RULES = 'pools: { gold: { start: 60 } }\nitems: { gem: { price: 40 } }';

  it('whose price rises trades one at a time, and never pays more than it took', () => {
    const trek = new Trek(
      `steps: [{ shop: { sells: [{ ware: gem, price: "10 + 10 * carried('gem')" }] } }]`,
      {},
      RULES,
    );
    expect(trek.refusal('buy', { ware: 'gem', count: 3 })).toBe('INVALID_ARGUMENT');
    for (const type of ['buy', 'buy', 'sell', 'sell']) trek.send(type, { ware: 'gem' });
    expect(trek.view.shop.money.amount).toBe(60);
  });

  it('is not restocked by a patch that names it, nor by new dice at each visit', () => {
    const road = (id) =>
      `steps: [{ repeat: 9, steps: [{ ${id} shop: { sells: [{ ware: gem, stock: 1 }] } }] }]`;
    const trek = new Trek(road(''), {}, RULES);
    trek.send('buy', { ware: 'gem' });
    patch(trek, road('id: store,'), RULES);
    expect(trek.view.shop.sells[0].stock).toBe(0);

    const rolled = new Trek(road('').replace('stock: 1', 'stock: d1000'), {}, RULES);
    const { stock } = rolled.view.shop.sells[0];
    rolled.send('proceed');
    expect(rolled.view.shop.sells[0].stock).toBe(stock);
  });
});

it('lets a hero travel in what she was allowed to put on, and previews as it equips', () => {
  const rules = `
    variables: { knighted: false }
    gear: { spurs: { wornBy: "story.knighted and carried('axe') > 0 and not has(user, 'spurs')" } }`;
  const trek = new Trek(
    'steps: [{ gear: [spurs, axe], remember: { knighted: true } }, { fight: alley }]',
    {},
    rules,
  );
  const order = { character: 'una', gear: 'spurs' };
  expect(previewGear(trek.ruleset, trek.state, { type: 'equip', ...order }).ok).toBe(true);
  expect(previewGear(trek.ruleset, trek.state, { type: 'proceed' }).refusal.code).toBe(
    'INVALID_ARGUMENT',
  );
  trek.send('equip', order);
  const party = [exportCharacter(trek.ruleset, trek.state, 'una')];
  expect(startCampaign(trek.ruleset, { campaign: 'trek', party }).ok).toBe(true);
});

it('says what a talent lacks, tells a rival from a step on the way, and refuses one that kills', () => {
  const rules = `
    classes: { hero: { talents: [a, b, c, d], talentPoints: 9 } }
    talents:
      a: { ranks: 2 }
      b: { needs: "stacks(user, 'a') < 1 and not (has(user, 'c'))" }
      c: { needs: "user.level > 2 and stacks(user, 'a') >= 2" }
      d: { add: { maxHealth: -100 } }`;
  const trek = new Trek(STOP, {}, rules);
  trek.send('takeTalent', { character: 'una', talent: 'a' });
  expect(
    trek.view.party[0].talentTree.map(({ after, refusal }) => [after, refusal?.message]),
  ).toEqual([
    [[], undefined],
    [[], 'B is not open'],
    [['a'], 'C needs: level 3, rank 2 of A'],
    [[], 'Una would have no health with D'],
  ]);
});

it('makes no points of granted ranks that a patch takes away', () => {
  const rules = (ranks) =>
    `classes: { hero: { talents: [a] } }\ntalents: { a: { ranks: ${ranks}, add: { grit: "stacks(user, 'a')" } } }`;
  const trek = new Trek(STOP, {}, rules(3));
  effects(trek, { grant: 'a' }, { grant: 'a' }, { grant: 'a' });
  patch(trek, STOP, rules(1));
  expect(trek.view.party[0].talentPoints).toBe(0);
});

it("reads the party's purse through a member who has left", () => {
  const party = 'party: [{ id: una, class: hero }, { id: bo, class: hero }]';
  const trek = new Trek(
    `{ ${party}, steps: [{ leave: [bo] }, { text: '{{ bo.gold }}', fight: alley }] }`,
  );
  expect(trek.view.story).toEqual(['5']);
});

it.each([
  ["steps: [{ text: '{{ trips }}' }]", 'variables: { trips: 0 }', 'Write story.trips'],
  ["steps: [{ text: '{{ gold }}' }]", '{}', 'as in una.gold'],
  ["steps: [{ text: '{{ una.gold' }]", '{}', 'never closed'],
  ['steps: [{ give: { axe: 1 } }]', '{}', 'effects: [{ give'],
  ['steps: [{ gear: [key] }]', 'items: { key: {} }', 'is an item'],
  [`steps: [{ if: "has(una, 'key')", text: A }]`, 'items: { key: {} }', "carried('key')"],
  [STOP, 'gear: { hat: { wornBy: hero } }', "has(user, 'hero')"],
  [STOP, 'gear: { hat: { slot: Hand } }', 'Spell them alike'],
  [STOP, 'talents: { a: { requires: user.level > 2 } }', 'write `needs`'],
  [STOP, 'classes: { thug: { rewards: { drops: { axe: 25 } } } }', 'Write 25%'],
])('shows the mend for %s with %s', (campaign, rules, mend) =>
  expect(compiled(campaign, rules).problems).toMatchObject([
    { message: expect.stringContaining(mend) },
  ]),
);
