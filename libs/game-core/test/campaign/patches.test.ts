import { restoreCampaign } from '../../src/index.js';
import { compiled, Trek } from './trek.js';

/** Moves a trek under way to other steps, through JSON. */
function patch(trek, steps, rules?) {
  const { ruleset, problems } = compiled(`steps: ${steps}`, rules);
  expect(problems).toBeUndefined();
  Object.assign(trek, {
    state: restoreCampaign(ruleset, JSON.parse(JSON.stringify(trek.state))),
    ruleset,
  });
}

const trekOf = (steps, rules?) => new Trek(`steps: ${steps}`, { seed: 1 }, rules);
const road = (trek) => trek.view.road.map(({ name, status }) => `${status} ${name}`);

const ware = (name) => `{ name: ${name}, again: true, steps: [{ gear: [club] }] }`;
const shop = (wares, id = '') => `{ ${id} choose: [${wares.map(ware)}, { name: Leave }] }`;

it('stays at its stop when a line of story and a piece of gear come before', () => {
  const trek = trekOf(
    '[{ fight: alley }, { text: The jailer snores loudly., gear: [axe] }, { fight: jail, team: heroes }]',
  );
  trek.fight();
  const before = trek.view;
  patch(
    trek,
    '[{ text: New. }, { fight: alley }, { text: The jailer snored loudly., gear: [axe] }, { fight: jail, team: heroes }]',
    '{ classes: { witch: {} }, gear: { wand: {} } }',
  );
  const text = 'The jailer snored loudly.';
  expect(trek.view).toEqual({ ...before, story: [text], passages: [{ text }] });
});

it('finishes a fight under way, and then takes the new road', () => {
  const trek = trekOf('[{ fight: alley }]');
  trek.send('proceed');
  trek.act('thug', 'stab', 'una');
  patch(
    trek,
    '[{ text: Before. }, { if: true, steps: [{ fight: alley }, { gear: [axe] }] }, { fight: jail, team: heroes }]',
  );
  trek.act('una', 'slay', 'thug');
  expect([road(trek), trek.view.bag[0].key, trek.who('una').health]).toEqual([
    ['passed Alley', 'current Jail'],
    'axe',
    70,
  ]);
});

it('follows a step by its id, wherever it has moved and whatever it now holds', () => {
  const trek = trekOf('[{ id: boss, fight: alley }]');
  patch(
    trek,
    '[{ fight: alley }, { choose: [{ name: In, steps: [{ id: boss, fight: jail, team: heroes }] }] }, { text: The end. }]',
  );
  expect(road(trek)).toEqual(['current Jail']);
  trek.fight();
  expect(trek.view).toMatchObject({ stage: 'won', story: ['The end.'] });
});

it('remembers what was bought when a shop gains a ware', () => {
  const trek = trekOf(`[${shop(['Oak', 'Ash'])}]`);
  trek.send('choose', { option: 1 });
  patch(trek, `[${shop(['Elm', 'Ash', 'Yew', 'Oak'])}]`);
  expect(trek.view.options.filter(({ refusal }) => refusal).map(({ name }) => name)).toEqual([
    'Ash',
  ]);
});

it('comes back to a choice from a fight inside one of its options', () => {
  const hub = (more) =>
    `[{ choose: [${more} { name: Brawl, again: true, steps: [{ fight: alley }] }, { name: Leave }] }]`;
  const trek = trekOf(hub(''));
  trek.send('choose', { option: 0 });
  patch(trek, hub('{ name: Nap },'));
  trek.fight();
  expect(trek.view.options.map(({ refusal }) => refusal?.code)).toEqual([
    undefined,
    'NO_USES_LEFT',
    undefined,
  ]);
});

