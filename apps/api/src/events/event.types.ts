import { Float, Int, InterfaceType, ObjectType } from '@nestjs/graphql';
import type { Type } from '@nestjs/common';
import { Pool, StatChange, StatDisplay } from '../catalogue/character.types.js';
import { Fault, Label, AUDIO, IMAGE } from '../graphql/common.types.js';
import { Always, Maybe, objectType, type FieldFor } from '../graphql/fields.js';
import { JsonScalar } from '../graphql/scalars.js';
import type { StoredEvent } from '../storage/records.js';

const SINCE_1_1 = 'Null in an event that release 1.0 stored.';

@ObjectType('Cause', { description: 'The action, or the thing that someone has, behind an event.' })
class Cause {
  @Always(() => String, '`action`, `class`, `talent`, `gear`, `style` or `condition`.')
  kind!: string;
  @Always(() => String, 'Its key.') key!: string;
  @Always(() => String, 'Its name.') name!: string;
  @Always(() => String, 'The id of who used the action, or has the thing.') character!: string;
  @Always(() => String, "That character's name.") characterName!: string;
  @Maybe(() => String, `The id of who gets the credit: for a condition, its applier. ${SINCE_1_1}`)
  author?: string;
}

@ObjectType('DamageStep', { description: 'One step in working out a hit.' })
class DamageStep {
  @Always(() => String, 'What the rules call the step.') name!: string;
  @Always(() => Float, 'The amount after it.') amount!: number;
}

@InterfaceType('GameEvent', {
  description: 'One thing that happened in a game. Later releases may add types.',
  resolveType: (event: GameEvent) => typeNames.get(event.type) ?? 'OtherEvent',
})
export abstract class GameEvent {
  @Always(() => Int, 'Its place in the game, from 1, with no gaps.') sequence!: number;
  @Always(() => Int, "The game's version after the command that caused it.") version!: number;
  @Always(() => String, 'Such as `damaged`, for a `DamagedEvent`.') type!: string;
  @Always(() => String, 'What happened, in English.') text!: string;
  @Always(() => JsonScalar, '`type` and all the fields of that type, with no need for fragments.')
  data!: StoredEvent;
}

const text = (description: string): FieldFor<string> => Always(() => String, description);
const count = (description: string): FieldFor<number> => Always(() => Int, description);
const real = (description: string): FieldFor<number> => Always(() => Float, description);

// A name has one type in every event, null included. Otherwise fragments would need aliases.
const FIELDS = {
  character: text('The id of who it happened to.'),
  name: text("That character's name."),
  cause: Maybe(() => Cause, 'What brought it about, if anything did.'),
  class: text("The class's key."),
  className: text("The class's name."),
  team: Maybe(() => String, "The team's key. Null only for a character with no team."),
  level: count('The level now.'),
  amount: real('How much.'),
  health: real('Health now.'),
  maxHealth: real('The most health now.'),
  mana: Maybe(() => Float, 'Mana now. Null with no pool.'),
  maxMana: Maybe(() => Float, 'The most mana now. Null with no pool.'),
  action: text("The action's key, or a learned copy's id."),
  actionName: text("The action's name."),
  target: Maybe(() => String, 'The id of who it was aimed at, if anyone.'),
  targetName: Maybe(() => String, "The target's name."),
  gear: text("The gear's key."),
  gearName: text("The gear's name."),
  slot: text('Where it is worn.'),
  round: count('The round, from 1.'),
  condition: text("The condition's key."),
  conditionName: text("The condition's name."),
  stacks: count('The stacks now.'),
  turns: Maybe(() => Int, 'Turns left. Null: until removed.'),
  damageType: text("The damage type's key."),
  damageDescription: text('The damage type, as narration puts it.'),
  critical: Always(() => Boolean, 'Whether it was a critical hit.'),
  base: real('The amount before the first step.'),
  steps: Always(() => [DamageStep], 'How the base became the amount.'),
  absorbed: real('What shields took. It is no part of `amount`.'),
  lost: Maybe(() => Float, `The health that it really took. ${SINCE_1_1}`),
  order: Maybe(() => [String], `The ids of who takes a turn, first to last. ${SINCE_1_1}`),
  explanation: Always(() => [String], 'The same steps, in English.'),
  style: text("The style's key."),
  styleName: text("The style's name."),
  stat: text("The stat's key."),
  statName: text("The stat's name."),
  value: real('The value now.'),
  show: Maybe(() => StatDisplay, `How to show the stat. ${SINCE_1_1}`),
  icon: Maybe(() => String, "The name of the class's icon, if it has one."),
  pools: Maybe(() => [Pool], 'Its pools. Null where the rules have none.'),
  source: Maybe(() => String, 'Where each applier has a copy of the condition, the id of whose.'),
  reason: text('A refusal code, such as `NOT_ENOUGH_MANA`, or `FAULT`.'),
  detail: Maybe(() => String, "The pool's name, the reason that the rules give, or the fault."),
  pool: text("The pool's key."),
  poolName: text("The pool's name."),
  shared: Always(() => Boolean, 'Whether the whole team has this pool.'),
  max: real('The most that it holds now.'),
  reflected: Always(() => Boolean, 'Whether it lands on who struck it.'),
  paid: Always(() => Boolean, 'Whether this was a price.'),
  encounter: text("The encounter's key."),
  encounterName: text("The encounter's name."),
  isRetry: Always(() => Boolean, 'Whether it was lost before.'),
  option: count('As `choose` gave it.'),
  optionName: text("The option's name."),
  stats: Always(() => [StatChange], 'The stats that changed, but for hidden ones.'),
  actionsGained: Always(() => [Label], 'The actions that it has gained.'),
  actionsLost: Always(() => [Label], 'The actions that it has lost.'),
  won: Always(() => Boolean, 'Whether the party reached the end.'),
  retries: count('How many lost fights were tried again.'),
  ending: Maybe(() => String, "After a step's `end`: its name, or empty."),
  title: Maybe(() => String, "The step's name."),
  speaker: Maybe(() => String, 'The name of who says it.'),
  speakerIcon: Maybe(() => String, "The speaker's icon, if it is one of the rules' `speakers`."),
  speakerImage: IMAGE,
  image: IMAGE,
  music: AUDIO,
  sound: AUDIO,
  speakerId: Maybe(() => String, "The speaker's id, if it is a member."),
  words: text('What was said.'),
  names: Always(() => [String], 'The names that go with `order`.'),
  fled: Maybe(() => [String], 'The teams that got away. Null with none.'),
  ware: text('The key of the item or gear.'),
  wareName: text('Its name.'),
  count: count('How many the bag now holds.'),
  how: text('`given`, `used`, `bought`, `sold` or `dropped`.'),
  shopName: text("The shop's name."),
  talent: text("The talent's key."),
  talentName: text("The talent's name."),
  rank: count('The rank now.'),
  fault: Always(() => Fault, 'Where the rules failed.'),
  timeouts: count('How many times in a row, with this one.'),
  winner: Maybe(() => String, 'The team that won. Null for a draw.'),
  fromSequence: count('The first event that no longer counts.'),
  toSequence: count('The last event that no longer counts.'),
};

