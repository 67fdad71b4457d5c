import type { GameState } from '@turnwright/game-core';
import {
  HOOKS,
  isCombatant,
  NONE,
  Scene,
  TRIGGERS,
  unlessFault,
  useAction,
  waitOf,
  type CharacterState,
} from '@turnwright/game-core/internal/engine';
import { targetOf, type BotContext, type Choice } from '../context.js';
import { idle } from '../idle.js';
import { SpreadDice } from '../spread-dice.js';
import { HealthBalance, isHostile } from '../standing.js';
import { Trials } from '../trials.js';
import { Question, type TypicalMoment } from './typical-moment.js';

/** The most turns for which a lasting change is counted. */
export const HORIZON = 3;
/** Of an attack that is forbidden for now, this share still counts, since the ban may lift. */
const RESTRAINED = 0.2;
/** The share of turns in which an attack with a cooldown or few uses is taken to be ready. */
const RATIONED = 1 / 3;
const UPKEEP = TRIGGERS.roundStart | TRIGGERS.turnStart | TRIGGERS.turnEnd;

interface Attack {
  readonly choice: Choice;
  readonly harm: number;
  /** The share of turns in which it is played. */
  readonly share: number;
}

type Threat = [aimed: number, spread: number, hardest: number];

/** What a character adds to its side in each round, with some set of conditions. */
export interface Worth {
  readonly perTurn: number;
  /** On a timeline, the time between its turns. */
  readonly wait: number;
  /** By enemy and its style, once measured: what its usual attacks do with the character there. */
  readonly threats: Threat[][];
  /** The traits that its best attack uses up, which so count for one turn only. */
  readonly spends: readonly number[];
}

/** What a character does in a turn at a typical moment, and what a foe does to it. Each is measured once. */
export class TypicalTurns {
  private readonly dice = new SpreadDice(0.1);
  private readonly trials = new Trials(12, 7);

  constructor(
    private readonly scene: Scene,
    private readonly context: BotContext,
    private readonly typical: TypicalMoment,
  ) {}

  worthOf(character: CharacterState): Worth {
    const key = this.typical.ask(Question.worth).addOutfit(character);
    // A fault in a turn that is only imagined may never happen in play.
    return this.typical.remember(key, () => ({
      ...unlessFault(() => this.measureWorth(character), { perTurn: 0, threats: [], spends: [] }),
      wait: unlessFault(() => this.measureWait(character), 1),
    }));
  }

  private measureWait(character: CharacterState): number {
    if (!this.scene.ruleset.turns.wait) return 1;
    const scene = this.context.imagine(this.scene, this.stateWith(character), this.dice.begin(0));
    return waitOf(scene, scene.state.characters[character.index]!);
  }

  /** How long its conditions have left is no part of the key, so here they all have the same. */
  private stateWith({ index, held, own }: CharacterState): GameState {
    return this.typical.state({
      index,
      own,
      held: held.map((one) => ({ ...one, turns: one.turns && HORIZON })),
    });
  }

  private measureWorth(character: CharacterState): Omit<Worth, 'wait'> {
    const state = this.stateWith(character);
    const bearer = state.characters[character.index]!;
    const perTurn = this.upkeep(state, bearer);
    if (bearer.hooks & HOOKS.skipsTurn || !isCombatant(bearer))
      return { perTurn, threats: [], spends: [] };
    // An action that a condition opens is a plan, and is weighed as one.
    const usual = this.usualAttacks(bearer);
    const open = (): number =>
      this.attacksOf(state, bearer).reduce((sum, { harm, share }) => sum + harm * share, 0);
    if (usual.length === 0) return { perTurn: perTurn + open(), threats: [], spends: [] };
    let harm = usual.reduce(
      (sum, { choice, share }) => sum + this.harmOf(state, bearer, choice) * share,
      0,
    );
    if (bearer.hooks & HOOKS.requires) harm = Math.min(harm, RESTRAINED * harm + open());
    return {
      perTurn: perTurn + harm,
      threats: [],
      spends: this.spentBy(state, bearer, usual[0]!.choice),
    };
  }

  private spentBy(state: GameState, user: CharacterState, choice: Choice): number[] {
    const scene = this.context.imagine(this.scene, state, this.dice.begin(0));
    const copy = scene.state.characters[user.index]!;
    useAction(scene, copy, choice.action!, targetOf(scene, choice));
    return user.held
      .map(({ trait }) => trait)
      .filter((trait) => !copy.held.some((held) => held.trait === trait));
  }

  private measure(
    state: GameState,
    viewer: CharacterState,
    play: (scene: Scene, viewer: CharacterState) => void,
  ): number {
    const scene = this.context.imagine(this.scene, state, this.dice);
    return this.trials.mean((dice) => {
      const balance = new HealthBalance(viewer);
      this.context.again(scene, state, dice).meter = balance;
      play(scene, scene.state.characters[viewer.index]!);
      return balance.total;
    });
  }

  private harmOf(state: GameState, user: CharacterState, choice: Choice): number {
    return this.measure(state, user, (scene, copy) =>
      useAction(scene, copy, choice.action!, targetOf(scene, choice)),
    );
  }

  private upkeep(state: GameState, bearer: CharacterState): number {
    return bearer.hooks & UPKEEP ? this.measure(state, bearer, idle) : 0;
  }

  /** How a character hurts its enemies, turn after turn: its best attack when that is ready, and else the best that always is. */
  private attacksOf(state: GameState, user: CharacterState): Attack[] {
    const scene = new Scene(this.scene.ruleset, state);
    // Each action is tried on one target.
    const all = this.context
      .choices(scene, user)
      .filter((choice) => isHostile(state, user, choice))
      .filter(({ action }, i, hostile) => action !== hostile[i - 1]?.action)
      .map((choice) => ({ choice, harm: this.harmOf(state, user, choice), share: 1 }))
      .filter(({ harm }) => harm > 0)
      .sort((a, b) => b.harm - a.harm);
    const steady = all.find(({ choice: { action } }) => !action!.cooldown && !action!.uses);
    if (steady === all[0]) return all.slice(0, 1);
    return [
      { ...all[0]!, share: RATIONED },
      ...(steady ? [{ ...steady, share: 1 - RATIONED }] : []),
    ];
  }

  /** In the style that it has now, which may bring attacks of its own. */
  private usualAttacks(character: CharacterState): readonly Attack[] {
    const { typical } = this;
    const { index } = character;
    return typical.remember(
      typical.ask(Question.attack).add(index).add(typical.styleOf(character)),
      () => {
        const held = character.held.filter((one) => !typical.isCondition(one));
        const state = typical.state({ index, held, own: [] });
        return unlessFault(() => this.attacksOf(state, state.characters[index]!), []);
      },
    );
  }

  /** What a foe's turn does to the bearer's side, if it aims at the bearer. */
  threatOf(foe: CharacterState, bearer: CharacterState, { threats }: Worth): Threat {
    return ((threats[foe.index] ??= [])[this.typical.styleOf(foe)] ??= this.measureThreat(
      foe,
      bearer,
    ));
  }

  private measureThreat(foe: CharacterState, bearer: CharacterState): Threat {
    const threat: Threat = [0, 0, 0];
    for (const {
      choice: { action },
      share,
    } of this.usualAttacks(foe)) {
      const choice = { action, target: action!.aimed ? bearer.index : NONE };
      const harm = unlessFault(() => this.harmOf(this.stateWith(bearer), foe, choice), 0);
      threat[action!.aimed ? 0 : 1] += share * harm;
      threat[2] = Math.max(threat[2], harm);
    }
    return threat;
  }
}