it('keeps count of a repeat', () => {
  const trek = trekOf('[{ repeat: 3, steps: [{ fight: alley }] }]');
  trek.fight();
  patch(
    trek,
    '[{ text: Hm. }, { if: true, steps: [{ repeat: 3, steps: [{ text: Again. }, { fight: alley }] }] }]',
  );
  expect(road(trek)).toEqual(['passed Alley', 'current Alley', 'ahead Alley']);
  expect(() => patch(trek, '[{ fight: alley }]')).toThrow(
    "the same `repeat`s around the fight 'alley'",
  );
});

it('tells fights of one encounter apart by their order, while there are as many', () => {
  const trek = trekOf('[{ fight: alley }, { fight: alley }]');
  trek.fight();
  patch(trek, '[{ text: Hm. }, { fight: alley }, { fight: alley, id: second }]');
  expect(road(trek)).toEqual(['passed Alley', 'current Alley']);
  const unnamed = trekOf('[{ fight: alley }, { fight: alley }]');
  expect(() => patch(unnamed, '[{ fight: alley }]')).toThrow('cannot be told from others like it');
});

it('does not take one shop for another that has only its way out in common', () => {
  const trek = trekOf(`[${shop(['Oak'])}, ${shop(['Ash'])}]`);
  expect(() => patch(trek, `[${shop(['Ash'])}]`)).toThrow("lack: the choice 'Oak' / 'Leave'");
});

it('names a missing step and missing gear together', () => {
  const trek = trekOf(
    `[{ gear: [wand] }, ${shop(['Oak'], 'id: smith,')}]`,
    '{ gear: { wand: {} } }',
  );
  expect(() => patch(trek, `[${shop(['Oak'])}]`)).toThrow(
    "lack: the choice with the id 'smith', gear.wand. Put them back",
  );
});

it('does not need the monsters of a fight that is over', () => {
  const den =
    '{ classes: { ogre: { stats: { maxHealth: 1 }, actions: [stab] } }, encounters: { den: { teams: { a: [{ class: hero }], b: [{ class: ogre, id: thug }] } } } }';
  const trek = trekOf('[{ fight: den }, { fight: alley }]', den);
  trek.fight();
  patch(trek, '[{ fight: alley }]');
  expect(road(trek)).toEqual(['current Alley']);
});

it('needs an encounter only while its fight is under way, where no other key has changed', () => {
  const den =
    '{ encounters: { den: { teams: { a: [{ class: hero }], b: [{ class: hero, id: thug }] } } } }';
  const trek = trekOf('[{ id: first, fight: den }, { fight: alley }]', den);
  const later = '[{ id: first, fight: jail, team: heroes }, { fight: alley }]';
  trek.send('proceed');
  expect(() => patch(trek, later)).toThrow('these rules lack: encounters.den.');
  trek.send('concede', { team: 'b' });
  patch(trek, later);
  expect(road(trek)).toEqual(['passed Jail', 'current Alley']);
});

it('keeps the own stats of a member who joined at a step that has moved', () => {
  const steps = '{ join: [{ id: bo, class: hero, stats: { maxHealth: 77 } }] }, { fight: alley }';
  const trek = trekOf(`[${steps}]`);
  patch(
    trek,
    `[{ text: Hm. }, { join: [{ id: al, class: hero, stats: { maxHealth: 5 } }] }, ${steps}]`,
  );
  expect(trek.view.party.map(({ id, maxHealth }) => [id, maxHealth])).toEqual([
    ['una', 100],
    ['bo', 77],
  ]);
});

it('lets a party that was lost on the road retry under rules that mend the trap', () => {
  const steps = (damage) =>
    `[{ choose: [{ name: On }] }, { effects: [{ damage: ${damage} }] }, { fight: alley }]`;
  const trek = trekOf(steps(999));
  trek.send('choose', { option: 0 });
  patch(trek, steps(1).replace('[', '[{ text: Mind the pit. }, '));
  trek.send('retry');
  trek.send('choose', { option: 0 });
  expect([trek.view.stage, trek.who('una').health]).toEqual(['beforeFight', 99]);
});

