import * as core from '@turnwright/game-core';
import fc from 'fast-check';
import { restoreAny, viewFight, viewRoad } from '../../src/index.js';
import { generatedCampaigns } from './generated-campaigns.js';
import { generatedRules } from './generated-rules.js';
import { compiled, expectSame, law, playAtRandom } from './support.js';

const stored = (value) => JSON.parse(JSON.stringify(value));
const turned = (mapping = {}) => Object.fromEntries(Object.entries(mapping).reverse());

const withMoreStory = (steps = []) =>
  steps.flatMap((step) => [
    { text: 'Meanwhile, elsewhere.' },
    {
      ...step,
      ...(step.steps && { steps: withMoreStory(step.steps) }),
      ...(step.ifLost && { ifLost: withMoreStory(step.ifLost) }),
      ...(step.ifFled && { ifFled: withMoreStory(step.ifFled) }),
      ...(step.choose && {
        choose: step.choose.map((option) => ({ ...option, steps: withMoreStory(option.steps) })),
      }),
    },
  ]);

/** The same game, in which every index has moved. */
const patched = (rules) => ({
  ...rules,
  variables: { rain: false, ...turned(rules.variables) },
  stats: { luck: 1, ...rules.stats },
  pools: { dread: { max: 0 }, ...rules.pools },
  ...Object.fromEntries(
    ['classes', 'gear', 'styles', 'conditions', 'items', 'talents'].map((section) => [
      section,
      { [`new_${section}`]: {}, ...turned(rules[section]) },
    ]),
  ),
  actions: { shrug: { effects: [] }, ...turned(rules.actions) },
  ...(rules.campaigns && {
    campaigns: {
      trek: { ...rules.campaigns.trek, steps: withMoreStory(rules.campaigns.trek.steps) },
    },
  }),
});

const pictureOf = (ruleset, state) =>
  JSON.parse(
    JSON.stringify(
      [viewFight(ruleset, state, ['red', 'party']), viewRoad(ruleset, state)],
      (key, value) => (key === 'stats' ? value.filter((stat) => stat.key !== 'luck') : value),
    ),
  );

const withoutKeys = (state) =>
  JSON.parse(JSON.stringify(state, (key, value) => (key === 'keys' ? undefined : value)));

law(
  'a patch that only adds and reorders changes no stored game, and can be taken back',
  40,
  fc.oneof(generatedRules, generatedCampaigns),
  (definition, pick) => {
    const [before, after] = [definition, patched(definition)].map((one) => compiled(one, core));
    const states = [...playAtRandom(before, pick, 25)].map(({ state }) => state);
    for (const state of states.filter((_, i) => i % 3 === states.length % 3)) {
      const moved = restoreAny(after, stored(state));
      expectSame(pictureOf(after, moved), pictureOf(before, state));
      expectSame(withoutKeys(restoreAny(before, stored(moved))), withoutKeys(state));
    }
    return states.length > 3;
  },
);
