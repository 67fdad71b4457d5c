import { Args, Context, ID, Parent, Query, ResolveField, Resolver } from '@nestjs/graphql';
import type { ActionView, Move } from '@turnwright/game-core';
import { Catalogue } from '../catalogue/catalogue.js';
import { GameEvent } from '../events/event.types.js';
import { Caller } from '../graphql/caller.js';
import { ExportArgs, ExportedCharacter, exportFrom } from './export-character.js';
import { Game } from './game.type.js';
import { Games } from './games.js';
import { History } from './history.js';
import { MoveArgs, PageArgs } from './game.args.js';
import { actionsIn, legalActionsIn, oddsIn, reachIn } from './moves.js';
import { Action, Forfeit, HistoryEntry, LegalAction, OddsResult, Reach } from './play.types.js';
import { Ruleset, type OfferedRules } from '../catalogue/ruleset.types.js';

@Resolver(() => Game)
export class GameResolver {
  constructor(
    private readonly catalogue: Catalogue,
    private readonly games: Games,
    private readonly log: History,
  ) {}

  @Query(() => Game, { nullable: true, description: 'A game, or null if no game has this id.' })
  async game(
    @Context() caller: Caller,
    @Args('id', { type: () => ID, description: 'From `createGame`.' }) id: string,
  ): Promise<Game | null> {
    const live = await this.games.load(id, caller);
    return live && new Game(live, caller);
  }

  @ResolveField(() => Ruleset, {
    description: 'The rules that it began with, whatever the server has loaded since.',
  })
  ruleset(@Parent() { live }: Game, @Context() caller: Caller): OfferedRules {
    return this.catalogue.describe(live.setup.ruleset, live.rules, caller);
  }

  @ResolveField(() => Boolean, {
    description:
      'Whether the server has changed or withdrawn the rules that it has. See `updateRules`.',
  })
  hasOldRules(@Parent() { live }: Game): boolean {
    const present = this.catalogue.offered(live.setup.ruleset);
    return 'refusal' in present || present.hash !== live.rulesHash;
  }

  @ResolveField(() => Forfeit, {
    nullable: true,
    description: 'Null unless a concession ended it.',
  })
  forfeit(@Parent() game: Game, @Context() caller: Caller): Promise<Forfeit | null> {
    return this.log.forfeit(game.live, caller);
  }

  @ResolveField(() => [Action], {
    description: 'Of who is to act, or under free turns of everyone. `wait` is not listed.',
  })
  actions(@Parent() game: Game, @Context() caller: Caller): readonly ActionView[] {
    return actionsIn(game, caller);
  }

  @ResolveField(() => [LegalAction], { description: 'Every move open now, waiting included.' })
  legalActions(@Parent() game: Game, @Context() caller: Caller): readonly Move[] {
    return legalActionsIn(game, caller);
  }

  @ResolveField(() => Reach, { description: 'Whom a move may land on. It needs no `target` yet.' })
  reach(@Parent() game: Game, @Context() caller: Caller, @Args() move: MoveArgs): Reach {
    return game.worded(reachIn(game, caller, move));
  }

  @ResolveField(() => OddsResult, {
    description: "A move's odds. If the action is not aimed, `target` says whose damage to count.",
  })
  odds(@Parent() game: Game, @Context() caller: Caller, @Args() move: MoveArgs): OddsResult {
    return game.worded(oddsIn(game, caller, move));
  }

  @ResolveField(() => ExportedCharacter, {
    description: 'A character as JSON, for another game. Between fights, a member of the party.',
  })
  exportCharacter(@Parent() game: Game, @Args() args: ExportArgs): ExportedCharacter {
    return exportFrom(game, args);
  }

  @ResolveField(() => [GameEvent], { description: 'A page of its events, by `sequence`.' })
  events(
    @Parent() game: Game,
    @Context() caller: Caller,
    @Args() page: PageArgs,
  ): Promise<readonly GameEvent[]> {
    return this.log.events(game.live, caller, page);
  }

  @ResolveField(() => [HistoryEntry], {
    description: 'A page of its steps, by `version`. It may be cut short: read on to `version`.',
  })
  history(
    @Parent() game: Game,
    @Context() caller: Caller,
    @Args() page: PageArgs,
  ): Promise<readonly HistoryEntry[]> {
    return this.log.entries(game.live, caller, page);
  }
}
