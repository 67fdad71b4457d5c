import { Context, Mutation, Parent, ResolveField, Resolver } from '@nestjs/graphql';
import { Game } from '../games/game.type.js';
import { Caller } from '../graphql/caller.js';
import { Input } from '../graphql/input.js';
import { ClaimSeatInput, CreateGameInput, RematchInput } from './lobby.inputs.js';
import { Lobby } from './lobby.js';
import { ClaimSeatPayload, CreateGamePayload, RematchPayload } from './lobby.types.js';
import { Rematches } from './rematches.js';

@Resolver(() => Game)
export class LobbyResolver {
  constructor(
    private readonly lobby: Lobby,
    private readonly rematches: Rematches,
  ) {}

  @Mutation(() => CreateGamePayload, {
    description: 'Creates a game. If `server.needsApiKey`, send that key as the token.',
  })
  createGame(@Context() by: Caller, @Input() input: CreateGameInput): Promise<CreateGamePayload> {
    return this.lobby.create(by, input);
  }

  @Mutation(() => ClaimSeatPayload, { description: 'Exchanges an invite, once, for a seat token.' })
  claimSeat(@Context() by: Caller, @Input() input: ClaimSeatInput): Promise<ClaimSeatPayload> {
    return this.lobby.claimSeat(by, input);
  }

  @Mutation(() => RematchPayload, {
    description: "Offers or accepts a versus game's one rematch. The seat's token works there too.",
  })
  rematch(@Context() by: Caller, @Input() input: RematchInput): Promise<RematchPayload> {
    return this.rematches.join(by, input.gameId);
  }

  @ResolveField(() => [String], {
    description:
      'The teams that wait at its rematch. Empty before an offer, and once all sit there.',
  })
  rematchOfferedBy(@Parent() game: Game, @Context() by: Caller): Promise<string[]> {
    return this.rematches.offeredBy(game.live, by);
  }
}
