import { ArgsType, InputType, Int } from '@nestjs/graphql';
import { CommandInput, LevelUpInput } from '../commands/command.inputs.js';
import { Always, Maybe, wordEnum } from '../graphql/fields.js';

@InputType('ProceedInput', { description: 'A campaign that stands before a fight, or in a shop.' })
export class ProceedInput extends CommandInput {}

@InputType('RetryInput', { description: 'A campaign whose last fight was lost.' })
export class RetryInput extends CommandInput {}

@InputType('UpdateRulesInput', { description: 'A campaign whose `hasOldRules` is true.' })
export class UpdateRulesInput extends CommandInput {}

@InputType('ChooseInput', { description: 'An option to take.' })
export class ChooseInput extends CommandInput {
  @Always(() => Int, 'From `Campaign.options`.') option!: number;
}

@InputType('UnequipInput', { description: 'Gear to take off.' })
export class UnequipInput extends LevelUpInput {
  @Always(() => String, "The gear's key.") gear!: string;
}

@InputType('TakeTalentInput', { description: 'A talent to spend points on.' })
export class TakeTalentInput extends LevelUpInput {
  @Always(() => String, "The talent's key.") talent!: string;
}

@InputType('ArrangeInput', { description: 'A new order for the party.' })
export class ArrangeInput extends CommandInput {
  @Always(() => [String], 'The ids of who goes first. The rest follow as they stood.')
  order!: string[];
}

@InputType({ isAbstract: true })
abstract class TradeInput extends CommandInput {
  @Always(() => String, 'The key of an item or a piece of gear.') ware!: string;
  @Maybe(() => Int, 'The default is 1.') count?: number;
}

@InputType('BuyInput', { description: 'Something to buy.' })
export class BuyInput extends TradeInput {}

@InputType('SellInput', { description: 'Something to sell.' })
export class SellInput extends TradeInput {}

const GearOrderType = wordEnum('GearOrderType', 'Which way gear moves.', {
  equip: 'Onto a member.',
  unequip: 'Into the bag.',
});

@ArgsType()
export class GearOrderArgs {
  @Maybe(() => GearOrderType, 'The default is `equip`.') type?: 'equip' | 'unequip' | null;
  @Always(() => String, "The member's id.") character!: string;
  @Always(() => String, "The gear's key. It need not be in the bag yet.") gear!: string;
  @Maybe(() => String, 'Where a slot holds several: the piece to take off.') replacing?:
    string | null;
}
