import { Float, Int, ObjectType } from '@nestjs/graphql';
import { Label, Protocol, type ProtocolName } from '../graphql/common.types.js';
import { Always, Maybe, wordEnum } from '../graphql/fields.js';
import { Character, Gear } from './character.types.js';

const TargetKind = wordEnum('TargetKind', 'Whom an action is for.', {
  enemy: 'A living member of another team.',
  ally: "A living member of the user's team.",
  self: 'Its user.',
  fallenAlly: "A fallen member of the user's team.",
  anyone: 'Anyone in the game.',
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
  bridge: 'A stone bridge.',
  camp: 'Tents by night.',
  crypt: 'A vault of graves.',
  cave: 'A cold cavern.',
  lair: 'A cavern lit by fire.',
});

@ObjectType('Param', { description: 'A number that a move or a lesson may give to an action.' })
export class Param {
  @Always(() => String, 'Its key in `params`.') key!: string;
  @Always(() => Float, 'The least allowed.') min!: number;
  @Always(() => Float, 'The most allowed.') max!: number;
  @Always(() => Float, 'Its value when none is given.') default!: number;
  @Always(() => Boolean, 'Whether it must be a whole number.') whole!: boolean;
}

@ObjectType({ isAbstract: true })
export abstract class ActionShape extends Label {
  @Always(() => TargetKind, 'Whom it is for.') target!: string;
  @Always(() => Area, 'How many of them it reaches.') area!: string;
  @Always(() => [Param], 'The numbers that may be given.') params!: readonly Param[];
}

@ObjectType('ActionInfo', { description: 'An action as the rules define it.' })
export class ActionInfo extends ActionShape {
  @Always(() => [String], 'Words that other rules can test for.') tags!: readonly string[];
}

@ObjectType('Grant', { description: 'An action that a class has.' })
export class Grant {
  @Always(() => String, "The action's key.") action!: string;
  @Always(() => Int, 'The level that brings it.') level!: number;
}

@ObjectType('CharacterClass', { description: 'A class of character.' })
export class CharacterClass extends Label {
  @Always(() => [Grant], 'What it can do.') actions!: readonly Grant[];
}

@ObjectType('EncounterTeam', { description: 'One side of an encounter.' })
export class EncounterTeam {
  @Always(() => String, 'What commands call it.') key!: string;
  @Always(() => [Character], 'As they enter, before any trigger.') members!: readonly Character[];
}

@ObjectType('Encounter', { description: 'A fight that is ready to play.' })
export class Encounter extends Label {
  @Maybe(() => String, 'A word, for display.') difficulty!: string | null;
  @Always(() => SceneKind, 'How it asks to be drawn.') scene!: string;
  @Maybe(() => Backdrop, 'Null leaves it to the icon.') backdrop!: string | null;
  @Always(() => Boolean, "Whether players' menus offer it.") listed!: boolean;
  @Always(() => [EncounterTeam], 'Its sides.') teams!: readonly EncounterTeam[];
}

@ObjectType('PoolInfo', {
  description: 'A resource besides health and mana, as the rules define it.',
})
export class PoolInfo extends Label {
  @Always(() => Boolean, 'Whether each team has one, and not each character.') shared!: boolean;
}

@ObjectType('Ruleset', { description: 'What a set of rules offers.' })
export class Ruleset {
  @Always(() => String, 'What `createGame` calls it.') key!: string;
  @Always(() => String, 'What players call it.') name!: string;
  @Maybe(() => String, 'A sentence for players.') description!: string | null;
  @Always(() => Boolean, 'Whether this release has it built in.') isBuiltIn!: boolean;
  @Always(() => Boolean, 'False under free turns, where anyone may act at any time.')
  hasTurns!: boolean;
  @Always(() => Boolean, 'Whether everyone chooses before any move is played.')
  choosesFirst!: boolean;
  @Maybe(() => Protocol, 'The protocol that `applyScript` takes for it, if any.')
  protocol!: ProtocolName | null;
  @Always(() => [Label], 'The stats that every character has.') stats!: readonly Label[];
  @Always(() => [PoolInfo], 'Its resources besides health and mana.') pools!: readonly PoolInfo[];
  @Always(() => [Label], 'Its kinds of damage.') damageTypes!: readonly Label[];
  @Always(() => [CharacterClass], 'Its classes.') classes!: readonly CharacterClass[];
  @Always(() => [ActionInfo], "Its actions, without encounters' own.")
  actions!: readonly ActionInfo[];
  @Always(() => [Label], 'Its conditions.') conditions!: readonly Label[];
  @Always(() => [Label], 'Its fighting styles.') styles!: readonly Label[];
  @Always(() => [Gear], 'Its gear.') gear!: readonly Gear[];
  @Always(() => [Encounter], 'Its encounters.') encounters!: readonly Encounter[];
  @Always(
    () => [Encounter],
    'Its campaigns. Each has the teams `party`, as it sets out, and `enemies`.',
  )
  campaigns!: readonly Encounter[];
}
