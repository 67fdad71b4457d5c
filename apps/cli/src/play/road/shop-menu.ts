import type { CampaignView, ShopView, WareView } from '@turnwright/game-core';
import {
  countsOf,
  describeWearers,
  formatPrice,
  say,
  whyClosed,
} from '@turnwright/protocols/internal/wording';
import { withNotes } from '../labels.js';
import type { Match } from '../match.js';
import { submenu, type Entry } from './entries.js';
import { describeFittings } from './gear-menu.js';

const priceOf = ({ money }: ShopView, ware: WareView, count = 1): string[] =>
  [formatPrice([{ name: money.name, amount: ware.price * count }])].filter(Boolean);

function buying(match: Match, view: CampaignView, ware: WareView): Entry {
  const fittings = ware.wearers?.length
    ? describeFittings(match, view, ware.key)
    : [describeWearers(ware, view.party)];
  return {
    name: `buy ${ware.name}`,
    label: withNotes(`Buy ${ware.name}`, [...priceOf(view.shop!, ware), ...countsOf(ware)]),
    detail: [ware.description, ...fittings].filter(Boolean).join(' '),
    refusal: whyClosed(ware),
    leadsTo: { type: 'buy', ware: ware.key },
  };
}

const BATCHES = [2, 5, 10];

function buyingSeveral(shop: ShopView, ware: WareView): Entry[] {
  const counts = new Set(
    [...BATCHES, ware.most].filter((count) => count > 1 && count <= ware.most),
  );
  return [...counts].map((count) => ({
    name: `${count} ${ware.name}`,
    label: withNotes(say('so-many', { name: ware.name, count }), priceOf(shop, ware, count)),
    leadsTo: { type: 'buy', ware: ware.key, count },
  }));
}

function selling(shop: ShopView, ware: WareView): Entry[] {
  return (ware.most > 1 ? [1, ware.most] : [1]).map((count) => ({
    name: count === 1 ? ware.name : `all ${ware.name}`,
    label: withNotes(
      count === 1 ? ware.name : `All ${count} of ${ware.name}`,
      priceOf(shop, ware, count),
    ),
    detail: ware.description ?? undefined,
    refusal: whyClosed(ware),
    leadsTo: { type: 'sell', ware: ware.key, count },
  }));
}

export function shopEntries(match: Match, view: CampaignView): Entry[] {
  const { shop } = view;
  if (!shop) return [];
  return [
    { name: 'go on', label: 'Leave the shop', leadsTo: { type: 'proceed' } },
    ...shop.sells.map((ware) => buying(match, view, ware)),
    ...submenu(
      { name: 'several', label: 'Buy several' },
      'Buy how many?',
      shop.sells.filter(({ gear }) => !gear).flatMap((ware) => buyingSeveral(shop, ware)),
    ),
    ...submenu(
      { name: 'sell', label: 'Sell something' },
      'Sell what?',
      shop.buys.flatMap((ware) => selling(shop, ware)),
    ),
  ];
}
