import { Args, Context, ID, Int, Resolver, Subscription } from '@nestjs/graphql';
import { GameEvent } from '../events/event.types.js';
import { Feeds } from '../events/feeds.js';
import { Caller } from '../graphql/caller.js';
import { Games } from './games.js';

@Resolver()
export class EventsResolver {
  constructor(
    private readonly feeds: Feeds,
    private readonly games: Games,
  ) {}

  @Subscription(() => GameEvent, {
    description:
      "A game's events, each once and in order. It ends with the error `CURSOR_PAST_END`, " +
      '`UNKNOWN_GAME` or `GAME_DELETED`.',
    resolve: (event: GameEvent) => event,
  })
  async gameEvents(
    @Context() caller: Caller,
    @Args('gameId', { type: () => ID, description: "The game's id." }) gameId: string,
    @Args('after', {
      type: () => Int,
      nullable: true,
      description: 'The last `sequence` that the client has. The default is 0.',
    })
    after?: number | null,
  ): Promise<AsyncIterableIterator<GameEvent>> {
    const { rules } = (await this.games.load(gameId, caller)) ?? {};
    const feed = this.feeds.follow(gameId, after ?? 0);
    if (!rules) return feed;
    // A generator could not be ended while it waits for the next event.
    const told: AsyncIterableIterator<GameEvent> = {
      async next() {
        const step = await feed.next();
        return step.done ? step : { value: step.value.toldTo(rules, caller) };
      },
      return: () => feed.return(),
      [Symbol.asyncIterator]: () => told,
    };
    return told;
  }
}
