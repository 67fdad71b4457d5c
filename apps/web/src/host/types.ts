import type { GameEvent, Label, Move } from '@turnwright/game-core';
import type { Odds as AllOdds } from '@turnwright/simulation';

/** An event of the engine, with its narration. A `story` keeps its own text. */
export type BattleEvent = GameEvent & { readonly text: string };

export type Odds = Omit<AllOdds, 'target' | 'mean'>;

/** Null when the odds cannot be told. */
export type OddsOf = (move: Move) => Odds | null | Promise<Odds | null>;

/** Events carry keys and names. Their icons are looked up here. */
export interface Labels {
  readonly actions: readonly Label[];
  readonly items: readonly Label[];
  readonly conditions: readonly Label[];
  readonly styles: readonly Label[];
}