type FieldName = keyof typeof FIELDS;

const who = ['character', 'name'] as const;
const caused = [...who, 'cause'] as const;
const vitals = ['health', 'maxHealth', 'mana', 'maxMana'] as const;
const ofHealth = [...caused, 'amount', 'health', 'maxHealth'] as const;
const ofMana = [...caused, 'amount', 'mana', 'maxMana'] as const;
const ofAction = [...who, 'action', 'actionName'] as const;
const ofCondition = [...who, 'condition', 'conditionName', 'source'] as const;
const ofPool = [...caused, 'pool', 'poolName', 'shared', 'amount', 'value', 'max'] as const;
const ofNewcomer = ['class', 'className', 'team', 'level', 'icon', 'pools'] as const;
const ofHit = ['damageType', 'damageDescription', 'critical', 'base', 'steps', 'absorbed'] as const;

type Shapes = {
  readonly [E in StoredEvent as E['type']]: readonly [
    description: string,
    ...fields: (FieldName & (keyof E | 'explanation'))[],
  ];
};

const SHAPES: Shapes = {
  joined: [
    'A character entered, or with a cause was summoned.',
    ...caused,
    ...vitals,
    ...ofNewcomer,
  ],
  learned: ['A character learned an action.', ...ofAction],
  leveledUp: ['A character gained a level.', ...who, ...vitals, 'level'],
  equipped: ['A character put on gear.', ...who, 'gear', 'gearName', 'slot'],
  roundStarted: ['A round began.', 'round', 'order'],
  chose: ['A character chose its move, which is secret until it is played.', ...who],
  turnsOrdered: ['All have chosen, and their turns follow.', 'order'],
  choiceLost: ['A chosen move could not be played.', ...ofAction, 'reason', 'detail'],
  covered: ['`character` took the place of `target`.', ...caused, 'target', 'targetName'],
  deflected: ['`character` parried a strike, or sent it back.', ...caused, 'reflected'],
  interrupted: ['A character lost the turn that it still had in this round.', ...caused],
  poolChanged: ['A pool changed by `amount`, or its maximum moved.', ...ofPool, 'paid'],
  turnStarted: ['A turn began.', ...who],
  acted: ['A character used an action.', ...ofAction, 'target', 'targetName', 'sound', 'cause'],
  waited: ['A character let its turn pass.', ...who],
  turnSkipped: ['A condition cost a character its turn.', ...ofCondition],
  missed: ['A blow missed `character`.', ...caused],
  damaged: ['A hit. `amount` includes overkill.', ...ofHealth, ...ofHit, 'lost', 'explanation'],
  healed: ['Health came back. `amount` is what was really restored.', ...ofHealth, 'base', 'steps'],
  healthPaid: ['Someone with no mana pool paid a cost in health.', ...ofHealth],
  manaPaid: ['A character paid for an action.', ...ofMana],
  manaChanged: ['Mana rose, or with a negative `amount` was drained.', ...ofMana],
  defeated: ['A character fell, and lost its conditions.', ...caused],
  revived: ['A fallen character came back.', ...ofHealth],
  conditionApplied: ['A condition took hold.', ...ofCondition, 'stacks', 'turns', 'cause'],
  conditionResisted: ['A character was immune to a condition.', ...ofCondition, 'cause'],
  conditionReduced: ['A condition lost some stacks.', ...ofCondition, 'stacks', 'cause'],
  conditionEnded: ['A condition was removed, or with no cause expired.', ...ofCondition, 'cause'],
  styleChanged: ['A character changed its style.', ...caused, 'style', 'styleName'],
  statChanged: ['A stat changed for good.', ...caused, 'stat', 'statName', 'value', 'show'],
  vitalsChanged: [
    'A maximum moved, and health or mana perhaps with it.',
    ...caused,
    ...vitals,
    'lost',
  ],
  bagChanged: [
    "A team's bag gained or lost something.",
    'team',
    'ware',
    'wareName',
    'amount',
    'count',
    'how',
    'cause',
  ],
  talentGained: [
    'A character took a talent, or with a cause was given it.',
    ...caused,
    'talent',
    'talentName',
    'rank',
  ],
  classChanged: ['A character changed its class.', ...caused, 'class', 'className', 'icon'],
  arrived: ['A latecomer came on. Its `joined` comes just before.', ...who],
  benched: ['A character waits in reserve, as the field is full.', ...who],
  replacing: ["A character's team is to choose who takes its place.", ...who],
  swapped: [
    '`target` came on, and `character` went into reserve unless it had fled.',
    ...caused,
    'target',
    'targetName',
  ],
  fled: ['A character left the fight alive.', ...caused],
  dismissed: ['A summon has gone, with its conditions.', ...who],
  delayed: ['A next turn moved by `amount`, which is below 0 for sooner.', ...caused, 'amount'],
  said: ['The verb `say`.', 'words', 'speaker', 'speakerId'],
  arranged: ['The party changed its order.', 'order', 'names'],
  shopLeft: ['The party left a shop.', 'shopName'],
  left: ['A member left the party.', ...who],
  conceded: ['A team gave up.', 'team'],
  gameEnded: ["The game is over, or one of a campaign's fights.", 'winner', 'round', 'fled'],
  story: [
    "A campaign's `text`.",
    'title',
    'speaker',
    'speakerId',
    'speakerIcon',
    'speakerImage',
    'image',
    'music',
  ],
  fightStarted: [
    "A campaign's fight began. `team` is the party's.",
    'encounter',
    'encounterName',
    'team',
    'isRetry',
  ],
  optionChosen: ['The party took an option.', 'option', 'optionName'],
  experienceGained: ['A member gained experience.', ...who, 'amount'],
  grew: ['What new levels changed.', ...who, 'level', 'stats', 'actionsGained', 'actionsLost'],
  gearFound: ["Gear went into the party's bag.", 'gear', 'gearName'],
  unequipped: ["A member's gear went into the bag.", ...who, 'gear', 'gearName'],
  campaignEnded: [
    'The campaign is won or lost. A `retry` may follow a loss.',
    'won',
    'retries',
    'ending',
  ],
  turnedBack: ['After a loss, the party is back at its last stop.', 'retries'],
  rulesUpdated: ["A campaign took the server's present rules, by `updateRules`."],
  rematchOffered: ['A seat asked for a `rematch`. The version stays as it was.', 'team'],
  seatClaimed: ['An invite was exchanged for its seat. The version stays as it was.', 'team'],
  botsStopped: ['The rules failed on a move of the server. The version stays as it was.', 'fault'],
  timedOut: [
    "A seat's time ran out. The server's move for it follows, or its concession.",
    'team',
    'timeouts',
  ],
  undone: ["A command and the bots' replies were taken back.", 'fromSequence', 'toSequence'],
};

function defineEvent(name: string, description: string, fields: readonly FieldName[]): Type {
  const own = Object.fromEntries(fields.map((field) => [field, FIELDS[field]]));
  return objectType<object>(name, description, own, () => GameEvent);
}

const typeNames = new Map(
  Object.keys(SHAPES).map((type) => [type, `${type[0]!.toUpperCase()}${type.slice(1)}Event`]),
);

export const EVENT_TYPES: Type[] = [
  ...Object.entries(SHAPES).map(([type, [description, ...fields]]) =>
    defineEvent(typeNames.get(type)!, description, fields),
  ),
  defineEvent('OtherEvent', 'An event with no type of its own here. Read its `data`.', []),
];
