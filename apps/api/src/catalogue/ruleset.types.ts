import { Float, Int } from '@nestjs/graphql';
import type * as core from '@turnwright/game-core';
import {
  Label,
  LABEL_FIELDS,
  Protocol,
  type ProtocolName,
  AUDIO,
} from '../graphql/common.types.js';
import { Always, Maybe, objectType, wordEnum, type FieldsOf } from '../graphql/fields.js';
import { Character, Gear } from './character.types.js';
import { Look } from './look.types.js';
import { type Look as GameLook } from '@turnwright/session/internal/look';

const TargetKind = wordEnum('TargetKind', 'Whom an action is for.', {
  enemy: 'A living member of another team.',
  ally: "A living member of the user's team.",
  self: 'Its user.',
  fallenAlly: "A fallen member of the user's team.",
  anyone: 'Anyone on the field.',
  reserve: "A living reserve of the user's team.",
  fallenReserve: "A fallen reserve of the user's team.",
});

const Area = wordEnum('Area', 'How many of them an action reaches.', {
  one: 'One.',
  all: 'All.',
  random: 'One, drawn at random.',
});

export const SceneKind = wordEnum('SceneKind', 'How a fight asks to be drawn.', {
  battle: 'As teams that face each other.',
  stealth: 'As a camp that dozes and wakes, while a member is `sneaking`.',
});

export const Backdrop = wordEnum('Backdrop', 'The scenery behind a fight.', {
  hills: 'Hills at dusk.',
  forest: 'A pine forest.',
  thicket: 'Brambles under trees.',
  river: 'A ford.',
  marsh: 'Reeds and still water.',
  mountains: 'A high ridge.',
  village: 'Roofs and lit windows.',
  farm: 'A barn and a fence.',
  gate: 'A palisade with a gate.',
  mine: 'A gallery with pit props.',
  hall: 'A room with tall windows.',
  bridge: 'A stone bridge.',
  camp: 'Tents by night.',
  crypt: 'A vault of graves.',
  cave: 'A cold cavern.',
  lair: 'A cavern lit by fire.',
});

const Param = objectType<core.Param>(
  'Param',
  'A number that a move or a lesson may give to an action.',
  {
    key: Always(() => String, 'Its key in `params`.'),
    min: Always(() => Float, 'The least allowed.'),
    max: Always(() => Float, 'The most allowed.'),
    default: Always(() => Float, 'Its value when none is given.'),
    whole: Always(() => Boolean, 'Whether it must be a whole number.'),
  },
);

export const ACTION_FIELDS: FieldsOf<Omit<core.ActionInfo, 'tags'>> = {
  ...LABEL_FIELDS,
  target: Always(() => TargetKind, 'Whom it is for.'),
  area: Always(() => Area, 'How many of them it reaches.'),
  params: Always(() => [Param], 'The numbers that may be given.'),
};

const ActionInfo = objectType<core.ActionInfo>('ActionInfo', 'An action as the rules define it.', {
  ...ACTION_FIELDS,
  tags: Always(() => [String], 'Words that other rules can test for.'),
});

const Grant = objectType<core.ClassInfo['actions'][number]>(
  'Grant',
  'An action that a class has.',
  {
    action: Always(() => String, "The action's key."),
    level: Always(() => Int, 'The level that brings it.'),
  },
);

const CharacterClass = objectType<core.ClassInfo>('CharacterClass', 'A class of character.', {
  ...LABEL_FIELDS,
  actions: Always(() => [Grant], 'What it can do.'),
});

const EncounterTeam = objectType<core.EncounterInfo['teams'][number]>(
  'EncounterTeam',
  'One side of an encounter.',
  {
    key: Always(() => String, 'What commands call it.'),
    members: Always(() => [Character], 'As they enter, before any trigger.'),
  },
);

export const Encounter = objectType<Omit<core.EncounterInfo, 'strategies' | 'expect'>>(
  'Encounter',
  'A fight that is ready to play.',
  {
    ...LABEL_FIELDS,
    difficulty: Maybe(() => String, 'A word, for display.'),
    scene: Always(() => SceneKind, 'How it asks to be drawn.'),
    backdrop: Maybe(() => Backdrop, 'Null leaves it to the icon.'),
    music: AUDIO,
    hidden: Always(() => Boolean, "Whether players' menus never offer it."),
    campaigns: Always(() => [String], 'The keys of the campaigns in which it is fought.'),
    teams: Always(() => [EncounterTeam], 'Its sides.'),
  },
);

const PoolInfo = objectType<core.RulesetInfo['pools'][number]>(
  'PoolInfo',
  'A resource besides health and mana, as the rules define it.',
  {
    ...LABEL_FIELDS,
    shared: Always(() => Boolean, 'Whether each team has one, and not each character.'),
  },
);

const Slot = objectType<core.RulesetInfo['slots'][number]>('Slot', 'A place for gear.', {
  key: Always(() => String, 'What gear calls it.'),
  size: Always(() => Int, 'How many pieces it holds.'),
});

export interface OfferedRules extends core.RulesetInfo {
  readonly key: string;
  readonly isBuiltIn: boolean;
  readonly look: GameLook;
  readonly protocol: ProtocolName | null;
}

export const Ruleset = objectType<OfferedRules>('Ruleset', 'What a set of rules offers.', {
  key: Always(() => String, 'What `createGame` calls it.'),
  name: Always(() => String, 'What players call it.'),
  description: Maybe(() => String, 'A sentence for players.'),
  look: Always(() => Look, 'Its own colour, pictures and languages.'),
  isBuiltIn: Always(() => Boolean, 'Whether this release has it built in.'),
  hasTurns: Always(() => Boolean, 'False under free turns, where anyone may act at any time.'),
  choosesFirst: Always(() => Boolean, 'Whether everyone chooses before any move is played.'),
  protocol: Maybe(() => Protocol, 'The protocol that `applyScript` takes for it, if any.'),
  stats: Always(() => [Label], 'The stats that every character has.'),
  pools: Always(() => [PoolInfo], 'Its resources besides health and mana.'),
  damageTypes: Always(() => [Label], 'Its kinds of damage.'),
  classes: Always(() => [CharacterClass], 'Its classes.'),
  actions: Always(() => [ActionInfo], "Its actions, without encounters' own."),
  conditions: Always(() => [Label], 'Its conditions.'),
  styles: Always(() => [Label], 'Its fighting styles.'),
  gear: Always(() => [Gear], 'Its gear.'),
  slots: Always(() => [Slot], 'The slots that hold more than one piece.'),
  items: Always(() => [ActionInfo], 'Its items.'),
  talents: Always(() => [Label], 'Its talents.'),
  encounters: Always(() => [Encounter], 'Its encounters.'),
  campaigns: Always(
    () => [Encounter],
    'Its campaigns. Each has the teams `party`, as it sets out, and `enemies`.',
  ),
});
