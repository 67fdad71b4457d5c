import type {
  CampaignDefinition,
  OptionDefinition,
  StepDefinition,
} from '../../format/campaigns.js';
import type { MemberDefinition } from '../../format/encounters.js';
import { annalyn, dog, mira, rolf, vex, wren } from './party.js';

// A level-up refills health and mana, so levels come after every second fight. The fight between
// must be paid for with potions, or with a rest in place of a reward.

const helpUp = [{ revive: 'ceil(user.maxHealth / 10)' }];

/** The fallen are helped up before the experience is shared, so nobody lags a level for good. */
function fight(encounter: string, text: string, experience: number, gold = 0): StepDefinition[] {
  return [
    { fight: encounter, text, effects: helpUp },
    { experience, ...(gold > 0 && { effects: [{ gain: { gold } }] }) },
  ];
}

const COMPANIONS = {
  rolf: [rolf, 'warrior', 'Rolf, the woodcutter', 'A warrior. He stands in front, and stuns.'],
  wren: [
    wren,
    'archer',
    'Wren, the poacher',
    'An archer. She marks a target, and puts another to sleep.',
  ],
  mira: [mira, 'mage', 'Mira, the hedge witch', 'A mage. She burns, heals and raises the fallen.'],
  vex: [
    vex,
    'rogue',
    'Vex, the pickpocket',
    'A second rogue. His venom adds to hers, and he has 30 gold that he will not explain.',
  ],
} satisfies Record<string, [(level: number) => MemberDefinition, string, string, string]>;

function recruit(id: keyof typeof COMPANIONS, level: number): OptionDefinition {
  const [member, icon, name, description] = COMPANIONS[id];
  return {
    name,
    description,
    icon,
    requires: [{ test: `not alive(${id})`, reason: 'Already with you' }],
    steps: [{ join: [member(level)], ...(id === 'vex' && { effects: [{ gain: { gold: 30 } }] }) }],
  };
}

function ware(name: string, icon: string, gold: number, gear: string): OptionDefinition {
  return { name, icon, spends: { gold }, again: true, pick: 1, steps: [{ gear: [gear] }] };
}

const potions = (count: number, gold: number): OptionDefinition => ({
  name: count === 1 ? 'A potion' : `${count} potions`,
  icon: 'potion',
  requires: [{ test: `annalyn.potions <= ${6 - count}`, reason: 'The party can carry only six' }],
  spends: { gold },
  again: true,
  pick: 1,
  steps: [{ effects: [{ gain: { potions: count } }] }],
});

const leave: OptionDefinition = { name: 'Move on', icon: 'signpost' };

const rest = (name: string, text: string): OptionDefinition => ({
  name,
  description: 'Everyone recovers all health and mana.',
  icon: 'tent',
  steps: [{ text, effects: [{ heal: 'user.maxHealth' }, { mana: 'user.maxMana' }] }],
});

const theTrail: StepDefinition[] = [
  {
    id: 'settingOut',
    text: "Linnet went to pick berries at noon. At dusk her mother is at Annalyn's door with one of her shoes, and will not stay in the house alone. Burr, the dog, is already at the gate.",
    choose: [
      {
        name: 'Take the dog',
        description: 'He bites, and men in armour fear him.',
        icon: 'dog',
        steps: [{ join: [dog(1)] }],
      },
      {
        name: 'Leave him with her',
        description: "She gives you all that she has: two potions, 40 gold and Linnet's charm.",
        icon: 'potion',
        steps: [{ effects: [{ gain: { potions: 2, gold: 40 } }], gear: ['rowanCharm'] }],
      },
    ],
  },
  ...fight(
    'brambles',
    'The berries lie in a line, as if let fall one at a time. Where they begin, something is eating them.',
    100,
    10,
  ),
  {
    id: 'theCharcoalHut',
    text: 'Two horses went north, one carrying double. At the charcoal hut, two people saw them pass. One must stay and watch the kiln.',
    choose: [recruit('rolf', 2), recruit('wren', 2)],
  },
  ...fight(
    'ford',
    'At the ford the hoofprints go into the water. The wolves on the far bank wear collars.',
    150,
    10,
  ),
  {
    id: 'theFork',
    text: 'The riders split up to muddle the trail. Both ways lead north.',
    choose: [
      {
        name: 'Through the marsh',
        description: 'Goblins, and the herbs that they sit on: two potions.',
        icon: 'goblin',
        steps: [
          ...fight('marsh', 'The reeds are giggling.', 350),
          { effects: [{ gain: { potions: 2 } }] },
        ],
      },
      {
        name: 'Over the ridge',
        description: 'An orc, and what he has taken from travellers: 35 gold.',
        icon: 'orc',
        steps: fight('ridge', 'The path is one orc wide.', 350, 35),
      },
    ],
  },
  {
    id: 'theCrossroads',
    text: 'At the crossroads two people sit in the stocks. A pedlar lends you his pliers, which break after one lock.',
    choose: [recruit('mira', 4), recruit('vex', 4)],
  },
  {
    id: 'thePedlar',
    text: 'The pedlar looks at his pliers, and then opens his pack rather pointedly.',
    choose: [
      potions(2, 20),
      ware('Leathers', 'leather', 25, 'leathers'),
      ware("A hare's foot", 'sparkles', 30, 'hareFoot'),
      ware('A greataxe', 'axe', 35, 'greataxe'),
      leave,
    ],
  },
  ...fight(
    'kennels',
    'You smell the kennels before you see them. A man puts two fingers in his mouth.',
    300,
    20,
  ),
  {
    id: 'theLastHour',
    text: 'There is firelight on the next hill, and an hour until the moon sets.',
    choose: [
      rest('Sleep in the straw', 'It is a short hour, and full of fleas.'),
      {
        name: "Search the houndmaster's hut",
        description: 'No rest, but he kept a wolf tooth charm and 20 gold.',
        icon: 'key',
        steps: [
          {
            text: 'It is under the third floorboard that you try.',
            effects: [{ gain: { gold: 20 } }],
            gear: ['wolfTooth'],
          },
        ],
      },
    ],
  },
  ...fight(
    'camp',
    'Linnet is tied to a cartwheel. A knight and an archer share the watch, and a jug. The others wait in the trees while Annalyn goes in alone.',
    600,
    50,
  ),
];

