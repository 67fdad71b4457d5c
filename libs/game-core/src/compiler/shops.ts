import type { StepDefinition } from '../format/campaigns.js';
import type { Scope } from '../formulas/scope.js';
import { LIMITS } from '../limits.js';
import type { Offer, ShopTask } from '../model/campaign.js';
import { quote } from '../text/words.js';
import type { Context } from './context.js';
import { wordsIn } from './glossary.js';
import { checkWare } from './items.js';
import type { Parts } from './parts.js';

const NO_CURRENCY =
  'a shop needs money. Name a pool with `shared: true` as the `currency`, at the top of the rules';

export function compileShop(
  { id, name, shop }: StepDefinition,
  context: Context,
  scope: Scope,
  { wares, currency }: Parts,
): ShopTask {
  if (!currency) context.report(NO_CURRENCY, 'key');
  if (shop!.sells.length > LIMITS.options)
    context.at('sells').report(`a shop may sell ${LIMITS.options} wares. Split it in two`, 'key');
  const offers = new Map<string, Offer>();
  shop!.sells.forEach((entry, i) => {
    const here = context.at('sells', i);
    const given = typeof entry === 'string' ? { ware: entry } : entry;
    if (!checkWare(given.ware, typeof entry === 'string' ? here : here.at('ware'))) return;
    const ware = wares.get(given.ware)!;
    if (offers.has(ware.key)) here.report(`this shop already sells ${quote(ware.key)}. Keep one`);
    if (given.price === undefined && ware.price === null)
      here.report(`${quote(ware.key)} has no price. Give it a \`price\`, here or in its own entry`);
    const words = wordsIn(given.price);
    offers.set(ware.key, {
      ware,
      price: here.at('price').amount(given.price ?? ware.price ?? 0, scope, {}),
      stock: here.at('stock').optionalAmount(given.stock, scope, { whole: true }),
      pick: here.at('pick').optionalAmount(given.pick, scope),
      priceMoves: words.has('carried') || words.has(currency?.key ?? ''),
    });
  });
  const pays = context.at('pays').amount(shop!.pays ?? 0.5, scope, { max: 1 });
  return { kind: 'shop', path: context.path, id: id ?? null, title: name ?? null, offers, pays };
}
