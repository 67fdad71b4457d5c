import { changeBag, countInBag, roomFor } from '../mechanics/bags/bags.js';
import { changePool, poolMax, poolValue } from '../mechanics/pools/pools.js';
import type { Offer, ShopTask } from '../model/campaign.js';
import type { Trade } from '../model/commands.js';
import { Frame } from '../model/frame.js';
import { floor, isAbove } from '../model/numbers.js';
import type { Ware } from '../model/ruleset.js';
import { Scene } from '../model/scene.js';
import { refuse, refuseInvalid, refuseUnknown, type Refusal } from '../play/refusal.js';
import { cloneState } from '../state/copies.js';
import { branchRandom, SeededDice } from '../state/random.js';
import { keyProblem, numberProblem } from '../text/arguments.js';
import { Journey } from './journey.js';
import type { Sale } from './state.js';
import { stopOf } from './stops.js';
import { phrase } from '../play/phrases.js';

// Buying and selling at the shop that the party stands in.

export const shopAt = ({ task }: Journey): ShopTask => task as ShopTask;

export const moneyOf = ({ ruleset, state, leader }: Journey): number =>
  poolValue(state.party, leader!, ruleset.currency!);

const askedFor = (journey: Journey, { ware, price }: Offer): number =>
  Math.max(0, price(journey.steadyFrame(`${ware.key} price`)));

function askedOnceSold(journey: Journey, offer: Offer): number {
  if (!offer.priceMoves) return askedFor(journey, offer);
  const { ruleset, state } = journey;
  const after = new Journey(ruleset, { ...state, party: cloneState(state.party) });
  changeBag(after.scene, 0, offer.ware, -1, null);
  return Math.min(askedFor(journey, offer), askedFor(after, offer));
}

/** What the shop gives for one. It is never more than the shop asks, so no trade makes money out of nothing. */
function paidFor(journey: Journey, ware: Ware): number | null {
  const { key, price } = ware;
  if (price === null) return null;
  const { offers, pays } = shopAt(journey);
  const share = journey.ruleset.arithmetic.tidy(
    price * Math.max(0, Math.min(pays(journey.steadyFrame('pays')), 1)),
  );
  const offer = offers.get(key);
  return Math.min(
    Number.isInteger(price) ? floor(share) : share,
    offer ? askedOnceSold(journey, offer) : Infinity,
  );
}

/** Of one. Null where the shop does not deal in it. */
export function priceOf(journey: Journey, type: Trade['type'], ware: Ware): number | null {
  if (type === 'sell') return paidFor(journey, ware);
  const offer = shopAt(journey).offers.get(ware.key);
  return offer ? askedFor(journey, offer) : null;
}

const salesOf = ({ state, cursor }: Journey, key: string): Sale[] =>
  (state.sold ?? []).filter(
    ([block, at, ware]) => block === cursor.block && at === cursor.at && ware === key,
  );

const soldOf = (journey: Journey, key: string): number =>
  Math.max(0, ...salesOf(journey, key).map(([, , , count]) => count));

/** Null with no limit. Its dice fall the same at every visit. */
export function stockOf(journey: Journey, { key }: Ware): number | null {
  const { id, offers } = shopAt(journey);
  const stock = offers.get(key)?.stock;
  if (!stock) return null;
  const scene = new Scene(journey.ruleset, journey.state.party);
  scene.dice = new SeededDice(branchRandom(journey.state.dice, `stock ${id} ${key}`));
  return Math.max(0, floor(stock(new Frame(scene, journey.leader!))) - soldOf(journey, key));
}

/** The most that one thing allows, and the refusal of more. */
type Limit = readonly [most: number, refusal: Refusal];

function limitsOf(journey: Journey, type: Trade['type'], ware: Ware, price: number): Limit[] {
  const { ruleset, state, leader } = journey;
  const [money, currency] = [moneyOf(journey), ruleset.currency!];
  const names = { ware: ware.name, currency: currency.name };
  const timesIn = (sum: number): number => (isAbove(price, 0) ? floor(sum / price) : Infinity);
  const singly: Limit = [
    shopAt(journey).offers.get(ware.key)?.priceMoves ? 1 : Infinity,
    refuse('INVALID_ARGUMENT', phrase('refusal-price-moves', names)),
  ];
  if (type === 'sell') {
    const has = countInBag(state.party, 0, ware);
    const room = poolMax(state.party, leader!, currency) - money;
    return [
      [
        has,
        refuse(
          'UNKNOWN_WARE',
          phrase(has ? 'refusal-few-in-bag' : 'refusal-none-in-bag', { ...names, has }),
        ),
      ],
      [timesIn(room), refuse('NO_ROOM', phrase('refusal-purse-full', names))],
      singly,
    ];
  }
  const stock = stockOf(journey, ware);
  return [
    [
      stock ?? Infinity,
      refuse(
        'NO_USES_LEFT',
        stock
          ? phrase('refusal-low-stock', { ...names, stock })
          : phrase('refusal-sold-out', names),
      ),
    ],
    [roomFor(state.party, 0, ware), refuse('NO_ROOM', phrase('refusal-bag-full', names))],
    [
      timesIn(money),
      refuse('CANNOT_AFFORD', phrase('refusal-ware-too-dear', { ...names, price, money })),
    ],
    singly,
  ];
}

/** How many could be bought or sold now. */
export function mostOf(journey: Journey, type: Trade['type'], ware: Ware): number {
  const price = priceOf(journey, type, ware);
  return price === null
    ? 0
    : Math.min(...limitsOf(journey, type, ware, price).map(([most]) => most));
}

export function checkTrade(journey: Journey, order: Trade): Refusal | null {
  const { type, ware: key, count } = order;
  const { wares } = journey.ruleset;
  const ware = wares.get(key);
  if (!ware) return refuseUnknown('ware', key, wares.keys());
  const problem =
    keyProblem(order, ['type', 'ware', 'count']) ??
    numberProblem('count', count ?? 1, { whole: true, min: 1 });
  if (problem) return refuseInvalid(problem);
  const price = priceOf(journey, type, ware);
  if (price === null)
    return refuse(
      'UNKNOWN_WARE',
      phrase(type === 'buy' ? 'refusal-not-sold' : 'refusal-not-bought', { ware: ware.name }),
    );
  return limitsOf(journey, type, ware, price).find(([most]) => (count ?? 1) > most)?.[1] ?? null;
}

export function trade(journey: Journey, order: Trade): void {
  const { ruleset, state, scene, cursor } = journey;
  const ware = ruleset.wares.get(order.ware)!;
  const isBuying = order.type === 'buy';
  const count = (order.count ?? 1) * (isBuying ? 1 : -1);
  const cost = ruleset.arithmetic.tidy(priceOf(journey, order.type, ware)! * count);
  const offer = shopAt(journey).offers.get(ware.key);
  if (isBuying && offer!.stock) {
    const earlier = salesOf(journey, ware.key);
    const sale: Sale = [cursor.block, cursor.at, ware.key, soldOf(journey, ware.key) + count];
    state.sold = [...(state.sold ?? []).filter((other) => !earlier.includes(other)), sale];
  }
  // So that a bot which never stops buying is stopped.
  state.tasks++;
  scene.beginCommand();
  changeBag(scene, 0, ware, count, isBuying ? 'bought' : 'sold');
  changePool(journey.frame(), journey.leader!, ruleset.currency!.index, -cost, isBuying);
}

export function leaveShop(journey: Journey): void {
  journey.events?.push({ type: 'shopLeft', shopName: stopOf(shopAt(journey), 'passed').name });
  journey.pass();
}
