import { Args, ArgsType, Context, Int, ObjectType, Query, Resolver } from '@nestjs/graphql';
import { numberProblem } from '@turnwright/game-core/internal/text';
import { ApiError } from '../errors.js';
import { checkApiKey } from '../games/access.js';
import { Game } from '../games/game.type.js';
import { Games } from '../games/games.js';
import { Caller } from '../graphql/caller.js';
import { Refusable } from '../graphql/common.types.js';
import { Always, Maybe } from '../graphql/fields.js';
import { withoutNulls } from '../graphql/input.js';
import { LIMITS } from '../limits.js';
import { refuse } from '../refusals.js';
import { Settings } from '../settings.js';
import { GameFinder, type Listed, type Listing } from '../storage/game-finder.js';

const COST_OF_A_LISTING = 2_500;
const USUAL_PAGE = 20;

const NO_KEY = refuse(
  'API_KEY_REQUIRED',
  'only the API key may list games, and this server has none',
);

@ArgsType()
class ListingArgs {
  @Maybe(() => String, 'Only games with this tag.') tag?: string | null;
  @Maybe(() => Boolean, 'Only those that have ended or, with false, that have not.') ended?:
    boolean | null;
  @Maybe(() => Int, 'How many at most: 20, and never more than 100.') first?: number | null;
  @Maybe(() => String, 'The `endCursor` of the page before.') after?: string | null;
}

@ObjectType('PageInfo', { description: 'Where a page ends.' })
class PageInfo {
  @Always(() => Boolean, 'Whether more follow.') hasNextPage!: boolean;
  @Maybe(() => String, 'Give it as `after` for the next page. Null if this one is empty.')
  endCursor?: string;
}

@ObjectType('GamePage', { description: 'Some games, newest first.' })
class GamePage extends Refusable {
  @Always(() => [Game], 'Empty after a refusal.') nodes!: readonly Game[];
  @Always(() => PageInfo, 'How to go on.') pageInfo!: PageInfo;
}

const makeCursor = ({ createdAt, id }: Listed): string => `${createdAt}/${id}`;

function parseCursor(cursor: string): Listing['after'] {
  const [, createdAt, id] = /^([\d:.TZ-]{24})\/([\w-]{22})$/.exec(cursor) ?? [];
  if (createdAt && id) return { createdAt, id };
  throw new ApiError('BAD_USER_INPUT', "after must be a page's endCursor");
}

@Resolver()
export class ListingResolver {
  constructor(
    private readonly settings: Settings,
    private readonly finder: GameFinder,
    private readonly loader: Games,
  ) {}

  @Query(() => GamePage, { description: 'A page of games, newest first. For the API key only.' })
  async games(@Context() caller: Caller, @Args() args: ListingArgs): Promise<GamePage> {
    const refused = this.settings.apiKeyHash === undefined ? NO_KEY : checkApiKey(caller);
    if (refused) return { ...refused, nodes: [], pageInfo: { hasNextPage: false } };
    const { first = USUAL_PAGE, after, ...filters } = withoutNulls(args);
    const problem = numberProblem('first', first, { max: 2 ** 31 });
    if (problem) throw new ApiError('BAD_USER_INPUT', problem);
    caller.spend(COST_OF_A_LISTING);

    const size = Math.min(first, LIMITS.pageOfGames);
    const from = after === undefined ? undefined : parseCursor(after);
    const found = await this.finder.list({ ...filters, after: from, most: size + 1 });
    const page = found.slice(0, size);
    const nodes: Game[] = [];
    for (const { id } of page) {
      const live = await this.loader.load(id, caller);
      if (live) nodes.push(new Game(live, caller));
    }
    const last = page.at(-1);
    return {
      nodes,
      pageInfo: { hasNextPage: found.length > size, endCursor: last && makeCursor(last) },
    };
  }
}
