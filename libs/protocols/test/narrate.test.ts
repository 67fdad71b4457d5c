import { Game, rulesets, type GameEvent } from '@turnwright/game-core';
import { explainDamage, narrate } from '../src/index.js';

const cause = (kind: string, name: string, character = 'rolf') => ({
  cause: { kind, name, character, characterName: character === 'rolf' ? 'Rolf' : 'Snik' },
});
const snik = { character: 'snik', name: 'Snik', health: 12, maxHealth: 40, mana: 3, maxMana: 9 };
const event = (type: string, fields: object) =>
  ({ type, ...snik, ...cause('action', 'Bash'), ...fields }) as GameEvent;

it.each([
  [
    'joined',
    { className: 'Goblin', level: 2, team: 'monsters', cause: undefined },
    'Snik the Goblin (level 2) joins Monsters.',
  ],
  ['learned', { actionName: 'Zap' }, 'Snik learns Zap.'],
  ['leveledUp', { level: 3, mana: null }, 'Snik reaches level 3, with 12/40 health!'],
  ['equipped', { gearName: 'Plate' }, 'Snik equips Plate.'],
  ['acted', { actionName: 'Stab', target: 'rolf', targetName: 'Rolf' }, 'Snik uses Stab on Rolf.'],
  ['missed', {}, 'Rolf misses Snik.'],
  ['missed', { character: 'rolf', name: 'Rolf' }, 'Rolf fails.'],
  [
    'damaged',
    { amount: 14.600000000000001, critical: true },
    'A critical hit! Snik takes 14.6 damage (12/40 health).',
  ],
  [
    'damaged',
    { amount: 4, ...cause('condition', 'Poisoned', 'snik') },
    'Snik takes 4 damage from the condition Poisoned (12/40 health).',
  ],
  [
    'damaged',
    { amount: 0, ...cause('gear', 'Thorns') },
    'Snik takes no damage from Rolf (Thorns).',
  ],
  ['healed', { amount: 0, health: 40 }, 'Snik is already unhurt.'],
  ['healthPaid', { amount: 5 }, 'Snik has no mana, and pays 5 health instead (12/40 health).'],
  ['manaChanged', { amount: -2 }, 'Snik loses 2 mana (3/9 mana).'],
  ['revived', {}, 'Snik rises again (12/40 health)!'],
  [
    'conditionApplied',
    { conditionName: 'Poisoned', stacks: 2, turns: 1 },
    'Snik gains the condition Poisoned (2 stacks) for 1 turn.',
  ],
  [
    'conditionApplied',
    { conditionName: 'Lightning', stacks: 1, turns: null },
    'Snik gains the condition Lightning.',
  ],
  ['conditionEnded', { conditionName: 'Thorns' }, 'Snik loses the condition Thorns.'],
  ['turnSkipped', { conditionName: 'Endormi' }, 'Snik loses the turn to the condition Endormi.'],
  [
    'poolChanged',
    { poolName: 'Potions', amount: 1, value: 2, max: 9, shared: true },
    "Snik's team gains Potions ×1 (2/9).",
  ],
  ['conditionResisted', { conditionName: 'Asleep' }, 'Snik resists the condition Asleep.'],
  [
    'conditionReduced',
    { conditionName: 'Ward', stacks: 1 },
    'Snik is down to 1 stack of the condition Ward.',
  ],
  ['statChanged', { statName: 'Rage', value: 0.001 }, 'Snik now has Rage at 0.001.'],
  ['vitalsChanged', {}, 'Snik now has 12/40 health and 3/9 mana.'],
  ['conceded', { team: 'heroes' }, 'The team Heroes concedes.'],
  ['gameEnded', { winner: null, round: 100 }, 'The fight ends in a draw after 100 rounds.'],
  ['joined', { level: 2 }, 'Rolf summons Snik (level 2).'],
  ['covered', { targetName: 'Grub' }, 'Snik steps in front of Grub!'],
  [
    'choiceLost',
    { actionName: 'Smash', reason: 'CANNOT_AFFORD', detail: 'Rage' },
    'Snik cannot use Smash: not enough Rage.',
  ],
  [
    'poolChanged',
    { poolName: 'Rage', amount: -30, value: 70, max: 100, paid: true },
    'Snik spends Rage ×30 (70/100 left).',
  ],
  ['campaignEnded', { won: true, retries: 1 }, 'The campaign is won, with 1 retry!'],
  ['weatherChanged', {}, 'Weather Changed.'],
])('tells of %s', (type, fields, text) => expect(narrate(event(type, fields))).toBe(text));

it.each([...rulesets.adventure.encounters.keys()])(
  'tells all of %s in whole sentences',
  (encounter) => {
    const game = new Game(rulesets.adventure, { encounter });
    const events = [...game.opening];
    game.on('*', (heard) => events.push(heard));
    for (let turn = 0; !game.view().outcome; turn++) {
      const moves = game.legalActions();
      game.act(moves[(turn * 7) % moves.length]);
    }
    const isBroken = (text: string) =>
      /undefined|NaN|null|\d{9}/.test(text) || !/^[A-Z].+[.!]$/.test(text);
    expect(events.map(narrate).filter(isBroken)).toEqual([]);
  },
);

it('explains the steps that changed a hit', () => {
  const steps = [
    { name: 'criticalHit', amount: 30 },
    { name: 'takes', amount: 30 },
    { name: 'armour', amount: 22.5 },
  ];
  expect(explainDamage(event('damaged', { base: 20, steps, amount: 22.5 }) as never)).toEqual([
    'Base: 20',
    'Critical Hit: +10, to 30',
    'Armour: -7.5, to 22.5',
    'Total: 22.5',
  ]);
});
