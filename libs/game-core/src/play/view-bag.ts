import { bagOf } from '../mechanics/bags/bags.js';
import type { Label, Ruleset, Trait } from '../model/ruleset.js';
import type { GameState } from '../state/state.js';
import { labelOf } from './labels.js';

/** A piece of gear. */
export interface GearView extends Label {
  /** The first of `slots`. */
  readonly slot: string;
  /** Each place that it fills. */
  readonly slots: readonly string[];
}

/** So many of one item. */
export interface ItemView extends Label {
  readonly count: number;
}

/** What one team carries. */
export interface BagView {
  readonly team: string;
  readonly items: readonly ItemView[];
  /** One for each piece. */
  readonly gear: readonly GearView[];
}

export const viewGear = (gear: Trait): GearView => ({
  ...labelOf(gear),
  slot: gear.slots[0]!,
  slots: [...gear.slots],
});

export function viewBag({ actions, traits }: Ruleset, state: GameState, team: number): BagView {
  const { items, gear } = bagOf(state, team);
  return {
    team: state.teams[team]!,
    items: items.map(({ item, count }) => ({ ...labelOf(actions[item]!), count })),
    gear: gear.map((piece) => viewGear(traits[piece.gear]!)),
  };
}
