import fc from 'fast-check';
import { effect, few, generatedRules, one, some } from './generated-rules.js';

// Campaigns over rules that mix the mechanics at random. All of them compile.

export const GEAR = {
  axe: { slot: 'hand', add: { temper: -8 } },
  wand: { slot: 'hand', add: { temper: 6, maxMana: 5 } },
  charm: { slot: 'neck', add: { maxHealth: 25 } },
  ring: { slot: 'neck', add: { maxHealth: -1, maxMana: -4 } },
  robe: { multiply: { maxHealth: 1.5, maxMana: 2 } },
  flask: { actions: ['pour'], price: 2 },
  pike: { slot: ['hand', 'neck'], wornBy: "has(user, 'hero')", add: { maxHealth: 7 } },
  band: { slot: 'finger', price: 1, add: { maxMana: 3 } },
};

const stepEffect = fc.oneof(
  effect.filter(({ summon, use }) => !summon && !use),
  one(
    { damage: 'd80' },
    { damage: 99, if: 'count(allies) > 1' },
    { revive: 5 },
    { give: { band: 2, axe: -1 } },
    { heal: 'user.level', to: 'allies' },
    { set: { temper: 'user.level' } },
    { gain: { gold: 1 }, if: 'user.level > 1' },
    { if: 'chance(0.5)', then: [{ gain: { gold: 'user.level' } }, { heal: 'd6', to: 'una' }] },
  ),
);
const reward = some({
  join: one([{ class: 'hero' }], [{ class: 'pet', id: 'rex' }]),
  text: one('{{ una }} has {{ una.gold + d2 }}.'),
  remember: one({ blows: 'd6' }),
  experience: one(40, 'd300'),
  effects: few(stepEffect),
  gear: few(one(...Object.keys(GEAR))),
});
const option = some(
  { name: one('A'), steps: few(reward), again: fc.boolean(), spends: one({ gold: 1 }) },
  ['name'],
);
export const shop = some(
  {
    sells: fc.subarray([
      'tonic',
      { ware: 'band', stock: 3 },
      { ware: 'fang', price: 1, pick: "2 - carried('fang')" },
      { ware: 'pike', price: 'd2' },
    ]),
    pays: one(0, 1),
  },
  ['sells'],
).map((terms) => ({ shop: terms }));
export const roadStep = fc.oneof(reward, shop, some({ choose: few(option, 1) }, ['choose']));
const step = fc.oneof(
  { weight: 2, arbitrary: roadStep },
  some(
    {
      fight: one('raid'),
      if: one('chance(0.8)'),
      effects: few(stepEffect),
      ifLost: one([], [{ effects: [{ revive: 9 }] }]),
      ifFled: one([], [{ text: 'Away!' }]),
    },
    ['fight'],
  ),
  one(
    { leave: ['bo'] },
    { join: [{ class: 'hero', id: 'bo' }] },
    { if: 'chance(0.3)', goto: 'top' },
    { if: 'chance(0.2)', end: 'won' },
    { if: 'chance(0.2)', end: 'lost' },
  ),
);

export const PARTY = [
  { class: 'hero', id: 'una' },
  { class: 'hero', id: 'bo', level: 2 },
];

/** The rules, with a campaign called `trek`. */
export const withCampaign = (rules, steps, party = PARTY) => ({
  ...rules,
  actions: {
    ...rules.actions,
    b: { ...rules.actions.b, betweenFights: true },
    hit: { effects: [{ damage: 30 }] },
    mend: { target: 'ally', cost: 4, betweenFights: true, effects: [{ heal: 10 }] },
    pour: { target: 'ally', uses: 1, betweenFights: true, effects: [{ heal: 20 }] },
  },
  classes: {
    ...rules.classes,
    hero: {
      ...rules.classes.hero,
      actions: [...rules.classes.hero.actions, 'hit', 'mend'],
      tactics: [...rules.classes.hero.tactics, { use: 'hit', weight: 3 }, { use: 'mend' }],
    },
  },
  gear: GEAR,
  slots: { finger: 2 },
  encounters: {
    raid: {
      teams: {
        red: [{ class: 'hero' }],
        blue: [
          { class: 'pet', id: 'foe' },
          { class: 'pet', id: 'late', arrives: 'later' },
        ],
      },
    },
  },
  campaigns: { trek: { party, maxLevel: 4, bag: { tonic: 2 }, steps } },
});

export const generatedCampaigns = fc
  .tuple(generatedRules, fc.array(step, { minLength: 2, maxLength: 5 }))
  .map(([rules, steps]) =>
    withCampaign(rules, [{ repeat: 2, steps: [{ id: 'top', fight: 'raid' }, ...steps] }]),
  );
