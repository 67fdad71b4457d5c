import type { Fault, GameEvent, GameState, Ruleset } from '@turnwright/game-core';
import {
  branchRandom,
  cloneState,
  emptyState,
  faultResult,
  Scene,
  seatTeams,
  seedRandom,
  startBattle,
  takeTurn,
  type Meter,
  type Random,
} from '@turnwright/game-core/internal/engine';
import { findBot } from '../bots/bots.js';
import { BotContext, targetOf, type Bot } from '../bots/context.js';
import { matchupOf, type Matchup, type Players } from './matchup.js';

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
    const state = emptyState(this.matchup.ruleset, this.matchup.encounter.key, random);
    seatTeams(new Scene(this.matchup.ruleset, state, this.events));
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
    startBattle(scene);
    while (state.outcome === null) {
      const user = state.characters[state.current]!;
      const choice = bots[user.team]!(scene, user, context);
      takeTurn(scene, user, choice.action, targetOf(scene, choice));
    }
    return state;
  }
}

export interface WatchOptions extends Players {
  readonly encounter: string;
  /** A battle's own seed, as a report or a fault gives it. */
  readonly seed: string;
}

/** Everything that happened in one simulated battle, up to its fault if it has one. */
export function watchBattle(
  ruleset: Ruleset,
  options: WatchOptions,
): { readonly events: GameEvent[]; readonly fault: Fault | null } {
  const events: GameEvent[] = [];
  const battlefield = new Battlefield(matchupOf(ruleset, options.encounter, options), null, events);
  try {
    battlefield.fight(seedRandom(options.seed));
    return { events, fault: null };
  } catch (error) {
    return { events, fault: faultResult(error).fault! };
  }
}
