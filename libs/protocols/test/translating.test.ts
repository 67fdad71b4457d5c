import {
  compileRuleset,
  rulesets,
  startCampaign,
  startGame,
  view,
  viewCampaign,
} from '@turnwright/game-core';
import { translatorOf } from '../src/index.js';
import { untranslated } from '../src/internal/wording.js';

const TEXT = '{{ ada }} has\n{{ 2000.5 * 10 }} coins, says {{ dog }}.';

const { ruleset } = compileRuleset({
  format: 1,
  classes: { dog: { image: 'dog.png', stats: { maxHealth: 5 } } },
  speakers: { miller: { image: 'miller.png' } },
  encounters: {
    pack: {
      teams: {
        us: [{ class: 'dog', id: 'rex', image: 'rex.png' }],
        them: [{ class: 'dog', count: 2 }],
      },
    },
    other: { teams: { us: [{ class: 'dog', id: 'rex' }], them: [{ class: 'dog' }] } },
  },
  campaigns: {
    walk: {
      party: [{ class: 'dog', id: 'ada', image: 'ada.png' }, { class: 'dog' }],
      steps: [
        { text: TEXT, speaker: 'miller', image: 'mill.png' },
        { fight: 'pack', music: 'drums.mp3' },
      ],
    },
  },
  translations: {
    it: {
      texts: {
        Dog: 'Cane',
        Miller: 'Mugnaio',
        [TEXT]: '{{dog}}: {{ 2000.5 * 10 }} monete per {{ ada }}.',
      },
    },
    pl: { messages: { 'round-started': 'Runda {$nic}' } },
    en: { messages: { 'round-number': 'Bout {$round}' } },
  },
});

it('translates numbered copies and the blanks of a text, and leaves ids', () => {
  const { translate } = translatorOf(ruleset, 'fr', 'it-CH');
  const { state } = startGame(ruleset, { encounter: 'pack' });
  expect(translate(view(ruleset, state)).characters[2]).toMatchObject({
    id: 'dog2',
    class: 'dog',
    name: 'Cane 2',
  });
  const road = viewCampaign(ruleset, startCampaign(ruleset, { campaign: 'walk' }).state);
  expect(translate(road).passages).toEqual([
    {
      text: 'Cane: 20.005 monete per Ada.',
      speaker: 'Mugnaio',
      speakerImage: 'miller.png',
      image: 'mill.png',
    },
  ]);
  expect([road.party.map(({ image }) => image), road.road[0].music]).toEqual([
    ['ada.png', 'dog.png'],
    'drums.mp3',
  ]);
});

it("keeps a member's portrait to its own encounter", () => {
  const imageIn = (encounter) =>
    view(ruleset, startGame(ruleset, { encounter }).state).characters[0].image;
  expect(['pack', 'other'].map(imageIn)).toEqual(['rex.png', 'dog.png']);
});

it('rewords a message wherever it is included, and says a faulty or missing one in English', () => {
  const told = (language, event) => translatorOf(ruleset, language).narrate(event);
  const round = { type: 'roundStarted', round: 2 } as const;
  expect([told('en', round), told('de', round), told('pl', round)]).toEqual([
    'Bout 2 begins.',
    'Bout 2 begins.',
    'Round 2 begins.',
  ]);
  expect(told('pl', { type: 'gameEnded', winner: null, round: 22 })).toContain('22 rounds');
});

it('offers a game that extends a built-in only in the languages that it names', () => {
  const own = (more) => compileRuleset({ format: 1, extends: 'quest', ...more }).ruleset;
  expect(translatorOf(rulesets.quest).languages).toEqual(['en', 'it']);
  expect(translatorOf(own({})).languages).toEqual(['en']);
  expect(translatorOf(own({ language: 'it' })).translate({ name: 'Fireball' })).toEqual({
    name: 'Palla di fuoco',
  });
});

it.each([
  ['Old Tom 30 gold', '30 ori per Old Tom'],
  ['Ada wins.', 'Vince Ada.'],
  ['In the end the stronger side always wins.', 'In the end the stronger side always wins.'],
])('fills the blanks of %s only with a name or a number', (text, told) => {
  const texts = {
    '{{ a }} wins.': 'Vince {{ a }}.',
    '{{ a }} {{ a.gold }} gold': '{{ a.gold }} ori per {{ a }}',
  };
  const own = compileRuleset({ format: 1, translations: { it: { texts } } }).ruleset;
  expect(translatorOf(own, 'it').translate({ text })).toEqual({ text: told });
});

it.each(['adventure', 'quest'])('has all of %s in Italian', (name) => {
  expect(untranslated(rulesets[name], 'it')).toEqual([]);
});
