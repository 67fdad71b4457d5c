import fc from 'fast-check';
import { merge } from '../../src/format/merge.js';
import {
  checkCampaign,
  compileRuleset,
  exportCharacter,
  legalActions,
  play,
  playCampaign,
  restoreCampaign,
  startCampaign,
  startGame,
  view,
  viewCampaign,
} from '../../src/index.js';
import { effect, few, generatedRules, some } from '../support/generated-rules.js';

// Campaigns over rules that mix every mechanic. FUZZ_RUNS and FUZZ_SEED work as in ../fuzz.test.ts.
const numRuns = Number(process.env.FUZZ_RUNS ?? 60);
const seed = Number(process.env.FUZZ_SEED ?? 1);

const one = fc.constantFrom;
const reward = some({
  join: one([{ class: 'hero' }], [{ class: 'pet', id: 'rex' }]),
  experience: one(40, 'd300'),
  effects: few(effect.filter(({ summon }) => !summon)),
  gear: one(['axe'], ['robe', 'axe']),
});
const option = some(
  { name: one('A'), steps: few(reward), again: fc.boolean(), spends: one({ gold: 1 }) },
  ['name'],
);
const step = fc.oneof(
  reward,
  some({ fight: one('raid'), if: one('chance(0.8)') }, ['fight']),
  some({ choose: few(option, 1) }, ['choose']),
);

const campaignRules = fc
  .tuple(generatedRules, fc.array(step, { minLength: 2, maxLength: 5 }))
  .map(([rules, steps]) =>
    merge(rules, {
      conditions: { x: { lasts: true } },
      actions: { b: { betweenFights: true }, hit: { effects: [{ damage: 30 }] } },
      classes: { hero: { actions: ['a', 'b', 'c', 'hit'] } },
      gear: { axe: { add: { temper: -8 } }, robe: { slot: 'axe', multiply: { maxHealth: 0.5 } } },
      encounters: {
        raid: { teams: { red: [{ class: 'hero' }], blue: [{ class: 'pet', id: 'foe' }] } },
      },
      campaigns: {
        trek: {
          party: [{ class: 'hero', id: 'una' }, { class: 'hero' }],
          steps: [{ repeat: 2, steps: [{ fight: 'raid' }, ...steps] }],
        },
      },
    }),
  );

function openCommands(ruleset, state) {
  const { options, actions, party } = viewCampaign(ruleset, state);
  const moves =
    state.stage === 'fight'
      ? legalActions(ruleset, state.fight)
      : actions.map(({ actor, id, targets }) => ({ actor, action: id, target: targets[0] }));
  return [
    ...moves.map((move) => ({ type: 'act', ...move })),
    ...options.map(({ option }) => ({ type: 'choose', option })),
    ...['proceed', 'retry'].map((type) => ({ type })),
    ...party.flatMap(({ id: character }) =>
      ['axe', 'robe'].map((gear) => ({ type: 'equip', character, gear })),
    ),
    { type: 'unequip', character: 'una', gear: 'axe' },
  ].filter((command) => !checkCampaign(ruleset, state, command));
}

function expectToTravel(ruleset, party) {
  const hero = exportCharacter(ruleset, party, 'una');
  const { state } = play(ruleset, startGame(ruleset).state, { type: 'add', ...hero, team: 'a' });
  const sheetIn = (game) => {
    const { health, level, stats, gear } = view(ruleset, game).characters[0];
    return { health, level, stats, gear };
  };
  expect(sheetIn(state)).toEqual(sheetIn(party));
}

it('plays any campaign the same when it is stored at every command, and its hero travels whole', () => {
  let fightsWon = 0;
  const picks = fc.infiniteStream(fc.noBias(fc.nat()));
  const property = fc.property(campaignRules, picks, (definition, pick) => {
    const { ruleset, problems } = compileRuleset(definition);
    expect(problems).toBeUndefined();
    let result = startCampaign(ruleset, { campaign: 'trek', seed });
    for (let i = 0; i < 40 && result.ok; i++) {
      const { state } = result;
      const open = openCommands(ruleset, state);
      if (open.length === 0 || i === 39) {
        expect(open.length > 0 || ['won', 'lost'].includes(state.stage)).toBe(true);
        return expectToTravel(ruleset, state.party);
      }
      const stored = JSON.stringify(state);
      const command = open[pick.next().value % open.length];
      result = playCampaign(ruleset, state, command);
      const again = playCampaign(ruleset, restoreCampaign(ruleset, JSON.parse(stored)), command);
      expect(JSON.stringify(state)).toBe(stored);
      expect(JSON.stringify([again.state, again.events])).toBe(
        JSON.stringify([result.state, result.events]),
      );
      if (result.ok && state.stage === 'fight' && result.state.passed.length > state.passed.length)
        fightsWon++;
    }
    expect(result.refusal).toBeUndefined();
  });
  fc.assert(property, { seed, numRuns, endOnFailure: true });
  expect(fightsWon).toBeGreaterThan(numRuns / 2);
}, 3_600_000);
