import { Args, ID, Int, Resolver, Subscription } from '@nestjs/graphql';
import { GameEvent } from './event.types.js';
import { Feeds } from './feeds.js';

@Resolver()
export class EventsResolver {
  constructor(private readonly feeds: Feeds) {}

  @Subscription(() => GameEvent, {
    description:
      "A game's events, each once and in order. It ends with the error `CURSOR_PAST_END`, " +
      '`UNKNOWN_GAME` or `GAME_DELETED`.',
    resolve: (event: GameEvent) => event,
  })
  gameEvents(
    @Args('gameId', { type: () => ID, description: "The game's id." }) gameId: string,
    @Args('after', {
      type: () => Int,
      nullable: true,
      description: 'The last `sequence` that the client has. The default is 0.',
    })
    after?: number | null,
  ): AsyncIterableIterator<GameEvent> {
    return this.feeds.follow(gameId, after ?? 0);
  }
}
