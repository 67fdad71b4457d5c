import { ID, InputType, Int, IntersectionType } from '@nestjs/graphql';
import { CharacterInput } from '../catalogue/character.inputs.js';
import { MoveArgs, type Params } from '../games/game.args.js';
import { Protocol, type ProtocolName } from '../graphql/common.types.js';
import { Always, Maybe } from '../graphql/fields.js';
import { NumbersScalar } from '../graphql/scalars.js';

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
  @Maybe(() => String, 'In a campaign, where a slot holds several: the piece to take off.')
  replacing?: string;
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
