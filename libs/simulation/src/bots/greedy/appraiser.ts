import {
  HOOKS,
  isOnField,
  isStanding,
  MAX_HEALTH,
  turnUnderWay,
  type CharacterState,
  type Scene,
} from '@turnwright/game-core/internal/engine';
import type { BotContext } from '../context.js';
import { sideOf } from '../standing.js';
import type { TypicalMoment } from './typical-moment.js';
import { HORIZON, TypicalTurns, type Worth } from './typical-turns.js';

// No condition is known by name. What one is worth is measured, by playing a turn with and without it.

/** How many of a character's enemies stand for them all. */
const MOST_FOES = 4;
/** A blow may be this much harder than its mean. */
const BAD_LUCK = 1.25;
const DEFENCES = HOOKS.takes | HOOKS.absorbs | HOOKS.watches;

function isSameHeld(a: CharacterState['held'], b: CharacterState['held']): boolean {
  return (
    a.length === b.length &&
    a.every((one, i) => {
      const { trait, stacks, turns, source } = b[i]!;
      return (
        one.trait === trait && one.stacks === stacks && one.turns === turns && one.source === source
      );
    })
  );
}

/** What changes to a character's conditions, style and stats are worth to its side. */
export class Appraiser {
  private readonly turns: TypicalTurns;
  private readonly lastGains: (Pick<CharacterState, 'own' | 'held'> & { gain: number })[] = [];

  constructor(
    private readonly scene: Scene,
    context: BotContext,
    typical: TypicalMoment,
  ) {
    this.turns = new TypicalTurns(scene, context, typical);
  }

  /** `after` is the character as some action would leave it. */
  gain(before: CharacterState, after: CharacterState): number {
    const inTime = after.nextTurn === before.nextTurn ? 0 : this.gainInTime(before, after);
    if (after.held === before.held && after.own === before.own) return inTime;
    // The trials of one action mostly leave a character the same.
    const last = this.lastGains[after.index];
    if (last?.own === after.own && isSameHeld(last.held, after.held)) return inTime + last.gain;
    const gain = this.measureGain(before, after);
    this.lastGains[after.index] = { own: after.own, held: after.held, gain };
    return inTime + gain;
  }

  /** What it is worth to its side that its next turn has moved. */
  private gainInTime(before: CharacterState, after: CharacterState): number {
    if (before.nextTurn === undefined || after.nextTurn === undefined) return 0;
    const { perTurn, wait } = this.turns.worthOf(before);
    return (
      perTurn * Math.max(-HORIZON, Math.min((before.nextTurn - after.nextTurn) / wait, HORIZON))
    );
  }

  /** What having this character on the field is worth to its side over the next few turns. */
  matchOf(character: CharacterState): number {
    const worth = this.turns.worthOf(character);
    return HORIZON * (worth.perTurn - this.threatTo(character, worth));
  }

  /** The share of a heal's worth that counts. One that would mostly spill can wait, unless its target may fall first. */
  needToFill(who: CharacterState, amount = Infinity): number {
    const most = who.stats[MAX_HEALTH]!;
    if (who.health === most) return 0;
    const worth = this.turns.worthOf(who);
    const hardest = this.foesOf(who)
      .slice(0, MOST_FOES)
      .reduce((harm, foe) => Math.max(harm, this.turns.threatOf(foe, who, worth)[2]), 0);
    const danger = BAD_LUCK * Math.max(hardest, this.threatTo(who, worth));
    return who.health <= danger ? 1 : ((most - who.health) / Math.min(amount, most)) ** 3;
  }

  private measureGain(before: CharacterState, after: CharacterState): number {
    const [old, now] = [this.turns.worthOf(before), this.turns.worthOf(after)];
    // On a timeline, a shorter wait gives more turns.
    const earned = now.perTurn * (old.wait / now.wait) - old.perTurn;
    const isAsExposed = before.stats === after.stats && !((before.hooks | after.hooks) & DEFENCES);
    const spared = isAsExposed ? 0 : this.threatTo(before, old) - this.threatTo(after, now);
    if (earned === 0 && spared === 0) return 0;
    const turns = this.turnsOf(before, after, now.spends.length > 0 ? now : old);
    // Each blow was tried on a whole shield, which in play they wear down between them.
    const shielded = this.shieldOf(after) - this.shieldOf(before);
    return earned * turns + (shielded > 0 ? Math.min(spared * turns, shielded) : spared * turns);
  }

  private shieldOf({ hooks, held }: CharacterState): number {
    if (!(hooks & HOOKS.absorbs)) return 0;
    const { traits } = this.scene.ruleset;
    return held.reduce(
      (sum, { trait, stacks }) => (traits[trait]!.absorbs ? sum + stacks : sum),
      0,
    );
  }

  private turnsOf(before: CharacterState, after: CharacterState, { spends }: Worth): number {
    const gained = after.held.filter((held) => !before.held.includes(held));
    const changed =
      gained.length > 0 ? gained : before.held.filter((held) => !after.held.includes(held));
    let most = changed.length === 0 ? HORIZON : 0;
    for (const { trait, turns } of changed) {
      const left =
        turns === null
          ? HORIZON
          : turns - turnUnderWay(this.scene, after, this.scene.ruleset.traits[trait]!);
      most = Math.max(most, Math.min(left, spends.includes(trait) ? 1 : HORIZON));
    }
    return most;
  }

  private foesOf(bearer: CharacterState): CharacterState[] {
    return this.scene.state.characters.filter(
      (other) => isOnField(other) && isStanding(other) && sideOf(bearer, other) < 0,
    );
  }

  /** What a round costs this character's side, were its enemies to spread their blows evenly. */
  private threatTo(bearer: CharacterState, worth: Worth): number {
    const foes = this.foesOf(bearer);
    let [cost, friends] = [0, 0];
    for (const other of this.scene.state.characters)
      if (isOnField(other) && isStanding(other) && sideOf(bearer, other) > 0) friends++;
    for (const foe of foes.slice(0, MOST_FOES)) {
      const [aimed, spread] = this.turns.threatOf(foe, bearer, worth);
      cost += aimed / (friends || 1) + spread;
    }
    return foes.length > MOST_FOES ? (cost * foes.length) / MOST_FOES : cost;
  }
}
