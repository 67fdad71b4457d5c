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
import { command } from '../words.js';
import { submenu, type Entry } from './entries.js';
import { describeFittings } from './gear-menu.js';

const priceOf = ({ money }: ShopView, ware: WareView, count = 1): string[] =>
  [formatPrice([{ name: money.name, amount: ware.price * count }])].filter(Boolean);

function buying(match: Match, view: CampaignView, ware: WareView): Entry {
  const fittings = ware.wearers?.length
    ? describeFittings(match, view, ware.key)
    : [describeWearers(ware, view.party)];
  return {
    ...command('terminal-word-buy', ware),
    label: withNotes(say('terminal-buy', ware), [...priceOf(view.shop!, ware), ...countsOf(ware)]),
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
    aliases: [`${count} ${ware.key}`],
    label: withNotes(say('so-many', { name: ware.name, count }), priceOf(shop, ware, count)),
    leadsTo: { type: 'buy', ware: ware.key, count },
  }));
}

function selling(shop: ShopView, ware: WareView): Entry[] {
  return (ware.most > 1 ? [1, ware.most] : [1]).map((count) => ({
    ...(count === 1
      ? { name: ware.name, aliases: [ware.key] }
      : command('terminal-word-all', ware)),
    label: withNotes(
      count === 1 ? ware.name : say('terminal-sell-all', { name: ware.name, count }),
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
    {
      ...command('terminal-word-go-on'),
      label: say('terminal-leave-shop'),
      leadsTo: { type: 'proceed' },
    },
    ...shop.sells.map((ware) => buying(match, view, ware)),
    ...submenu(
      { ...command('terminal-word-several'), label: say('terminal-buy-several') },
      say('terminal-buy-how-many'),
      shop.sells.filter(({ gear }) => !gear).flatMap((ware) => buyingSeveral(shop, ware)),
    ),
    ...submenu(
      { ...command('terminal-word-sell'), label: say('terminal-sell') },
      say('terminal-sell-what'),
      shop.buys.flatMap((ware) => selling(shop, ware)),
    ),
  ];
}
