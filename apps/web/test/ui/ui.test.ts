import { Game, rulesets } from '@turnwright/game-core';
import { mount } from '@vue/test-utils';
import CharacterCard from '../../src/characters/CharacterCard.vue';
import GameIcon from '../../src/ui/GameIcon.vue';
import { readStored, writeStored } from '../../src/storage/local.js';

function card(character) {
  const game = new Game(rulesets.heroes);
  game.add({ ...character, id: 'it' });
  return mount(CharacterCard, { props: { character: game.character('it') } });
}

describe('a character card', () => {
  it('shows health and mana as meters', () => {
    const meters = card({ class: 'mage', stats: { maxHealth: 70, maxMana: 40 } }).findAll(
      '[role=meter]',
    );
    expect(meters.map((meter) => meter.attributes('aria-valuetext'))).toEqual([
      '70 of 70',
      '40 of 40',
    ]);
  });

  it('keeps a name as text', () => {
    const shown = card({ class: 'rogue', name: '<b>Ada</b>' }).get('.name');
    expect(shown.text()).toBe('<b>Ada</b>');
    expect(shown.find('b').exists()).toBe(false);
  });
});

it.each([
  ['wolf', 'wolf'],
  ['kraken', 'figure'],
  ['constructor', 'figure'],
  [null, 'figure'],
])('draws the icon %s as %s', (name, symbol) => {
  const icon = mount(GameIcon, { props: { name, fallback: 'figure' } });
  expect(icon.get('use').attributes('href')).toBe(`/asset#icon-${symbol}`);
});

it('remembers for the page what the browser refuses to store', () => {
  const refuse = jest.spyOn(Storage.prototype, 'setItem').mockImplementation(() => {
    throw new Error('full');
  });
  writeStored('seat', { token: 'abc' });
  refuse.mockRestore();
  expect(readStored('seat')).toEqual({ token: 'abc' });
});

it('asks before the page is left, only while that would lose something irreplaceable', () => {
  const mayLeave = () => dispatchEvent(new Event('beforeunload', { cancelable: true }));
  const refuse = jest.spyOn(Storage.prototype, 'setItem').mockImplementation(() => {
    throw new Error('full');
  });
  writeStored('pace', 0);
  expect(mayLeave()).toBe(true);
  writeStored('draft', 'work', { irreplaceable: true });
  expect(mayLeave()).toBe(false);
  refuse.mockRestore();
  expect(mayLeave()).toBe(true);
  expect(localStorage.getItem('turnwright.v1.draft')).toBe('"work"');
});
