import { Args, Context, Parent, ResolveField, Resolver } from '@nestjs/graphql';
import type { CampaignView } from '@turnwright/game-core';
import { viewRoad } from '@turnwright/session';
import { kindOf } from '@turnwright/session/internal/hosts';
import type { CommandPayload } from '../commands/command.types.js';
import { Commands } from '../commands/commands.js';
import { Command } from '../commands/commands.resolver.js';
import { Game } from '../games/game.type.js';
import { Caller } from '../graphql/caller.js';
import { Input } from '../graphql/input.js';
import {
  ArrangeInput,
  BuyInput,
  ChooseInput,
  GearOrderArgs,
  ProceedInput,
  RetryInput,
  SellInput,
  TakeTalentInput,
  UnequipInput,
  UpdateRulesInput,
} from './campaign.inputs.js';
import { Campaign, GearPreview } from './campaign.types.js';
import { worded } from '../catalogue/wording.js';

/** Little enough for a whole page of `games`. */
const COST_OF_A_VIEW = 1_000;
const COST_OF_A_MEMBER = 40;
const COST_OF_A_PREVIEW = 500;

/** What a campaign has beyond a single fight. It is stored and played as any game is. */
@Resolver(() => Game)
export class CampaignResolver {
  constructor(private readonly commands: Commands) {}

  @ResolveField(() => Campaign, {
    nullable: true,
    description: 'Null for a single fight. In a campaign, the other fields show its latest fight.',
  })
  campaign(@Parent() { live }: Game, @Context() caller: Caller): CampaignView | null {
    const road = viewRoad(live.rules.ruleset, live.state);
    if (road) caller.spend(COST_OF_A_VIEW + COST_OF_A_MEMBER * road.party.length);
    return worded(road, live.rules, caller);
  }

  @ResolveField(() => GearPreview, {
    description: "What gear would change, between a campaign's fights.",
  })
  previewGear(
    @Parent() { live }: Game,
    @Context() caller: Caller,
    @Args() { type, character, gear, replacing }: GearOrderArgs,
  ): GearPreview {
    caller.spend(COST_OF_A_PREVIEW);
    const preview = kindOf(live.state).previewGear(live.rules.ruleset, live.state, {
      type: type ?? 'equip',
      character,
      gear,
      replacing: replacing ?? undefined,
    });
    return worded(preview, live.rules, caller);
  }

  @Command(
    "Begins a campaign's next fight, or leaves a shop. For the referee, or the party's seat.",
  )
  proceed(@Context() by: Caller, @Input() input: ProceedInput): Promise<CommandPayload> {
    return this.commands.run(by, { type: 'proceed', ...input });
  }

  @Command(
    "Moves a campaign to the server's present rules, between fights. For the referee, or the party's seat.",
  )
  updateRules(@Context() by: Caller, @Input() input: UpdateRulesInput): Promise<CommandPayload> {
    return this.commands.run(by, { type: 'updateRules', ...input });
  }

  @Command("Takes an option at a campaign's choice. For the referee, or the party's seat.")
  choose(@Context() by: Caller, @Input() input: ChooseInput): Promise<CommandPayload> {
    return this.commands.run(by, { type: 'choose', ...input });
  }

  @Command(
    "Spends a member's points on a talent, between fights. For the referee, or the party's seat.",
  )
  takeTalent(@Context() by: Caller, @Input() input: TakeTalentInput): Promise<CommandPayload> {
    return this.commands.run(by, { type: 'takeTalent', ...input });
  }

  @Command(
    "Orders the party between fights, and so picks who begins. For the referee, or the party's seat.",
  )
  arrange(@Context() by: Caller, @Input() input: ArrangeInput): Promise<CommandPayload> {
    return this.commands.run(by, { type: 'arrange', ...input });
  }

  @Command("Buys in a campaign's shop. For the referee, or the party's seat.")
  buy(@Context() by: Caller, @Input() input: BuyInput): Promise<CommandPayload> {
    return this.commands.run(by, { type: 'buy', ...input });
  }

  @Command("Sells in a campaign's shop. For the referee, or the party's seat.")
  sell(@Context() by: Caller, @Input() input: SellInput): Promise<CommandPayload> {
    return this.commands.run(by, { type: 'sell', ...input });
  }

  @Command("Puts a member's gear in a campaign's bag. For the referee, or the party's seat.")
  unequip(@Context() by: Caller, @Input() input: UnequipInput): Promise<CommandPayload> {
    return this.commands.run(by, { type: 'unequip', ...input });
  }

  @Command(
    "Takes a lost campaign back to its last stop, with new dice. For the referee, or the party's seat.",
  )
  retry(@Context() by: Caller, @Input() input: RetryInput): Promise<CommandPayload> {
    return this.commands.run(by, { type: 'retry', ...input });
  }
}
