import { ArgsType, InputType, Int } from '@nestjs/graphql';
import { CommandInput, LevelUpInput } from '../commands/command.inputs.js';
import { Always, Maybe, wordEnum } from '../graphql/fields.js';

@InputType('ProceedInput', { description: 'A campaign that stands before a fight.' })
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

const GearOrderType = wordEnum('GearOrderType', 'Which way gear moves.', {
  equip: 'Onto a member.',
  unequip: 'Into the bag.',
});

@ArgsType()
export class GearOrderArgs {
  @Maybe(() => GearOrderType, 'The default is `equip`.') type?: 'equip' | 'unequip' | null;
  @Always(() => String, "The member's id.") character!: string;
  @Always(() => String, "The gear's key. It need not be in the bag yet.") gear!: string;
}
