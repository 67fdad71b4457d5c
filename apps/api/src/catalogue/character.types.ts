import { Field, Float, Int, ObjectType } from '@nestjs/graphql';
import { Fallible, Label } from '../graphql/common.types.js';
import { Always, Maybe, wordEnum } from '../graphql/fields.js';

export const StatDisplay = wordEnum('StatDisplay', 'How a stat is shown to players.', {
  number: 'As it is.',
  percent: 'As a percentage: 0.25 is 25%.',
  hidden: 'Not at all.',
});

@ObjectType('Stat', { description: "One of a character's stats." })
export class Stat {
  @Always(() => String, 'What the rules call it.') key!: string;
  @Always(() => String, 'What players call it.') name!: string;
  @Always(() => Float, 'With gear, style and conditions counted.') value!: number;
  @Maybe(() => String, 'A sentence for players.') description!: string | null;
  @Always(() => StatDisplay, 'How to show it.') show!: string;
}

@ObjectType('StatChange', { description: 'A stat, before and after a level or a piece of gear.' })
export class StatChange {
  @Always(() => String, 'What the rules call it.') key!: string;
  @Always(() => String, 'What players call it.') name!: string;
  @Always(() => StatDisplay, 'How to show it.') show!: string;
  @Always(() => Float, 'Its value before.') before!: number;
  @Always(() => Float, 'Its value after.') after!: number;
}

@ObjectType('Pool', { description: 'A resource besides health and mana, as a character has it.' })
export class Pool extends Label {
  @Always(() => Float, 'From 0 to `max`.') value!: number;
  @Always(() => Float, 'The most that it holds.') max!: number;
  @Always(() => Boolean, 'Whether the whole team has this one.') shared!: boolean;
}

@ObjectType('Gear', { description: 'A piece of gear.' })
export class Gear extends Label {
  @Always(() => String, 'A character wears one piece in each slot.') slot!: string;
}

@ObjectType('Condition', { description: 'A condition that a character has.' })
export class Condition extends Label {
  @Always(() => Int, 'How many times over.') stacks!: number;
  @Maybe(() => Int, 'Turns left, with one that is under way. Null: until removed.')
  turns!: number | null;
  @Always(() => String, 'The id of who applied it.') source!: string;
}

@ObjectType('Resistance', {
  description: 'A type of damage that a character takes more or less of.',
})
export class Resistance {
  @Always(() => String, "The damage type's key.") key!: string;
  @Always(() => String, "The damage type's name.") name!: string;
  @Maybe(() => Float, 'The multiplier. Null when it depends on the attacker, the action or chance.')
  takes!: number | null;
}

@ObjectType('Character', { description: 'Someone in a game.' })
export class Character {
  @Always(() => String, 'What commands call it. Unique in its game only.') id!: string;
  @Always(() => String, 'What players call it.') name!: string;
  @Always(() => String, "The class's key.") class!: string;
  @Always(() => String, "The class's name.") className!: string;
  @Maybe(() => String, "The name of the class's icon.") icon!: string | null;
  @Maybe(() => String, 'Its team. Under free turns it may have none.') team!: string | null;
  @Always(() => Int, 'Its level.') level!: number;
  @Always(() => Float, 'From 0 to `maxHealth`.') health!: number;
  @Always(() => Float, 'Its health when unhurt.') maxHealth!: number;
  @Maybe(() => Float, 'From 0 to `maxMana`. Null with no pool.') mana!: number | null;
  @Maybe(() => Float, 'The size of its pool. Null with no pool.') maxMana!: number | null;
  @Always(() => Boolean, 'Whether it has any health.') alive!: boolean;
  @Always(() => Boolean, 'A bystander never acts, and does not keep its team alive.')
  bystander!: boolean;
  @Always(() => [Stat], 'All but `maxHealth` and `maxMana`.') stats!: readonly Stat[];
  @Field(() => [String], {
    description: 'In a preview: the keys of the stats that are rolled as it joins. Else empty.',
    defaultValue: [],
  })
  rolled?: readonly string[];
  @Always(() => [Pool], "Those whose maximum is above 0, its team's shared ones too.")
  pools!: readonly Pool[];
  @Always(() => [String], 'Of its class and all that it has.') tags!: readonly string[];
  @Always(() => Boolean, 'Whether an action brought it into the fight.') summoned!: boolean;
  @Always(() => [Gear], 'What it wears.') gear!: readonly Gear[];
  @Maybe(() => Label, 'Its fighting style.') style!: Label | null;
  @Always(() => [Condition], 'What affects it now.') conditions!: readonly Condition[];
  @Field(() => [Label], {
    description: 'The conditions that it cannot be given.',
    defaultValue: [],
  })
  immunities?: readonly Label[];
  @Field(() => [Resistance], { description: 'Its resistances and weaknesses.', defaultValue: [] })
  resistances?: readonly Resistance[];
}

@ObjectType('CharacterPreview', { description: 'A character as it would be.' })
export class CharacterPreview extends Fallible {
  @Maybe(() => Character, 'Null after a refusal or a fault.') character?: Character;
}
