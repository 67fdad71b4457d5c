import type { GameEvent, Label, Move } from '@turnwright/game-core';

/** An event of the engine, with its narration. */
export type BattleEvent = GameEvent & { readonly text: string };

export interface Odds {
  readonly exact: boolean;
  readonly hitChance: number;
  readonly defeatChance: number;
  readonly damage: readonly { readonly amount: number; readonly chance: number }[];
}

/** Null when the odds cannot be told. */
export type OddsOf = (move: Move) => Odds | null | Promise<Odds | null>;

/** Events carry keys and names. Their icons are looked up here. */
export interface Catalogue {
  readonly actions: readonly Label[];
  readonly conditions: readonly Label[];
  readonly styles: readonly Label[];
}
