import { Float, Int, ObjectType } from '@nestjs/graphql';
import type * as core from '@turnwright/game-core';
import { CHARACTER_FIELDS, Gear, Item, StatChange } from '../catalogue/character.types.js';
import { Backdrop, Encounter } from '../catalogue/ruleset.types.js';
import { Action, Price } from '../games/play.types.js';
import { Fallible, Label, LABEL_FIELDS, Refusal, AUDIO, IMAGE } from '../graphql/common.types.js';
import { Always, Maybe, objectType, wordEnum } from '../graphql/fields.js';

const Stage = wordEnum('Stage', 'What a campaign waits for.', {
  beforeFight: '`proceed`.',
  choice: '`choose`.',
  shop: '`buy` and `sell`, and then `proceed`.',
  fight: "The fight's moves.",
  won: 'Nothing.',
  lost: '`retry`, if `canRetry`.',
});

const Loss = wordEnum('Loss', 'What ended a lost campaign.', {
  fight: 'A fight that the party lost, or that none of it outlived.',
  draw: 'A fight that nobody won.',
  road: 'Something between fights.',
  story: "A step's `end`, which cannot be retried.",
});

const StopKind = wordEnum('StopKind', 'What happens at a stop on the road.', {
  fight: 'A fight.',
  choice: 'A choice.',
  shop: 'A shop.',
});

const StopStatus = wordEnum('StopStatus', 'Where a stop lies, from the party.', {
  passed: 'Behind it.',
  current: 'Here.',
  ahead: 'Ahead.',
  possible: 'Ahead, behind an `if`, a `repeat` or a turning.',
});

const RoadStop = objectType<core.RoadStop>('RoadStop', 'A fight, a choice or a shop on the road.', {
  kind: Always(() => StopKind, 'Which of them.'),
  name: Always(() => String, "Its step's name, the encounter's, or the option that was taken."),
  icon: Maybe(() => String, 'The name of an icon.'),
  image: IMAGE,
  music: AUDIO,
  backdrop: Maybe(() => Backdrop, "The step's, or its encounter's. Null leaves it to the icon."),
  difficulty: Maybe(() => String, 'A word, for display.'),
  status: Always(() => StopStatus, 'Where it lies.'),
});

const Hero = objectType<core.HeroView>('Hero', "A member of a campaign's party.", {
  ...CHARACTER_FIELDS,
  experience: Always(() => Float, 'What it has towards the next level.'),
  nextLevel: Maybe(() => Float, 'What `experience` must reach. Null at the highest level.'),
});

const Option = objectType<core.OptionView>('Option', 'One way to go on from a choice.', {
  option: Always(() => Int, 'What `choose` gives as its `option`.'),
  name: Always(() => String, 'What players call it.'),
  description: Maybe(() => String, 'A sentence for players.'),
  icon: Maybe(() => String, 'The name of an icon.'),
  spends: Always(() => [Price], "What it takes from the party's pools."),
  image: IMAGE,
  again: Always(() => Boolean, 'Whether the choice is offered again afterwards, as in a shop.'),
  gear: Always(() => [Gear], "What an `again` option gives, as a shop's wares do."),
  refusal: Maybe(() => Refusal, 'Why it is closed, if it is.'),
});

const Passage = objectType<core.Passage>('Passage', 'A piece of the story.', {
  text: Always(() => String, 'With its `{{ … }}` filled in.'),
  title: Maybe(() => String, "Its step's name."),
  speaker: Maybe(() => String, 'The name of who says it.'),
  speakerIcon: Maybe(() => String, "The speaker's icon, if it is one of the rules' `speakers`."),
  speakerImage: IMAGE,
  image: IMAGE,
  music: AUDIO,
  speakerId: Maybe(() => String, "The speaker's id, if it is a member."),
});

const Ware = objectType<core.WareView>(
  'Ware',
  'An item or gear, as a shop sells it or would buy it.',
  {
    ...LABEL_FIELDS,
    price: Always(() => Float, 'Of one.'),
    stock: Maybe(() => Float, 'What the shop has left to sell. Null with no limit.'),
    carried: Always(() => Int, 'How many the party has, worn ones too.'),
    most: Always(() => Int, 'The highest `count` that it could trade now.'),
    gear: Maybe(() => Gear, 'Null for an item.'),
    wearers: Maybe(() => [String], 'For gear, the ids of who may wear it. Null for an item.'),
    refusal: Maybe(() => Refusal, 'Why not even one can be traded, if so.'),
  },
);

const Shop = objectType<core.ShopView>('Shop', 'The shop that the party stands in.', {
  money: Always(() => Price, 'What the party has to spend.'),
  sells: Always(() => [Ware], 'What `buy` takes.'),
  buys: Always(() => [Ware], 'What `sell` takes.'),
});

export const Campaign = objectType<core.CampaignView>(
  'Campaign',
  "A party's way through many fights, as it stands.",
  {
    campaign: Always(() => Label, 'Which campaign it is.'),
    music: AUDIO,
    stage: Always(() => Stage, 'What it waits for.'),
    story: Always(() => [String], 'The texts since the party last moved on.'),
    passages: Always(() => [Passage], 'The same, with their titles and speakers.'),
    road: Always(() => [RoadStop], 'The stops so far, and ahead.'),
    party: Always(() => [Hero], 'During a fight, as it entered.'),
    bag: Always(() => [Gear], 'The gear that nobody wears.'),
    items: Always(() => [Item], 'The items that the party carries.'),
    shop: Maybe(() => Shop, 'Null away from a shop.'),
    options: Always(() => [Option], 'At a choice, what it offers.'),
    actions: Always(() => [Action], 'What the members can use between fights.'),
    nextFight: Maybe(() => Encounter, 'Before a fight: the encounter, with its other teams.'),
    team: Maybe(
      () => String,
      "What the fight under way, or else the last, calls the party's team.",
    ),
    ending: Maybe(() => String, 'The name of the step whose `end` it came to.'),
    loss: Maybe(() => Loss, 'Null unless it is lost.'),
    fightsWon: Always(() => Int, 'How many fights it has won.'),
    retries: Always(() => Int, 'How many losses were tried again.'),
    canRetry: Always(() => Boolean, 'Whether `retry` is open.'),
  },
);

@ObjectType('GearPreview', { description: 'What putting gear on, or taking it off, would change.' })
export class GearPreview extends Fallible {
  @Maybe(() => [StatChange], 'Null after a refusal or a fault.') stats?: readonly core.StatChange[];
  @Maybe(() => [Label], 'Null after a refusal or a fault.') actionsGained?: readonly core.Label[];
  @Maybe(() => [Label], 'Null after a refusal or a fault.') actionsLost?: readonly core.Label[];
  @Maybe(() => [Label], 'The pieces that would go to the bag.') takesOff?: readonly core.Label[];
}
