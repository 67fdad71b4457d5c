import type { GameView } from '@turnwright/game-core';
import {
  arcade,
  battlements,
  box,
  bushes,
  frame,
  graves,
  hill,
  house,
  pine,
  pines,
  ridge,
  ripples,
  spikes,
  stakes,
  stems,
  tent,
} from './shapes.js';

export interface Place {
  /** Overhead, at the horizon, and the light that falls on the ground. */
  readonly colours: readonly [sky: string, haze: string, light: string];
  readonly outdoors: boolean;
  /** Silhouettes, far to near. The last but one is the ground. */
  readonly layers: readonly string[];
  /** What stands on the ground, and catches the light. */
  readonly canvas?: string;
  /** What shines: windows, water or ore. */
  readonly glints?: string;
}

const framingPines = pine(0, 640, 640) + pine(1000, 640, 590);
const cavern = [
  spikes(22, 0, 250) + spikes(18, 330, -150),
  spikes(13, 0, 190) + spikes(11, 335, -110),
  hill(318, 322, 14),
  spikes(8, -2, 130) + spikes(16, 502, -60),
];

const HOUSES = [40, 170, 330, 560, 720, 870];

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
  thicket: {
    colours: ['#24142e', '#b8607a', '#f0c080'],
    outdoors: true,
    layers: [
      pines(20, 280, 170),
      bushes(13, 318, 62) + stems(46, 320, 120, 190),
      hill(322, 318, 10),
      bushes(9, 520, 70) + stems(22, 505, 170, 260),
    ],
  },
  river: {
    colours: ['#10203a', '#6fa3bd', '#d6ecf5'],
    outdoors: true,
    layers: [
      ridge(232, 70, 9, 250) + hill(248, 248, 0),
      pines(26, 246, 74) + box(0, 240, 1000, 12),
      hill(350, 338, 26),
      bushes(14, 512, 26),
    ],
    glints: ripples(26, 258, 74),
  },
  marsh: {
    colours: ['#121c14', '#7d9457', '#d9f08a'],
    outdoors: true,
    layers: [
      bushes(16, 262, 34) + hill(262, 262, 0),
      stems(120, 338, 110, 40),
      hill(334, 336, 4),
      stems(44, 505, 190, 70),
    ],
    glints: ripples(14, 350, 110),
  },
  mountains: {
    colours: ['#1a1f42', '#c9a3b8', '#ffe2c4'],
    outdoors: true,
    layers: [ridge(280, 230, 7), ridge(335, 150, 10), hill(350, 306, 30), ridge(510, 80, 16)],
  },
  village: {
    colours: ['#1c1838', '#c9784f', '#ffcb70'],
    outdoors: true,
    layers: [
      hill(255, 236, 40) + house(470, 250, 30, 110),
      HOUSES.map((x, i) => house(x, 320, 90, 54 + (i % 3) * 16)).join(''),
      hill(320, 320, 2),
      ridge(505, 24, 90),
    ],
    glints: HOUSES.map((x) => box(x + 16, 280, 14, 16) + box(x + 58, 280, 14, 16)).join(''),
  },
  farm: {
    colours: ['#15162e', '#8a6a78', '#ffb765'],
    outdoors: true,
    layers: [
      pines(24, 275, 110) + hill(270, 270, 0),
      house(690, 320, 190, 84) +
        house(120, 320, 80, 40) +
        stakes(0, 1000, 330, 44, 16) +
        box(0, 298, 1000, 7),
      hill(324, 324, 4),
      stakes(0, 1030, 510, 34, 44),
    ],
    glints: box(772, 214, 26, 26),
  },
  gate: {
    colours: ['#1d2a44', '#e0b07a', '#ffe0a0'],
    outdoors: true,
    layers: [
      ridge(290, 200, 6),
      stakes(0, 420, 335, 120) +
        stakes(594, 1014, 335, 120) +
        frame(96, 150, 335, 20) +
        house(330, 330, 64, 190) +
        house(606, 330, 64, 190),
      hill(328, 328, 0),
      ridge(505, 36, 40),
    ],
  },
  mine: {
    colours: ['#120e0c', '#6b4e34', '#dfe8f5'],
    outdoors: false,
    layers: [
      spikes(26, 0, 200) + frame(110, 200, 330, 10),
      frame(260, 130, 335, 20) + spikes(12, 335, -70),
      hill(322, 322, 0),
      frame(490, 8, 500, 38),
    ],
    glints: [70, 150, 330, 690, 830, 905]
      .map((x, i) => box(x, 170 + ((i * 47) % 120), 7, 3))
      .join(''),
  },
  hall: {
    colours: ['#140f1c', '#5d7391', '#c9dcf2'],
    outdoors: false,
    layers: [
      arcade(5, 0, 150, 130, true) + box(0, 250, 1000, 90),
      box(380, 268, 240, 14) +
        box(394, 268, 16, 62) +
        box(590, 268, 16, 62) +
        box(420, 246, 60, 22),
      hill(324, 324, 0),
      box(0, 0, 46, 500) + box(954, 0, 46, 500),
    ],
    glints: [520, 540, 560].map((x, i) => box(x, 250 + i * 5, 14, 18 - i * 5)).join(''),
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
