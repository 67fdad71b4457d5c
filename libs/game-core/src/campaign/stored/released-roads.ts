// The stops of `quest` in release 1.1, for campaigns that were stored without their rules.
import type { Landmark, RoadKeys } from '../state.js';

const fight = (encounter: string): Landmark => ({ kind: 'fight', words: [encounter] });
const choice = (id: string, ...words: string[]): Landmark => ({ kind: 'choice', id, words });

const [ROLF, WREN] = ['Rolf, the woodcutter', 'Wren, the poacher'];
const [MIRA, VEX] = ['Mira, the hedge witch', 'Vex, the pickpocket'];

const stops = {
  '0.1': choice('settingOut', 'Take the dog', 'Leave him with her'),
  '0.3': fight('brambles'),
  '0.8': choice('theCharcoalHut', ROLF, WREN),
  '0.10': fight('ford'),
  '0.15': choice('theFork', 'Through the marsh', 'Over the ridge'),
  '0.17': choice('theCrossroads', MIRA, VEX),
  '0.19': choice('thePedlar', '2 potions', 'Leathers', "A hare's foot", 'A greataxe', 'Move on'),
  '0.21': fight('kennels'),
  '0.26': choice('theLastHour', 'Sleep in the straw', "Search the houndmaster's hut"),
  '0.28': fight('camp'),
  '0.33': choice('backInTown', ROLF, WREN, MIRA, VEX),
  '0.35': choice(
    'theSmith',
    '2 potions',
    'Plate',
    'A warded robe',
    'A rowan charm',
    'An ether flask',
    'Move on',
  ),
  '0.37': fight('gate'),
  '0.42': choice('theToll', 'Pay the toll', 'Fight the troll'),
  '0.44': fight('barrow'),
  '0.48': choice('theOldKing', 'Rest among the dead', 'Open the tomb'),
  '0.50': fight('mine'),
  '0.54': fight('counting'),
  '5.1': fight('marsh'),
  '6.1': fight('ridge'),
  '27.1': fight('bridge'),
};

/** By layout. */
export const RELEASED_ROADS: ReadonlyMap<string, RoadKeys> = new Map([
  ['1uuw5851lpnqwz', { stops, texts: {}, loops: [] }],
]);
