import { ObjectType } from '@nestjs/graphql';
import { Game } from '../games/game.type.js';
import { Fallible, Refusable } from '../graphql/common.types.js';
import { Always, Maybe } from '../graphql/fields.js';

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
