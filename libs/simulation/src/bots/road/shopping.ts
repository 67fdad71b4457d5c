import type { Trade } from '@turnwright/game-core';
import {
  bagOf,
  checkTrade,
  countCarried,
  shopAt,
  type Journey,
  type Ware,
} from '@turnwright/game-core/internal/engine';
import type { BotContext } from '../context.js';
import { highestPick } from './picks.js';
import { bestFitting } from './wardrobe.js';

/** How many of an item that gets used up the bot likes to have, for each member. */
const SPARES = 2;

/** Gear that makes the party stronger comes first, and then the usable item of which it has fewest. */
function mostWanted(journey: Journey, wares: readonly Ware[]): string | undefined {
  const { ruleset, scene, members } = journey;
  const pieces = wares.flatMap(({ kind, index }) => (kind === 'gear' ? { gear: index } : []));
  const fitting = bestFitting(journey, pieces);
  if (fitting?.helps) return fitting.command.gear;
  scene.beginCommand();
  const short = wares.flatMap((ware) => {
    const terms = ruleset.items.get(ware.key)?.item;
    const has = countCarried(scene, 0, ware);
    return terms?.isUsable && has < (terms.isReusable ? 1 : SPARES * members.length)
      ? { ware, has }
      : [];
  });
  return short.sort((a, b) => a.has - b.has)[0]?.ware.key;
}

/** Gear that nobody wears, or an item with no use, unless a formula counts it or this shop would sell it back. */
function somethingToSell(journey: Journey): Trade | undefined {
  const { ruleset, state } = journey;
  const { items, gear } = bagOf(state.party, 0);
  const loot = items
    .map(({ item }) => ruleset.actions[item]!)
    .filter(({ item }) => !item!.isUsable);
  return [...loot, ...gear.map((piece) => ruleset.traits[piece.gear]!)]
    .filter(({ key }) => !ruleset.waresCounted.has(key) && !shopAt(journey).offers.has(key))
    .map(({ key }): Trade => ({ type: 'sell', ware: key }))
    .find((sale) => !checkTrade(journey, sale));
}

/** One purchase, by `pick` or else by good sense. It sells only to pay for what good sense wants. */
export function shop(journey: Journey, context: BotContext): Trade | undefined {
  const offers = [...shopAt(journey).offers.values()].map(({ ware, pick }) => ({
    thing: ware.key,
    ware,
    pick,
    refusal: checkTrade(journey, { type: 'buy', ware: ware.key })?.code,
  }));
  const unpicked = (refusal?: string): Ware[] =>
    offers.flatMap((offer) => (!offer.pick && offer.refusal === refusal ? offer.ware : []));
  const picked = highestPick(
    journey,
    context,
    offers.filter(({ pick, refusal }) => pick && !refusal),
    0,
  );
  if (picked !== undefined) return { type: 'buy', ware: picked };
  const sale = somethingToSell(journey);
  if (sale && mostWanted(journey, unpicked('CANNOT_AFFORD'))) return sale;
  const wanted = mostWanted(journey, unpicked());
  return wanted === undefined ? undefined : { type: 'buy', ware: wanted };
}
