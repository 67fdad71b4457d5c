import { Int, ObjectType } from '@nestjs/graphql';
import { ScriptError } from '../classic/classic.types.js';
import { GameEvent } from '../events/event.types.js';
import { Fallible, Refusable } from '../graphql/common.types.js';
import { Always, Maybe } from '../graphql/fields.js';
import { Game } from './game.type.js';

@ObjectType('SeatKey', { description: 'The way into a seat. It is shown only here.' })
export class SeatKey {
  @Always(() => String, "The team's key.") team!: string;
  @Maybe(() => String, 'Null in a `versus` game.') token!: string | null;
  @Maybe(() => String, 'For `claimSeat`, in a `versus` game.') invite!: string | null;
}

@ObjectType('CreateGamePayload', { description: 'A new game and its tokens.' })
export class CreateGamePayload extends Fallible {
  @Maybe(() => Game, 'As its owner sees it. Null after a refusal or a fault.') game?: Game;
  @Maybe(() => String, 'It is shown only here.') ownerToken?: string;
  @Always(() => [SeatKey], 'One for each team that the server does not play.')
  seats!: readonly SeatKey[];
}

@ObjectType('ClaimSeatPayload', { description: 'A claimed seat.' })
export class ClaimSeatPayload extends Refusable {
  @Maybe(() => Game, 'As the seat sees it. Null after a refusal.') game?: Game;
  @Maybe(() => String, "The team's key.") team?: string;
  @Maybe(() => String, 'The seat token. It is shown only here.') token?: string;
}

@ObjectType('RematchPayload', { description: 'The rematch that the caller now sits at.' })
export class RematchPayload extends Fallible {
  @Maybe(() => Game, 'As the seat sees it. Null after a refusal or a fault.') game?: Game;
}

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
