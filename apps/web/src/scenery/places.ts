import type { GameView } from '@turnwright/game-core';
import { arcade, battlements, graves, hill, pine, pines, ridge, spikes, tent } from './shapes.js';

export interface Place {
  /** Overhead, at the horizon, and the light that falls on the ground. */
  readonly colours: readonly [sky: string, haze: string, light: string];
  readonly outdoors: boolean;
  /** Silhouettes, far to near. The last but one is the ground. */
  readonly layers: readonly string[];
  /** What stands on the ground, and catches the light. */
  readonly canvas?: string;
}

const framingPines = pine(0, 640, 640) + pine(1000, 640, 590);
const cavern = [
  spikes(22, 0, 250) + spikes(18, 330, -150),
  spikes(13, 0, 190) + spikes(11, 335, -110),
  hill(318, 322, 14),
  spikes(8, -2, 130) + spikes(16, 502, -60),
];

const PLACES = {
  hills: {
    colours: ['#221a3d', '#d9825b', '#f3b06b'],
    outdoors: true,
    layers: [
      ridge(270, 130, 11),
      hill(262, 285, 50) +
        battlements(180, 36, 175, 90) +
        battlements(216, 60, 215, 60) +
        pine(820, 296, 70) +
        pine(856, 294, 92),
      hill(325, 312, -22),
      ridge(505, 34, 130),
    ],
  },
  forest: {
    colours: ['#0b1c26', '#4f8f86', '#b9dca0'],
    outdoors: true,
    layers: [
      pines(34, 300, 150) + hill(262, 262, 0),
      pines(15, 330, 220),
      hill(318, 326, 16),
      framingPines,
    ],
  },
  bridge: {
    colours: ['#141d3a', '#7d8fc0', '#e8c98f'],
    outdoors: true,
    layers: [
      ridge(290, 190, 8),
      arcade(5, 190, 292, 44, false) +
        battlements(0, 1000, 182, 10) +
        battlements(70, 60, 110, 80) +
        battlements(870, 60, 110, 80),
      hill(336, 330, 12),
      ridge(505, 40, 24),
    ],
  },
  camp: {
    colours: ['#0b1030', '#3d4c86', '#ff9d42'],
    outdoors: true,
    layers: [
      pines(30, 290, 130) + hill(256, 256, 0),
      pines(9, 300, 170),
      hill(316, 312, 8),
      framingPines,
    ],
    canvas: tent(500, 328, 104) + tent(745, 326, 80),
  },
  crypt: {
    colours: ['#120e1f', '#6c5c9e', '#8fe0c0'],
    outdoors: false,
    layers: [
      arcade(9, 0, 200, 30, true),
      arcade(4, 0, 190, 54, true) + graves(13, 330),
      hill(322, 322, 0),
      ridge(505, 30, 30),
    ],
  },
  cave: { colours: ['#0c1118', '#3e6b80', '#eeb36b'], outdoors: false, layers: cavern },
  lair: { colours: ['#1c0806', '#d1481c', '#ffb13d'], outdoors: false, layers: cavern },
} satisfies Record<NonNullable<GameView['backdrop']>, Place>;

/** Each backdrop, and the icons that suggest one. */
const BY_NAME = new Map<string, Place>([
  ...Object.entries<Place>(PLACES),
  ['signpost', PLACES.forest],
  ['wolf', PLACES.forest],
  ['troll', PLACES.bridge],
  ['skeleton', PLACES.crypt],
  ['dragon', PLACES.lair],
  ['fire', PLACES.lair],
  ['dog', PLACES.camp],
  ['moon', PLACES.camp],
]);

export function placeOf(name: string | null | undefined): Place {
  return BY_NAME.get(name ?? '') ?? PLACES.hills;
}
