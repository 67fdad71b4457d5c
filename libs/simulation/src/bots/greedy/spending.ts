import {
  MANA,
  poolValue,
  priceInScratch,
  type Action,
  type CharacterState,
  type Scene,
} from '@turnwright/game-core/internal/engine';
import type { Rated } from './trying.js';

// Where some actions leave their user the turn, what counts is the best that its points buy in all.

/** Turns that are looked at for one choice. */
const MOST_TURNS = 2_000;

interface Purchase {
  readonly rated: Rated;
  readonly price: readonly number[];
  /** Whether playing it again is worth as much again. */
  readonly repeats: boolean;
}

/** By pool. */
export function priceOf(scene: Scene, user: CharacterState, action: Action): number[] {
  const frame = priceInScratch(scene, user, action);
  const price = scene.ruleset.pools.map(({ index }) => (index === MANA ? frame.cost : 0));
  for (const { pool, amount } of action.spends) price[pool] = amount(frame);
  return price;
}

function purchaseOf(scene: Scene, user: CharacterState, rated: Rated): Purchase {
  const action = rated.choice.action!;
  const price = priceOf(scene, user, action);
  const isRationed = Boolean(action.cooldown ?? action.uses ?? action.item);
  return { rated, price, repeats: rated.advances && !isRationed && price.some((part) => part > 0) };
}

/** The choice with which the best turn begins. Each of `ratings` must be worth something. */
export function bestOpening(scene: Scene, user: CharacterState, ratings: readonly Rated[]): Rated {
  const best = new Map<Action, Rated>();
  for (const rated of ratings.toSorted((a, b) => b.value - a.value))
    if (!best.has(rated.choice.action!)) best.set(rated.choice.action!, rated);
  // What prepares comes before the blows that it helps, and what ends the turn comes last.
  const place = ({ choice, advances }: Rated): number =>
    choice.action!.endsTurn ? 2 : Number(advances);
  const purchases = [...best.values()]
    .sort((a, b) => place(a) - place(b))
    .map((rated) => purchaseOf(scene, user, rated));
  let turns = 0;
  const bestFrom = (first: number, has: readonly number[]): { value: number; opening?: Rated } => {
    let found: ReturnType<typeof bestFrom> = { value: 0 };
    for (let i = first; i < purchases.length; i++) {
      const { rated, price, repeats } = purchases[i]!;
      const left = has.map((amount, pool) => amount - price[pool]!);
      if (left.some((amount) => amount < 0)) continue;
      const goesOn = !rated.choice.action!.endsTurn && turns++ < MOST_TURNS;
      const value = rated.value + (goesOn ? bestFrom(repeats ? i : i + 1, left).value : 0);
      if (value > found.value) found = { value, opening: rated };
    }
    return found;
  };
  const has = scene.ruleset.pools.map((pool) => poolValue(scene.state, user, pool));
  return bestFrom(0, has).opening ?? purchases[0]!.rated;
}
