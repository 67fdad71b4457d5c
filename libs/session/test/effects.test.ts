import { previewCharacter, startGame } from '@turnwright/game-core';
import { loadRuleset } from '@turnwright/game-core/yaml';
import { costsOf } from '@turnwright/protocols/internal/wording';
import { describeEffects, describeOdds, forecast } from '../src/index.js';

const { ruleset } = loadRuleset(`
format: 1
turns: { initiative: user.level }
damageTypes: { fire: {}, cold: {} }
defaultDamageType: fire
classes:
  hero: { stats: { maxHealth: 20 }, actions: [dart, mend, study, storm, glimmer, bolt] }
  drake: { stats: { maxHealth: 20 }, immune: [asleep], takes: { fire: 0.5, cold: target.level } }
  paladin: { covers: "not has(target, 'barrier') and chance(0.7)" }
conditions: { asleep: { duration: 2 }, wise: {}, barrier: { absorbs: true } }
actions:
  dart: { hit: chance(0.9), effects: [{ apply: asleep }] }
  mend: { target: ally, effects: [{ heal: 1d4 }] }
  study: { target: self, effects: [{ apply: wise }] }
  storm: { effects: [{ damage: 30d6 }] }
  glimmer: { effects: [{ remove: barrier }, { apply: barrier, stacks: 3 }] }
  bolt: { effects: [{ damage: d6 }] }
encounters:
  hall:
    teams:
      red: [{ id: ann, class: hero, level: 2 }]
      blue: [{ id: bo, class: hero, conditions: [{ condition: barrier, stacks: 3 }] }, { id: cy, class: hero }, { class: paladin }]
  duel:
    teams:
      red: [{ id: ann, class: hero, level: 2, conditions: [wise] }]
      blue: [{ id: bo, class: hero }, { id: drake, class: drake }]
`);
const { state } = startGame(ruleset, { encounter: 'duel', seed: '1' });
const hurt = structuredClone(state);
hurt.characters[0].health = 17;
const oddsOf = (action, target, from = state) =>
  forecast(ruleset, from, { actor: 'ann', action, target }).odds[0];

it.each([
  ['dart', 'bo', state, ['Asleep (90%)']],
  ['dart', 'drake', state, ['Immune: Asleep']],
  ['mend', 'ann', state, ['Heals nothing']],
  ['mend', 'ann', hurt, ['Heals 1–3']],
  ['study', undefined, state, []],
])('says what %s will really do to %s', (action, target, from, words) =>
  expect(describeEffects(oddsOf(action, target, from))).toEqual(words),
);

it('marks a range of damage that was sampled', () =>
  expect(describeOdds({ ...oddsOf('storm', 'bo'), exact: false }).damage).toMatch(/^~\d+–\d+$/));

it('shows immunities and resistances, with no figure for one that depends on the attacker', () =>
  expect(previewCharacter(ruleset, { class: 'drake' }).character).toMatchObject({
    immunities: [{ key: 'asleep' }],
    resistances: [
      { key: 'fire', takes: 0.5 },
      { key: 'cold', takes: null },
    ],
  }));

const hall = startGame(ruleset, { encounter: 'hall' }).state;

it('does not say that a condition ends when it is given again', () =>
  expect(describeEffects(oddsOf('glimmer', 'bo', hall))).toEqual([]));

it('counts the hits that a shield takes whole', () =>
  expect(describeOdds(oddsOf('bolt', 'bo', hall))).toMatchObject({ hit: '100%', damage: '0–3' }));

it('says who may take the blow', () => {
  const odds = oddsOf('bolt', 'cy', hall);
  expect([describeOdds(odds).damage, ...describeEffects(odds)]).toEqual([
    '1–6',
    'Paladin steps in (70%), and takes 1–6',
  ]);
});

it('prices a spell in health for one who has no mana', () =>
  expect(
    [3, null].map((mana) =>
      costsOf({ cost: 5, spends: [], usesLeft: null, carried: null }, { mana }),
    ),
  ).toEqual([['5 mana'], ['5 health']]));