const theReckoning: StepDefinition[] = [
  {
    id: 'backInTown',
    text: "Linnet talks all the way home. Behind the berry patch she saw the Steward's men carry coffins out of the barrow, and the coffins were knocking. The knight was paid in silver from his mine. By morning, one more friend will come along.",
    choose: (['rolf', 'wren', 'mira', 'vex'] as const).map((id) => recruit(id, 6)),
  },
  {
    id: 'theSmith',
    text: 'The smith has a father in that barrow. He still wants paying. He mentions that the troll at the bridge asks 60.',
    choose: [
      potions(2, 25),
      ware('Plate', 'armour', 50, 'plate'),
      ware('A warded robe', 'robe', 35, 'wardedRobe'),
      ware('A rowan charm', 'forest', 40, 'rowanCharm'),
      ware('An ether flask', 'flask', 20, 'ether'),
      leave,
    ],
  },
  ...fight('gate', 'The gate on the mine road is new, and so are the bowmen.', 450, 30),
  {
    id: 'theToll',
    text: 'The troll holds out a hand the size of a cart seat.',
    choose: [
      {
        name: 'Pay the toll',
        description: 'No fight, and less experience.',
        icon: 'bridge',
        spends: { gold: 60 },
        steps: [{ text: 'It counts the coins twice, and gets two answers.', experience: 700 }],
      },
      {
        name: 'Fight the troll',
        description: 'It has a wolf tooth charm on a string, and a potion that it cannot open.',
        icon: 'troll',
        steps: [
          ...fight('bridge', 'It seems pleased.', 850),
          { gear: ['wolfTooth'], effects: [{ gain: { potions: 1 } }] },
        ],
      },
    ],
  },
  ...fight(
    'barrow',
    'The way into the mine is through the barrow. Those who are left there have been told to keep it.',
    600,
  ),
  {
    id: 'theOldKing',
    text: 'One tomb is still shut. It is dry here, and quiet, and the torches will last for one thing more.',
    choose: [
      rest('Rest among the dead', 'Nobody snores, which is the worst of it.'),
      {
        name: 'Open the tomb',
        description: 'No rest, but the old king has a ring that he is not using, and two potions.',
        icon: 'rune',
        steps: [
          {
            text: 'The ring comes off. So does the finger.',
            effects: [{ gain: { potions: 2 } }],
            gear: ['barrowRing'],
          },
        ],
      },
    ],
  },
  ...fight(
    'mine',
    'Below, the dead swing picks in the dark, and need no wages. The overseers do, and mean to earn them.',
    1100,
  ),
  {
    fight: 'counting',
    text: 'Steward Corvin finishes his column of figures before he looks up. "One girl," he says. "I asked them to keep hold of one girl."',
    effects: helpUp,
  },
  {
    text: 'The picks stop. It takes the town nine days to carry everyone back up the hill. On the tenth, Linnet calls for Annalyn with two baskets, because the berries will not keep.',
  },
];

export const road: CampaignDefinition = {
  name: "Annalyn's Quest",
  description: 'Her best friend was taken while picking berries. Find her, and then find who paid.',
  icon: 'signpost',
  difficulty: 'fair',
  party: [annalyn(1)],
  maxLevel: 10,
  steps: [...theTrail, ...theReckoning],
  expect: [{ winRate: [0.5, 0.7] }, { bot: 'random', winRate: [0, 0.05] }],
};
