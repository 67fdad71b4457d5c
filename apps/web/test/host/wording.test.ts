import { inLanguage, languageFor, say } from '@turnwright/protocols/internal/wording';
import { mount } from '@vue/test-utils';
import { describeListing, endingOf } from '../../src/host/listing.js';
import { savedGame, saveGame } from '../../src/host/server/saved-games.js';
import { explain, HostError } from '../../src/requests/errors.js';
import DifficultyMark from '../../src/ui/DifficultyMark.vue';
import { slotted } from '../../src/ui/slotted.js';
import SlottedText from '../../src/ui/SlottedText.vue';

const italian = languageFor({ translations: { it: { texts: { hard: 'difficile' } } } }, ['it']);
const inItalian = (work) => inLanguage(italian, work);

it.each([
  [endingOf({ winner: 'heroes' }, ['heroes']), 'Vittoria'],
  [endingOf({ winner: 'heroes' }, []), 'Vince la squadra Eroi'],
  [
    { progress: 'Old words', standing: { level: 2, fights: 1, canRetry: true } },
    'Riprova al livello 2, con 1 battaglia vinta',
  ],
  [{ round: 3, versus: true }, 'Continua dalla ripresa 3 · con un amico'],
  [{ result: 'Victory' }, 'Victory'],
  [{ result: 'Victory', verdict: { kind: 'damaged' } }, 'Victory'],
  [{ progress: 'Old words', standing: 7 }, 'Old words'],
])('words the stored listing %j as %s', (listing, words) => {
  localStorage.clear();
  saveGame({ id: 'game', ...listing });
  expect(inItalian(() => describeListing(savedGame('game')))).toBe(words);
});

it("keeps the server's own message only in English", () => {
  const error = new HostError('FORBIDDEN', 'this token can only play for "heroes"');
  expect(explain(error)).toBe('This token can only play for "heroes"');
  expect(inItalian(() => explain(error))).toBe('In questa partita non puoi farlo.');
});

it('gives a translated difficulty its skulls', () => {
  const mark = inItalian(() => mount(DifficultyMark, { props: { difficulty: 'difficile' } }));
  expect(mark.findAll('svg')).toHaveLength(3);
  expect(mark.text()).toBe('Difficoltà: Difficile');
});

it('puts markup inside a sentence', () => {
  const text = inItalian(() => say('stealth-question', slotted('name')));
  const sentence = mount({
    components: { SlottedText },
    template:
      '<p><SlottedText :text="text"><template #name><b>Ada</b></template></SlottedText></p>',
    data: () => ({ text }),
  });
  expect(sentence.element.innerHTML).toBe('Che cosa fa <b>Ada</b>?');
});
