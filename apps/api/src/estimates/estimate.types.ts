import { Float, InputType, Int, ObjectType } from '@nestjs/graphql';
import { Fallible } from '../graphql/common.types.js';
import { Always, Maybe } from '../graphql/fields.js';
import { PartyInput } from '../lobby/lobby.inputs.js';

@InputType('EstimateInput', { description: 'A fight, as for `createGame`.' })
export class EstimateInput {
  @Always(() => String, 'The key of one of `rulesets`.') ruleset!: string;
  @Maybe(() => String, "The key of one of the ruleset's encounters.") encounter?: string | null;
  @Maybe(() => [PartyInput], "In place of those teams' members or, with no encounter, the fight.")
  teams?: readonly PartyInput[] | null;
}

@ObjectType('TeamEstimate', { description: 'How one team fares.' })
class TeamEstimate {
  @Always(() => String, "The team's key.") team!: string;
  @Always(() => Float, 'From 0 to 1.') winRate!: number;
  @Always(() => Float, "The low end of the win rate's 95% interval.") low!: number;
  @Always(() => Float, 'Its high end.') high!: number;
  @Always(() => Float, 'The share of its health that a win leaves it. 0 with no win.')
  health!: number;
}

@ObjectType('Estimate', { description: 'How a fight goes when bots play every team.' })
class Estimate {
  @Always(() => Int, 'How many were played. A slow fight gets fewer.') battles!: number;
  @Always(() => Float, 'Their mean length.') rounds!: number;
  @Always(() => [TeamEstimate], 'In order.') teams!: readonly TeamEstimate[];
}

@ObjectType('EstimatePayload', { description: 'An estimate, or why there is none.' })
export class EstimatePayload extends Fallible {
  @Maybe(() => Estimate, 'Null after a refusal or a fault.') estimate?: Estimate;
}
