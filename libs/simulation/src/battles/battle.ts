import type { Fault, GameEvent, GameState, Ruleset } from '@turnwright/game-core';
import {
  branchRandom,
  cloneState,
  emptyState,
  faultResult,
  Scene,
  seatTeams,
  SeededDice,
  seedRandom,
  startBattle,
  takeTurn,
  type Meter,
  type Random,
} from '@turnwright/game-core/internal';
import { findBot } from '../bots/bots.js';
import { Mind, targetOf, type Bot } from '../bots/mind.js';
import { matchupOf, type Matchup, type Players } from './matchup.js';

/** Plays one encounter from start to end, as often as asked, in place and on the one engine. */
export class Battlefield {
  readonly mind = new Mind(seedRandom(0));
  private readonly dice = new SeededDice(seedRandom(0));
  private readonly scene: Scene;
  private readonly bots: readonly Bot[];
  /** The members as they enter, kept unless chance had a part in that. */
  private lineUp: GameState | null = null;

  constructor(
    { ruleset, encounter, bots }: Matchup,
    meter: Meter | null,
    events: GameEvent[] | null = null,
  ) {
    this.scene = new Scene(ruleset, emptyState(encounter.key, this.dice.random), events);
    this.scene.meter = meter;
    this.scene.dice = this.dice;
    this.bots = bots.map((name) => findBot(ruleset, encounter.key, name)!);
  }

  private seat(random: Random): GameState {
    const { scene } = this;
    if (this.lineUp) {
      scene.state = cloneState(this.lineUp);
      scene.state.random = random;
      return scene.state;
    }
    const before = random.join();
    scene.state = emptyState(scene.state.encounter, random);
    scene.beginCommand();
    seatTeams(scene);
    if (random.join() === before) this.lineUp = cloneState(scene.state);
    return scene.state;
  }

  /** The finished state. Throws a `FaultError` if the rules are at fault. */
  fight(random: Random): GameState {
    const { scene, mind, bots } = this;
    mind.dice.random = branchRandom(random, 'b');
    this.dice.random = random;
    const state = this.seat(random);
    startBattle(scene);
    while (state.outcome === null) {
      const user = state.characters[state.current]!;
      const choice = bots[user.team]!(scene, user, mind);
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
