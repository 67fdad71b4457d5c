import type { GameEvent, GameState } from '@turnwright/game-core';
import {
  branchRandom,
  cloneState,
  Scene,
  seedRandom,
  startBattle,
  takeTurn,
  type Meter,
  type Random,
} from '@turnwright/game-core/internal/engine';
import { findBot } from '../bots/bots.js';
import { BotContext, decide, targetOf, type Bot } from '../bots/context.js';
import type { Matchup } from './matchup.js';
import { seat } from './line-up.js';

/** Plays a fight that has started to its end, with a bot for each team. Gives the number of moves. */
export function playOut(scene: Scene, bots: readonly Bot[], context: BotContext): number {
  const { state } = scene;
  let moves = 0;
  for (; state.outcome === null; moves++) {
    const user = state.characters[state.current]!;
    const choice = decide(bots[user.team]!, scene, context);
    takeTurn(scene, user, choice.action, targetOf(scene, choice));
  }
  return moves;
}

/** Plays one encounter from start to end, as often as asked, in place and on the one engine. */
export class Battlefield {
  readonly context = new BotContext(seedRandom(0));
  private readonly bots: readonly Bot[];
  /** The members as they enter, kept unless chance had a part in that. */
  private lineUp: GameState | null = null;

  constructor(
    private readonly matchup: Matchup,
    private readonly meter: Meter | null,
    private readonly events: GameEvent[] | null = null,
  ) {
    this.bots = matchup.bots.map((name) => findBot(matchup.ruleset, matchup.encounter.key, name)!);
  }

  private seat(random: Random): GameState {
    if (this.lineUp) {
      const state = cloneState(this.lineUp);
      state.random = random;
      return state;
    }
    const before = random.join();
    const state = seat(this.matchup, random, this.events);
    if (random.join() === before) this.lineUp = cloneState(state);
    return state;
  }

  /** The finished state. Throws a `FaultError` if the rules are at fault. */
  fight(random: Random): GameState {
    const { context, bots } = this;
    context.dice.random = branchRandom(random, 'b');
    const state = this.seat(random);
    // A new scene is cheaper than an old one, whose every pointer to a new character V8 must record.
    const scene = new Scene(this.matchup.ruleset, state, this.events);
    scene.meter = this.meter;
    if (!this.matchup.start?.state) startBattle(scene);
    playOut(scene, bots, context);
    return state;
  }
}
