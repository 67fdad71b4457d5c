import { ID, InputType, Int } from '@nestjs/graphql';
import { CharacterInput } from '../catalogue/character.inputs.js';
import { Always, Maybe } from '../graphql/fields.js';
import { NumbersScalar } from '../graphql/scalars.js';

const SECRET_KEY = 'A secret of 22 characters or more. A repeat with it gives the same tokens.';

@InputType('PartyInput', { description: 'A custom party.' })
export class PartyInput {
  @Always(() => String, "The team's key.") team!: string;
  @Always(() => [CharacterInput], 'At least one.') members!: readonly CharacterInput[];
  @Maybe(
    () => NumbersScalar,
    "In a single fight: its items and spare gear, in place of the encounter's.",
  )
  bag?: Readonly<Record<string, number>> | null;
}

@InputType('CreateGameInput', {
  description: 'A game to create. With no encounter and no teams it starts empty.',
})
export class CreateGameInput {
  @Always(() => String, 'The key of one of `rulesets`.') ruleset!: string;
  @Maybe(() => String, "The key of one of the ruleset's encounters or campaigns.") encounter?:
    string | null;
  @Maybe(() => [PartyInput], "In place of those teams' members or, with no encounter, the fight.")
  teams?: readonly PartyInput[] | null;
  @Maybe(() => [String], "The teams that the server plays. A campaign's are `party` and `enemies`.")
  bots?: readonly string[] | null;
  @Maybe(() => String, 'Whoever knows it can predict the rolls. The default is 128 random bits.')
  seed?: string | null;
  @Maybe(() => Boolean, 'No referee: seats come as invites, and the owner can only delete.')
  versus?: boolean | null;
  @Maybe(
    () => Int,
    'The time for each move. Then the server moves, and the third such round in a row concedes.',
  )
  turnSeconds?: number | null;
  @Maybe(() => [String], 'What `games` finds it by. Whoever can read the game sees them.')
  tags?: readonly string[] | null;
  @Maybe(() => String, SECRET_KEY) idempotencyKey?: string | null;
}

@InputType('ClaimSeatInput', { description: 'An invite to exchange for its seat.' })
export class ClaimSeatInput {
  @Always(() => ID, "The game's id.") gameId!: string;
  @Always(() => String, 'From `createGame`. It works once.') invite!: string;
  @Maybe(() => String, SECRET_KEY) idempotencyKey?: string | null;
}

@InputType('RematchInput', { description: 'A game to play again.' })
export class RematchInput {
  @Always(() => ID, 'The id of a versus game that has ended.') gameId!: string;
}
