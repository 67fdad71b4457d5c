import { changeBag, countInBag, roomFor } from '../mechanics/bags/bags.js';
import { changePool, poolMax, poolValue } from '../mechanics/pools/pools.js';
import type { Offer, ShopTask } from '../model/campaign.js';
import type { Trade } from '../model/commands.js';
import { floor, isAbove } from '../model/numbers.js';
import type { Ware } from '../model/ruleset.js';
import { refuse, refuseInvalid, refuseUnknown, type Refusal } from '../play/refusal.js';
import { numberProblem } from '../text/arguments.js';
import type { Journey } from './journey.js';
import { stopOf } from './stops.js';

// Buying and selling at the shop that the party stands in.

export const shopAt = ({ task }: Journey): ShopTask => task as ShopTask;

export const moneyOf = ({ ruleset, state, leader }: Journey): number =>
  poolValue(state.party, leader!, ruleset.currency!);

const askedFor = (journey: Journey, { ware, price }: Offer): number =>
  Math.max(0, price(journey.steadyFrame(`${ware.key} price`)));

/** What the shop gives for one. It is never more than the shop asks, so no trade makes money out of nothing. */
function paidFor(journey: Journey, { key, price }: Ware): number | null {
  if (price === null) return null;
  const { offers, pays } = shopAt(journey);
  const share = journey.ruleset.arithmetic.tidy(
    price * Math.max(0, Math.min(pays(journey.steadyFrame('pays')), 1)),
  );
  const offer = offers.get(key);
  return Math.min(
    Number.isInteger(price) ? floor(share) : share,
    offer ? askedFor(journey, offer) : Infinity,
  );
}

/** Of one. Null where the shop does not deal in it. */
export function priceOf(journey: Journey, type: Trade['type'], ware: Ware): number | null {
  if (type === 'sell') return paidFor(journey, ware);
  const offer = shopAt(journey).offers.get(ware.key);
  return offer ? askedFor(journey, offer) : null;
}

/** Null with no limit. */
export function stockOf(journey: Journey, { key }: Ware): number | null {
  const offer = shopAt(journey).offers.get(key);
  if (!offer?.stock) return null;
  const all = floor(offer.stock(journey.steadyFrame(`${key} stock`)));
  return Math.max(0, all - (journey.state.sold?.[offer.ledger] ?? 0));
}

/** The most that one thing allows, and the refusal of more. */
type Limit = readonly [most: number, refusal: Refusal];

function limitsOf(journey: Journey, type: Trade['type'], ware: Ware, price: number): Limit[] {
  const { ruleset, state, leader } = journey;
  const { name } = ware;
  const [money, currency] = [moneyOf(journey), ruleset.currency!];
  const timesIn = (sum: number): number => (isAbove(price, 0) ? floor(sum / price) : Infinity);
  if (type === 'sell') {
    const has = countInBag(state.party, 0, ware);
    const room = poolMax(state.party, leader!, currency) - money;
    return [
      [has, refuse('UNKNOWN_WARE', `the bag holds ${has || 'no'} ${name}`)],
      [timesIn(room), refuse('NO_ROOM', `the party cannot hold that much ${currency.name}`)],
    ];
  }
  const stock = stockOf(journey, ware);
  return [
    [
      stock ?? Infinity,
      refuse('NO_USES_LEFT', stock ? `the shop has only ${stock} ${name}` : `${name} is sold out`),
    ],
    [roomFor(state.party, 0, ware), refuse('NO_ROOM', `the bag cannot hold that many of ${name}`)],
    [
      timesIn(money),
      refuse(
        'CANNOT_AFFORD',
        `${name} costs ${price} ${currency.name} each, and the party has ${money}`,
      ),
    ],
  ];
}

/** How many could be bought or sold now. */
export function mostOf(journey: Journey, type: Trade['type'], ware: Ware): number {
  const price = priceOf(journey, type, ware);
  return price === null
    ? 0
    : Math.min(...limitsOf(journey, type, ware, price).map(([most]) => most));
}

export function checkTrade(journey: Journey, { type, ware: key, count }: Trade): Refusal | null {
  const { wares } = journey.ruleset;
  const ware = wares.get(key);
  if (!ware) return refuseUnknown('ware', key, wares.keys());
  const problem = numberProblem('count', count ?? 1, { whole: true, min: 1 });
  if (problem) return refuseInvalid(problem);
  const price = priceOf(journey, type, ware);
  if (price === null)
    return refuse(
      'UNKNOWN_WARE',
      `this shop does not ${type === 'buy' ? 'sell' : 'buy'} ${ware.name}`,
    );
  return limitsOf(journey, type, ware, price).find(([most]) => (count ?? 1) > most)?.[1] ?? null;
}

export function trade(journey: Journey, order: Trade): void {
  const { ruleset, state, scene } = journey;
  const ware = ruleset.wares.get(order.ware)!;
  const isBuying = order.type === 'buy';
  const count = (order.count ?? 1) * (isBuying ? 1 : -1);
  const cost = ruleset.arithmetic.tidy(priceOf(journey, order.type, ware)! * count);
  const offer = shopAt(journey).offers.get(ware.key);
  if (isBuying && offer!.stock)
    state.sold = { ...state.sold, [offer!.ledger]: (state.sold?.[offer!.ledger] ?? 0) + count };
  scene.beginCommand();
  changeBag(scene, 0, ware, count, isBuying ? 'bought' : 'sold');
  changePool(journey.frame(), journey.leader!, ruleset.currency!.index, -cost, isBuying);
}

export function leaveShop(journey: Journey): void {
  journey.events?.push({ type: 'shopLeft', shopName: stopOf(shopAt(journey), 'passed').name });
  journey.pass();
}