it.each([
  ['at the end', '[{ fight: jail, team: heroes }, SHOP, { fight: alley }]'],
  [
    'inside a later step',
    '[{ fight: jail, team: heroes }, SHOP, { if: true, steps: [{ fight: alley }] }]',
  ],
])('does not jump to where its fight has been used again, %s', (_, later) => {
  const trek = trekOf(`[{ fight: alley }, ${shop(['Oak'])}]`);
  expect(() => patch(trek, later.replace('SHOP', shop(['Oak'])))).toThrow(
    "the fight 'alley' before the choice 'Oak' / 'Leave'",
  );
});

it('does not offer again an option that was taken and then reworded', () => {
  const trek = trekOf(`[${shop(['Oak', 'Ash', 'Elm'])}]`);
  trek.send('choose', { option: 1 });
  expect(() => patch(trek, `[${shop(['Elm', 'Oak', 'Yew', 'Fir'])}]`)).toThrow(
    'the options that were taken',
  );
  patch(trek, `[${shop(['Elm', 'Yew', 'Oak', 'Ash wood'])}]`);
  expect(trek.view.options.filter(({ refusal }) => refusal)).toMatchObject([{ name: 'Ash wood' }]);
});

it('goes on in a shop that was a choice, after a purchase there', () => {
  const trek = trekOf(`[${shop(['Oak', 'Ash'], 'id: store,')}]`);
  trek.send('choose', { option: 1 });
  const rules = 'items: { gem: { price: 4 } }';
  patch(trek, '[{ id: store, shop: { sells: [gem] } }]', rules);
  expect(trek.view.shop.sells).toMatchObject([{ key: 'gem', refusal: null }]);
});

it('needs the id of each member whom the campaign named', () => {
  const road = (id) => `[{ join: [{ id: ${id}, class: hero }] }, { fight: alley }]`;
  expect(() => patch(trekOf(road('pip')), road('pippa'))).toThrow('a member with `id: pip`');
});

it('does not leave two pieces in one slot', () => {
  const steps = '[{ gear: [axe, coat] }, { fight: alley }]';
  const trek = trekOf(steps, '{ gear: { coat: { slot: body } } }');
  for (const gear of ['axe', 'coat']) trek.send('equip', { character: 'una', gear });
  expect(() => patch(trek, steps, '{ gear: { coat: { slot: hand } } }')).toThrow(
    'a free slot for gear.coat',
  );
});

it('keeps the unhurt unhurt when a maximum rises, and heals nobody else', () => {
  const steps = '[{ join: [{ id: pip, class: hero, health: 7 }] }, { fight: alley }]';
  const trek = trekOf(steps);
  patch(trek, steps, '{ classes: { hero: { stats: { maxHealth: 150, maxMana: 30 } } } }');
  expect(trek.view.party).toMatchObject([{ health: 150, mana: 30 }, { health: 7 }]);
});

it('does not jump over a stop that has an `if`', () => {
  const maybe = `{ if: true, steps: [${shop(['Oak'])}] }`;
  const trek = trekOf(`[{ fight: alley }, ${maybe}]`);
  expect(() => patch(trek, `[${maybe}, { fight: alley }]`)).toThrow("the fight 'alley' before");
});

it('does not take a shop that it has passed for the next one, which has gone', () => {
  const [first, last] = [shop(['Oak', 'Ash', 'Elm']), shop(['Oak', 'Ash', 'Yew'])];
  const trek = trekOf(`[${first}, { fight: alley }, ${last}]`);
  trek.send('choose', { option: 3 });
  patch(trek, `[${first}, { fight: alley }]`);
  expect(road(trek).at(-1)).toBe('current Alley');
});

it('needs the id of one who has left, but none once the game is won', () => {
  const steps = (id) =>
    `[{ join: [{ id: ${id}, class: hero }] }, { leave: [${id}] }, { fight: alley }]`;
  const trek = trekOf(steps('pip'));
  expect(() => patch(trek, steps('pippa'))).toThrow('`id: pip`');
  trek.fight();
  patch(trek, steps('pippa'));
  expect(trek.view.stage).toBe('won');
});
