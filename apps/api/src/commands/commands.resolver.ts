import { Context, Mutation, Resolver } from '@nestjs/graphql';
import { Caller } from '../graphql/caller.js';
import { Input } from '../graphql/input.js';
import {
  ActInput,
  AddCharacterInput,
  ApplyScriptInput,
  ConcedeInput,
  DeleteGameInput,
  EquipInput,
  LearnInput,
  LevelUpInput,
  StartInput,
  UndoInput,
} from './command.inputs.js';
import { ApplyScriptPayload, CommandPayload } from './command.types.js';
import { Commands } from './commands.js';

export const Command = (description: string): MethodDecorator =>
  Mutation(() => CommandPayload, { description });

@Resolver()
export class CommandsResolver {
  constructor(private readonly commands: Commands) {}

  @Command("Makes a move. For the referee, or the actor's seat.")
  act(@Context() by: Caller, @Input() input: ActInput): Promise<CommandPayload> {
    return this.commands.run(by, { type: 'act', ...input });
  }

  @Command("Gives up. For the referee, or the team's seat.")
  concede(@Context() by: Caller, @Input() input: ConcedeInput): Promise<CommandPayload> {
    return this.commands.run(by, { type: 'concede', ...input });
  }

  @Command('Adds a character. Under free turns, the same id again replaces it. For the referee.')
  addCharacter(@Context() by: Caller, @Input() input: AddCharacterInput): Promise<CommandPayload> {
    return this.commands.run(by, { type: 'add', ...input });
  }

  @Command('Teaches a character an action. For the referee.')
  learn(@Context() by: Caller, @Input() input: LearnInput): Promise<CommandPayload> {
    return this.commands.run(by, { type: 'learn', ...input });
  }

  @Command('Raises a character one level. For the referee.')
  levelUp(@Context() by: Caller, @Input() input: LevelUpInput): Promise<CommandPayload> {
    return this.commands.run(by, { type: 'levelUp', ...input });
  }

  @Command("Puts gear on a character. For the referee or, from a campaign's bag, the party's seat.")
  equip(@Context() by: Caller, @Input() input: EquipInput): Promise<CommandPayload> {
    return this.commands.run(by, { type: 'equip', ...input });
  }

  @Command('Starts the fight in a game that was created empty. For the referee.')
  start(@Context() by: Caller, @Input() input: StartInput): Promise<CommandPayload> {
    return this.commands.run(by, { type: 'start', ...input });
  }

  @Mutation(() => ApplyScriptPayload, {
    description: 'Runs a script as one command: one version, one undo. For the referee.',
  })
  applyScript(@Context() by: Caller, @Input() input: ApplyScriptInput): Promise<CommandPayload> {
    by.spendOnScript(input.script);
    return this.commands.run(by, { type: 'script', ...input });
  }

  @Command("Takes back the last player's command and the bots' replies. For the referee.")
  undo(@Context() by: Caller, @Input() input: UndoInput): Promise<CommandPayload> {
    return this.commands.run(by, { type: 'undo', ...input });
  }

  @Command('Deletes a game and its history for good. For the owner, or the API key.')
  deleteGame(@Context() by: Caller, @Input() input: DeleteGameInput): Promise<CommandPayload> {
    return this.commands.run(by, { type: 'delete', ...input });
  }
}
