import { ArgsType, ID, InputType, Int, IntersectionType } from '@nestjs/graphql';
import { CharacterInput } from '../catalogue/character.inputs.js';
import { Protocol, type ProtocolName } from '../graphql/common.types.js';
import { Always, Maybe } from '../graphql/fields.js';
import { NumbersScalar } from '../graphql/scalars.js';

type Params = Readonly<Record<string, number>> | null;

const SECRET_KEY = 'A secret of 22 characters or more. A repeat with it gives the same tokens.';

@InputType('PartyInput', { description: 'A custom party.' })
export class PartyInput {
  @Always(() => String, "The team's key.") team!: string;
  @Always(() => [CharacterInput], 'At least one.') members!: readonly CharacterInput[];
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
    'The time for each move. Then the server moves, and the third time in a row concedes.',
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

@InputType('CommandInput', { description: 'What every command has.' })
export class CommandInput {
  @Always(() => ID, "The game's id.") gameId!: string;
  @Maybe(() => Int, 'Refuse with `VERSION_CONFLICT` unless the game is at this version.')
  expectedVersion?: number | null;
  @Maybe(() => String, 'A repeat with the same key and token gets the first answer again.')
  idempotencyKey?: string | null;
}

@InputType('StartInput', { description: 'A game in which to start the fight.' })
export class StartInput extends CommandInput {}

@InputType('UndoInput', { description: 'A game in which to take back a command.' })
export class UndoInput extends CommandInput {}

@InputType('DeleteGameInput', { description: 'A game to delete.' })
export class DeleteGameInput extends CommandInput {}

@InputType('AddCharacterInput', { description: 'A character to add to a game.' })
export class AddCharacterInput extends IntersectionType(CommandInput, CharacterInput) {
  @Maybe(() => String, 'Required where there are turns.') team?: string | null;
}

@ArgsType()
@InputType({ isAbstract: true })
export class MoveArgs {
  @Always(() => String, 'The id of who acts.') actor!: string;
  @Always(() => String, "An action's id, or `wait`.") action!: string;
  @Maybe(() => String, "The target's id.") target?: string | null;
  @Maybe(() => NumbersScalar, "Values for the action's params.") params?: Params;
}

@InputType('ActInput', { description: 'A move. It names a target only if the action is aimed.' })
export class ActInput extends IntersectionType(CommandInput, MoveArgs) {}

@InputType('LevelUpInput', { description: 'A character in a game.' })
export class LevelUpInput extends CommandInput {
  @Always(() => String, "The character's id.") character!: string;
}

@InputType('LearnInput', { description: 'A lesson.' })
export class LearnInput extends LevelUpInput {
  @Always(() => String, 'The key of the action to learn a copy of.') action!: string;
  @Maybe(() => String, "The copy's name. The default is the action's.") name?: string | null;
  @Maybe(() => NumbersScalar, "Values for the action's params, fixed from now on.") params?: Params;
}

@InputType('EquipInput', { description: 'Gear to put on.' })
export class EquipInput extends LevelUpInput {
  @Always(() => String, "The gear's key. It replaces what is in its slot.") gear!: string;
}

@InputType('ConcedeInput', { description: 'A team that gives up.' })
export class ConcedeInput extends CommandInput {
  @Maybe(() => String, "The default is the seat's team, or the only one that no bot plays.")
  team?: string | null;
}

@InputType('ApplyScriptInput', { description: 'A script to run on a game.' })
export class ApplyScriptInput extends CommandInput {
  @Always(() => String, "Commands in the ruleset's protocol.") script!: string;
  @Maybe(() => Protocol, "Refuse unless this is the ruleset's protocol.")
  protocol?: ProtocolName | null;
}

@ArgsType()
export class PageArgs {
  @Maybe(() => Int, 'Start after this one. The default is the beginning.') after?: number | null;
  @Maybe(() => Int, 'How many at most: 1,000, which is also the default.') first?: number | null;
}
