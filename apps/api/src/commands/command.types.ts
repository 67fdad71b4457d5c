import { Int, ObjectType } from '@nestjs/graphql';
import { ScriptError } from '../classic/classic.types.js';
import { GameEvent } from '../events/event.types.js';
import { Game } from '../games/game.type.js';
import { Fallible } from '../graphql/common.types.js';
import { Always, Maybe } from '../graphql/fields.js';

@ObjectType('CommandPayload', {
  description: 'What a command did. An accepted one is on disk before it is answered.',
})
export class CommandPayload extends Fallible {
  @Maybe(() => Game, 'The game now. Null if it is unknown or deleted.') game!: Game | null;
  @Always(() => [GameEvent], "What the command caused. The bots' replies follow in `gameEvents`.")
  events!: readonly GameEvent[];
  @Always(() => [String], "What the ruleset's protocol prints for it. Empty with no protocol.")
  lines!: readonly string[];
}

@ObjectType('ApplyScriptPayload', {
  description: 'What a script did to a game. A bad line is an error, not a refusal.',
})
export class ApplyScriptPayload extends CommandPayload {
  @Always(() => String, 'The exact text that the protocol prints.') output!: string;
  @Always(() => [ScriptError], 'The first 100 errors.') errors!: readonly ScriptError[];
  @Always(() => Int, 'How many errors there were in all.') errorCount!: number;
}
