import { Float, Int, ObjectType } from '@nestjs/graphql';
import { Character, Gear, StatChange } from '../catalogue/character.types.js';
import { Backdrop, Encounter } from '../catalogue/ruleset.types.js';
import { Action, Price } from '../games/play.types.js';
import { Fallible, Label, Refusal } from '../graphql/common.types.js';
import { Always, Maybe, wordEnum } from '../graphql/fields.js';

const Stage = wordEnum('Stage', 'What a campaign waits for.', {
  beforeFight: '`proceed`.',
  choice: '`choose`.',
  fight: "The fight's moves.",
  won: 'Nothing.',
  lost: '`retry`, if `canRetry`.',
});

const Loss = wordEnum('Loss', 'What ended a lost campaign.', {
  fight: 'A fight that the party lost, or that none of it outlived.',
  draw: 'A fight that nobody won.',
  road: 'Something between fights.',
});

const StopKind = wordEnum('StopKind', 'What happens at a stop on the road.', {
  fight: 'A fight.',
  choice: 'A choice.',
});

const StopStatus = wordEnum('StopStatus', 'Where a stop lies, from the party.', {
  passed: 'Behind it.',
  current: 'Here.',
  ahead: 'Ahead.',
  possible: 'Ahead, behind an `if` or a `repeat`.',
});

@ObjectType('RoadStop', { description: 'A fight or a choice on the road.' })
class RoadStop {
  @Always(() => StopKind, 'Which of the two.') kind!: string;
  @Always(() => String, "The encounter's name, the option that was taken, or the choice's.")
  name!: string;
  @Maybe(() => String, 'The name of an icon.') icon!: string | null;
  @Maybe(() => Backdrop, "A fight's. Null leaves it to the icon.") backdrop!: string | null;
  @Maybe(() => String, 'A word, for display.') difficulty!: string | null;
  @Always(() => StopStatus, 'Where it lies.') status!: string;
}

@ObjectType('Hero', { description: "A member of a campaign's party." })
class Hero extends Character {
  @Always(() => Float, 'What it has towards the next level.') experience!: number;
  @Maybe(() => Float, 'What `experience` must reach. Null at the highest level.')
  nextLevel!: number | null;
}

@ObjectType('Option', { description: 'One way to go on from a choice.' })
class Option {
  @Always(() => Int, 'What `choose` gives as its `option`.') option!: number;
  @Always(() => String, 'What players call it.') name!: string;
  @Maybe(() => String, 'A sentence for players.') description!: string | null;
  @Maybe(() => String, 'The name of an icon.') icon!: string | null;
  @Always(() => [Price], "What it takes from the party's pools.") spends!: readonly Price[];
  @Always(() => Boolean, 'Whether the choice is offered again afterwards, as in a shop.')
  again!: boolean;
  @Always(() => [Gear], "What an `again` option gives, as a shop's wares do.")
  gear!: readonly Gear[];
  @Maybe(() => Refusal, 'Why it is closed, if it is.') refusal!: Refusal | null;
}

@ObjectType('Campaign', { description: "A party's way through many fights, as it stands." })
export class Campaign {
  @Always(() => Label, 'Which campaign it is.') campaign!: Label;
  @Always(() => Stage, 'What it waits for.') stage!: string;
  @Always(() => [String], 'The texts since the party last moved on.') story!: readonly string[];
  @Always(() => [RoadStop], 'The stops so far, and ahead.') road!: readonly RoadStop[];
  @Always(() => [Hero], 'During a fight, as it entered.') party!: readonly Hero[];
  @Always(() => [Gear], 'The gear that nobody wears.') bag!: readonly Gear[];
  @Always(() => [Option], 'At a choice, what it offers.') options!: readonly Option[];
  @Always(() => [Action], 'What the members can use between fights.') actions!: readonly Action[];
  @Maybe(() => Encounter, 'Before a fight: the encounter, with its other teams.')
  nextFight!: Encounter | null;
  @Maybe(() => String, "What the fight under way, or else the last, calls the party's team.")
  team!: string | null;
  @Maybe(() => Loss, 'Null unless it is lost.') loss!: string | null;
  @Always(() => Int, 'How many losses were tried again.') retries!: number;
  @Always(() => Boolean, 'Whether `retry` is open.') canRetry!: boolean;
}

@ObjectType('GearPreview', { description: 'What putting gear on, or taking it off, would change.' })
export class GearPreview extends Fallible {
  @Maybe(() => [StatChange], 'Null after a refusal or a fault.') stats?: readonly StatChange[];
  @Maybe(() => [Label], 'Null after a refusal or a fault.') actionsGained?: readonly Label[];
  @Maybe(() => [Label], 'Null after a refusal or a fault.') actionsLost?: readonly Label[];
}
