import { Float, Int, ObjectType } from '@nestjs/graphql';
import type * as core from '@turnwright/game-core';
import { Fallible, Label, LABEL_FIELDS, Refusal, IMAGE } from '../graphql/common.types.js';
import { Always, Maybe, objectType, OrEmpty, wordEnum, type FieldsOf } from '../graphql/fields.js';

const Position = wordEnum('Position', 'Where a character is.', {
  field: 'On the field.',
  reserve: 'In reserve.',
  fled: 'It has left the fight alive.',
  gone: 'A summon whose time is up.',
});

export const StatDisplay = wordEnum('StatDisplay', 'How a stat is shown to players.', {
  number: 'As it is.',
  percent: 'As a percentage: 0.25 is 25%.',
  hidden: 'Not at all.',
});

const Stat = objectType<core.StatView>('Stat', "One of a character's stats.", {
  key: Always(() => String, 'What the rules call it.'),
  name: Always(() => String, 'What players call it.'),
  value: Always(() => Float, 'With gear, style and conditions counted.'),
  description: Maybe(() => String, 'A sentence for players.'),
  show: Always(() => StatDisplay, 'How to show it.'),
});

export const StatChange = objectType<core.StatChange>(
  'StatChange',
  'A stat, before and after a level or a piece of gear.',
  {
    key: Always(() => String, 'What the rules call it.'),
    name: Always(() => String, 'What players call it.'),
    show: Always(() => StatDisplay, 'How to show it.'),
    before: Always(() => Float, 'Its value before.'),
    after: Always(() => Float, 'Its value after.'),
  },
);

export const Pool = objectType<core.PoolView>(
  'Pool',
  'A resource besides health and mana, as a character has it.',
  {
    ...LABEL_FIELDS,
    value: Always(() => Float, 'From 0 to `max`.'),
    max: Always(() => Float, 'The most that it holds.'),
    shared: Always(() => Boolean, 'Whether the whole team has this one.'),
  },
);

export const Gear = objectType<core.GearView>('Gear', 'A piece of gear.', {
  ...LABEL_FIELDS,
  slot: Always(() => String, 'The first of `slots`.'),
  slots: Always(() => [String], 'Each place that it fills.'),
});

export const Item = objectType<core.ItemView>('Item', 'So many of one item.', {
  ...LABEL_FIELDS,
  count: Always(() => Int, 'How many.'),
});

export const Bag = objectType<core.BagView>('Bag', 'What one team carries.', {
  team: Always(() => String, "The team's key."),
  items: Always(() => [Item], 'Its items.'),
  gear: Always(() => [Gear], 'Its spare gear, one for each piece.'),
});

const Condition = objectType<core.ConditionView>('Condition', 'A condition that a character has.', {
  ...LABEL_FIELDS,
  stacks: Always(() => Int, 'How many times over.'),
  turns: Maybe(() => Int, 'Turns left, with one that is under way. Null: until removed.'),
  source: Always(() => String, 'The id of who applied it.'),
});

const Resistance = objectType<core.Resistance>(
  'Resistance',
  'A type of damage that a character takes more or less of.',
  {
    key: Always(() => String, "The damage type's key."),
    name: Always(() => String, "The damage type's name."),
    takes: Maybe(
      () => Float,
      'The multiplier. Null when it depends on the attacker, the action or chance.',
    ),
  },
);

const Changes = objectType<core.CharacterChanges>(
  'Changes',
  'What something would change in a character.',
  {
    stats: Always(() => [StatChange], 'But for hidden ones.'),
    actionsGained: Always(() => [Label], 'The actions that it would gain.'),
    actionsLost: Always(() => [Label], 'The actions that it would lose.'),
  },
);

const RANK_FIELDS: FieldsOf<core.TalentRank> = {
  ...LABEL_FIELDS,
  rank: Always(() => Int, 'How often it was taken.'),
  ranks: Always(() => Int, 'The highest rank.'),
};

const TalentRank = objectType('TalentRank', 'A talent that a character has.', RANK_FIELDS);

const TalentNeed = objectType<core.TalentNeed>('TalentNeed', 'One thing that a talent needs.', {
  reason: Maybe(() => String, "The rules' own words for it, if they give any."),
  isMet: Always(() => Boolean, 'Whether it holds now.'),
});

const Talent = objectType<core.TalentView>('Talent', "A talent in a character's tree.", {
  ...RANK_FIELDS,
  points: Always(() => Int, 'What the next rank costs.'),
  after: Always(() => [String], 'The keys of the talents that its needs name.'),
  needs: Always(() => [TalentNeed], 'What it needs.'),
  changes: Maybe(() => Changes, 'What the next rank would change. Null at the highest.'),
  refusal: Maybe(() => Refusal, 'Why the next rank cannot be taken now, if so.'),
});

export const CHARACTER_FIELDS: FieldsOf<core.CharacterView> = {
  id: Always(() => String, 'What commands call it. Unique in its game only.'),
  name: Always(() => String, 'What players call it.'),
  class: Always(() => String, "The class's key."),
  className: Always(() => String, "The class's name."),
  icon: Maybe(() => String, "The name of the class's icon."),
  image: IMAGE,
  team: Maybe(() => String, 'Its team. Under free turns it may have none.'),
  level: Always(() => Int, 'Its level.'),
  health: Always(() => Float, 'From 0 to `maxHealth`.'),
  maxHealth: Always(() => Float, 'Its health when unhurt.'),
  mana: Maybe(() => Float, 'From 0 to `maxMana`. Null with no pool.'),
  maxMana: Maybe(() => Float, 'The size of its pool. Null with no pool.'),
  alive: Always(() => Boolean, 'Whether it has any health.'),
  position: Always(() => Position, 'Where it is. One who arrives later is not listed until then.'),
  bystander: Always(() => Boolean, 'A bystander never acts, and does not keep its team alive.'),
  stats: Always(() => [Stat], 'All but `maxHealth` and `maxMana`.'),
  rolled: OrEmpty(
    () => [String],
    'In a preview: the keys of the stats that are rolled as it joins. Else empty.',
  ),
  pools: Always(() => [Pool], "Those whose maximum is above 0, its team's shared ones too."),
  tags: Always(() => [String], 'Of its class and all that it has.'),
  summoned: Always(() => Boolean, 'Whether an action brought it into the fight.'),
  talents: Always(() => [TalentRank], 'Those that it has.'),
  talentPoints: Always(() => Int, 'Earned and not spent.'),
  talentTree: OrEmpty(
    () => [Talent],
    "All that its class offers, between a campaign's fights and in a preview. Else empty.",
  ),
  gear: Always(() => [Gear], 'What it wears.'),
  style: Maybe(() => Label, 'Its fighting style.'),
  conditions: Always(() => [Condition], 'What affects it now.'),
  immunities: OrEmpty(() => [Label], 'The conditions that it cannot be given.'),
  resistances: OrEmpty(() => [Resistance], 'Its resistances and weaknesses.'),
};

export const Character = objectType('Character', 'Someone in a game.', CHARACTER_FIELDS);

@ObjectType('CharacterPreview', { description: 'A character as it would be.' })
export class CharacterPreview extends Fallible {
  @Maybe(() => Character, 'Null after a refusal or a fault.') character?: core.CharacterView;
}
