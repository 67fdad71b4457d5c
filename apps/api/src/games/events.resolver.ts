import { Args, Context, ID, Int, Resolver, Subscription } from '@nestjs/graphql';
import { GameEvent } from '../events/event.types.js';
import { Feeds } from '../events/feeds.js';
import { Caller } from '../graphql/caller.js';
import { Games } from './games.js';
import { type Rules } from '../catalogue/catalogue.js';
import { type NumberedEvent } from '../events/numbered-event.js';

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
  gameEvents(
    @Context() caller: Caller,
    @Args('gameId', { type: () => ID, description: "The game's id." }) gameId: string,
    @Args('after', {
      type: () => Int,
      nullable: true,
      description: 'The last `sequence` that the client has. The default is 0.',
    })
    after?: number | null,
  ): AsyncIterableIterator<GameEvent> {
    const feed = this.feeds.follow(gameId, after ?? 0);
    let rules: Rules | undefined;
    const tell = async (event: NumberedEvent): Promise<NumberedEvent> => {
      // With the database away, an event is better told in English than not at all.
      rules ??= (await this.games.load(gameId, caller).catch(() => null))?.rules;
      return rules ? event.toldTo(rules, caller) : event;
    };
    // A generator could not be ended while it waits for the next event.
    const told: AsyncIterableIterator<GameEvent> = {
      async next() {
        const step = await feed.next();
        return step.done ? step : { value: await tell(step.value) };
      },
      return: () => feed.return(),
      [Symbol.asyncIterator]: () => told,
    };
    return told;
  }
}
