import {
  canFastAttack,
  canFreePrisoner,
  canSignalPrisoner,
  canSpy,
  castSpell,
  introduce,
  revive,
} from '@turnwright/game-core';
import { flushPromises, mount } from '@vue/test-utils';
import { query } from '../../src/api/client.js';
import InfiltrationPanel from '../../src/console/InfiltrationPanel.vue';
import PlayerPanel from '../../src/console/PlayerPanel.vue';
import { useAnswer } from '../../src/requests/use-answer.js';

jest.mock('../../src/api/client.js', () => ({
  ...jest.requireActual('../../src/api/client.js'),
  query: jest.fn(),
}));

/** The library answers in the server's place. The browser tests have the real one. */
const RESOLVERS = {
  introduce: ({ player }) => introduce(player),
  revive: ({ player }) => revive(player),
  castSpell: ({ player, cost }) => castSpell(player, cost),
  infiltration: ({
    knightAwake: knight,
    archerAwake: archer,
    prisonerAwake: prisoner,
    dogPresent,
  }) => ({
    canFastAttack: canFastAttack(knight),
    canSpy: canSpy(knight, archer, prisoner),
    canSignalPrisoner: canSignalPrisoner(archer, prisoner),
    canFreePrisoner: canFreePrisoner(knight, archer, prisoner, dogPresent),
  }),
};
query.mockImplementation(async (operation, variables) => {
  const field = /\{\s*(\w+)/.exec(operation)[1];
  return { [field]: RESOLVERS[field](variables) };
});

async function fill(panel, values) {
  for (const [name, value] of Object.entries(values))
    await panel
      .findAll('label')
      .find((label) => label.text() === name)
      .get('input')
      .setValue(value);
  await flushPromises();
}

it.each([
  [{}, 'Cast the spell', 'The spell deals 28 damage, and leaves 16 mana.'],
  [{ Mana: 5 }, 'Cast the spell', 'No damage. 5 mana is not enough.'],
  [{ 'Has a mana pool': false }, 'Cast the spell', 'the spell takes health: 109 is left.'],
  [{}, 'Revive', 'Still alive'],
  [{ Health: 0, Level: 9, 'Has a mana pool': false }, 'Revive', '100 health and no mana pool'],
  [{ Health: 0, Level: 10, 'Has a mana pool': false }, 'Revive', '100 health and 100 mana'],
  [{}, 'Introduce', 'Mighty Magician'],
  [{ Name: '<b>Ada' }, 'Introduce', 'Introduced as <b>Ada.'],
])('the Player panel, with %j and %s, says %s', async (values, rule, told) => {
  const panel = mount(PlayerPanel, { attachTo: document.body });
  await fill(panel, values);
  await panel
    .findAll('button')
    .find((button) => button.text() === rule)
    .trigger('click');
  await flushPromises();
  expect(panel.get('[role=status]').text()).toContain(told);
  panel.unmount();
});

it.each([
  [{}, /no dog holds him off.*Closed/],
  [{ 'Dog present': true }, /fears the dog.*Open/],
  [{ 'Dog present': true, 'Archer awake': true }, /archer is awake.*Closed/],
  [{ 'Knight awake': false }, /Both guards sleep.*Open/],
  [{ 'Knight awake': false, 'Prisoner awake': false }, /wake with a cry.*Closed/],
])('the camp, with %j, says why the prisoner can or cannot be freed', async (switches, why) => {
  const panel = mount(InfiltrationPanel);
  await fill(panel, switches);
  expect(panel.get('li:last-child').text()).toMatch(why);
});

it('drops an answer that a newer question has overtaken', async () => {
  const answer = useAnswer();
  let arrive;
  const slow = answer.ask(() => new Promise((resolve) => (arrive = resolve)));
  await answer.ask(() => Promise.reject(new Error('too long')));
  arrive('old');
  await slow;
  expect(answer).toMatchObject({ value: null, error: new Error('too long'), busy: false });
});
