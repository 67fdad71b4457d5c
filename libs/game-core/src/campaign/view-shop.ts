import { bagOf, countCarried } from '../mechanics/bags/bags.js';
import type { Trade } from '../model/commands.js';
import { unlessFault } from '../model/fault.js';
import type { Label, Ware } from '../model/ruleset.js';
import { labelOf } from '../play/labels.js';
import type { Refusal } from '../play/refusal.js';
import type { Price } from '../play/view.js';
import { checkFit } from './equipping.js';
import type { Journey } from './journey.js';
import { checkTrade, moneyOf, mostOf, priceOf, shopAt, stockOf } from './shop.js';
import { viewGear, type GearView } from '../play/view-bag.js';

/** An item or a piece of gear, as a shop sells it or would buy it. */
export interface WareView extends Label {
  /** Of one. */
  readonly price: number;
  /** What the shop has left to sell. Null with no limit. */
  readonly stock: number | null;
  /** How many the party has, worn ones too. */
  readonly carried: number;
  /** The highest `count` that it could trade now. */
  readonly most: number;
  /** Null for an item. */
  readonly gear: GearView | null;
  /** For gear, the ids of the members who may wear it. Null for an item. */
  readonly wearers: readonly string[] | null;
  /** Why not even one can be traded, or null. */
  readonly refusal: Refusal | null;
}

/** The shop that the party stands in. */
export interface ShopView {
  /** What the party has to spend. */
  readonly money: Price;
  readonly sells: readonly WareView[];
  /** What is in the bag and has a price. */
  readonly buys: readonly WareView[];
}

function viewWare(journey: Journey, type: Trade['type'], ware: Ware): WareView[] {
  const { ruleset, scene, members } = journey;
  const price = priceOf(journey, type, ware);
  if (price === null) return [];
  scene.beginCommand();
  const gear = ware.kind === 'gear' ? ruleset.traits[ware.index]! : null;
  return [
    {
      ...labelOf(ware),
      price,
      stock: type === 'buy' ? stockOf(journey, ware) : null,
      carried: countCarried(scene, 0, ware),
      most: mostOf(journey, type, ware),
      gear: gear && viewGear(gear),
      wearers:
        gear &&
        members
          .map(({ id }) => id)
          .filter((character) => !checkFit(journey, { type: 'equip', character, gear: gear.key })),
      refusal: checkTrade(journey, { type, ware: ware.key }),
    },
  ];
}

/** A ware whose formula is at fault is left out. Trading it tells the fault. */
export function viewShop(journey: Journey): ShopView {
  const { ruleset, state } = journey;
  const { items, gear } = bagOf(state.party, 0);
  const inBag = [
    ...items.map(({ item }) => ruleset.actions[item]!.key),
    ...gear.map((piece) => ruleset.traits[piece.gear]!.key),
  ];
  const list = (type: Trade['type'], keys: Iterable<string>): WareView[] =>
    [...new Set(keys)].flatMap((key) =>
      unlessFault(() => viewWare(journey, type, ruleset.wares.get(key)!), []),
    );
  const { key: pool, name } = ruleset.currency!;
  return {
    money: { pool, name, amount: moneyOf(journey) },
    sells: list('buy', shopAt(journey).offers.keys()),
    buys: list('sell', inBag),
  };
}
