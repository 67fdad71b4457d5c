import { loadRuleset } from '@turnwright/game-core/yaml';
import { simulate, withLevel } from '../src/index.js';

const { ruleset } = loadRuleset(`
format: 1
turns: { initiative: d6 }
classes:
  hero: { actions: [hit, { action: hex, level: 5 }], immune: [curse] }
  rat:
    actions: [hit, nip, yawn]
    tactics: [{ use: hit, rating: 5 }, { use: nip, rating: 4 }, { use: yawn, rating: 2 }]
actions:
  hit: { effects: [{ damage: 1 }] }
  nip: { effects: [{ damage: 1 }] }
  yawn: { effects: [] }
  hex: { effects: [{ apply: curse }] }
conditions: { curse: {} }
encounters:
  cellar: { teams: { us: [{ class: hero }], them: [{ class: rat }] } }
omitted:
  - { what: the curse, why: it is milder, touches: [conditions.curse] }
  - { what: the music, why: it is gone, touches: [] }
`);
const reportOn = (rules) =>
  simulate(rules, { encounter: 'cellar', battles: 30, bots: { us: 'random' } });
const omissions = (rules) =>
  reportOn(rules).warnings.filter(({ code }) => code === 'NOT_CARRIED_OVER');

it('repeats an omission only for a fight that can meet it', () => {
  expect(omissions(ruleset)).toEqual([]);
  expect(omissions(withLevel(ruleset, 5))[0].message).toMatch(
    /because of the curse \(it is milder\)$/,
  );
});

it('sets the level of the team that is named', () => {
  const { teams } = withLevel(ruleset, 9, 'them').definition.encounters.cellar;
  expect([teams.us[0].level, teams.them[0].level]).toEqual([undefined, 9]);
});

it('plays ratings with odds of 3, 2 and none', () => {
  const uses = (key) =>
    reportOn(ruleset).sources.find((one) => one.team === 'them' && one.key === key).uses;
  expect(uses('hit') / (uses('hit') + uses('nip'))).toBeCloseTo(0.6, 1);
  expect(uses('yawn')).toBe(0);
});

it('refuses the level of a team that no fight has', () => {
  expect(() => withLevel(ruleset, 3, 'thme')).toThrow("unknown team 'thme'");
});
