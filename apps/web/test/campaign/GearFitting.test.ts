import { flushPromises, mount } from '@vue/test-utils';
import GearFitting from '../../src/campaign/GearFitting.vue';

const [plate, robe] = ['Plate', 'Robe'].map((name) => ({
  key: name,
  name,
  slot: 'armour',
  slots: ['armour'],
}));

it.each([
  ['equip', [], 'Una'],
  ['equip', [robe], 'Una in place of Robe'],
  ['equip', [plate], 'Una has one already'],
  ['unequip', [plate], 'Una without it'],
])('heads an order to %s plate, over %j, with “%s”', async (type, gear, heading) => {
  const props = {
    hero: { name: 'Una', alive: true, gear },
    gear: plate,
    order: { type },
    preview: async () => ({ stats: [], actionsGained: [], actionsLost: [], takesOff: gear }),
    closed: false,
  };
  const fitting = mount(GearFitting, { props });
  await flushPromises();
  expect(fitting.get('p').text()).toBe(heading);
});
