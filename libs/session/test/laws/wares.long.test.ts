import { view, viewCampaign } from '@turnwright/game-core';
import fc from 'fast-check';
import { generatedCampaigns, shop, withCampaign } from './generated-campaigns.js';
import { generatedRules } from './generated-rules.js';
import { compiled, expectSame, law, playAtRandom } from './support.js';

const counted = (keys) => keys.toSorted().join();
const unpacked = (items) => items.flatMap(({ key, count }) => Array(count).fill(key));
const goldOf = ({ party }) => party[0].pools.find(({ key }) => key === 'gold')?.value ?? 0;

const belongings = ({ items, bag, party }) => [
  ...unpacked(items),
  ...[...bag, ...party.flatMap(({ gear }) => gear)].map(({ key }) => key),
];

const shopping = fc
  .tuple(generatedRules, shop)
  .map(([rules, step]) =>
    withCampaign(rules, [{ gear: ['band', 'flask'] }, { repeat: 3, steps: [step] }]),
  );

law(
  'a trade moves just its wares and its price, and buying back never pays',
  40,
  shopping,
  (rules, pick) => {
    const ruleset = compiled(rules);
    let [trades, bands] = [0, 0];
    for (const { before, command, state } of playAtRandom(ruleset, pick, 30)) {
      if (command?.type !== 'buy' && command?.type !== 'sell') continue;
      const [old, now] = [before, state].map((one) => viewCampaign(ruleset, one));
      const { type, ware, count = 1 } = command;
      const [buyer, seller] = type === 'buy' ? [now, old] : [old, now];
      const { price } = old.shop[type === 'buy' ? 'sells' : 'buys'].find(({ key }) => key === ware);
      expect(counted(belongings(buyer))).toBe(
        counted([...belongings(seller), ...Array(count).fill(ware)]),
      );
      expect(goldOf(seller) - goldOf(buyer)).toBe(price * count);
      for (const offer of now.shop.sells)
        expect(now.shop.buys.find(({ key }) => key === offer.key)?.price ?? 0).toBeLessThanOrEqual(
          offer.price,
        );
      bands += Number(type === 'buy' && ware === 'band');
      trades++;
    }
    expect(bands).toBeLessThanOrEqual(3);
    return trades > 0;
  },
);

law(
  'moving gear and taking talents make nothing, and a retry gives back no more than a stop had',
  40,
  generatedCampaigns,
  (rules, pick) => {
    const ruleset = compiled(rules);
    const purseOf = (road) => `${counted(belongings(road))} ${goldOf(road)}`;
    const seen = new Set();
    let tested = 0;
    for (const { before, command, state, events } of playAtRandom(ruleset, pick, 50)) {
      const now = viewCampaign(ruleset, state);
      const hasStayed = state.stage === before?.stage && state.tasks === before.tasks;
      if (['equip', 'unequip', 'takeTalent'].includes(command?.type) && hasStayed) {
        expect(counted(belongings(now))).toBe(counted(belongings(viewCampaign(ruleset, before))));
        tested++;
      }
      const isBack = events.every(({ type }) => type === 'turnedBack' || type === 'story');
      if (command?.type === 'retry' && isBack && seen.size > 0 && !before.lastStop) {
        expect(seen).toContain(purseOf(now));
        tested++;
      }
      if (state.stage !== 'fight' && state.stage !== 'lost') seen.add(purseOf(now));
    }
    return tested > 0;
  },
);

law(
  "a team's items change only as the events say, and stay within their `max`",
  40,
  generatedRules,
  (rules, pick) => {
    const ruleset = compiled(rules);
    const itemsIn = (state) =>
      Object.fromEntries(
        view(ruleset, state).bags.flatMap(({ team, items }) =>
          items.map(({ key, count }) => [`${team} ${key}`, count]),
        ),
      );
    let changes = 0;
    for (const { before, state, events } of playAtRandom(ruleset, pick, 30)) {
      if (!before) continue;
      const expected = itemsIn(before);
      for (const { team, ware, amount } of events.filter(({ type }) => type === 'bagChanged')) {
        const name = `${team} ${ware}`;
        expected[name] = (expected[name] ?? 0) + amount;
        expect(expected[name]).toBeLessThanOrEqual(rules.items[ware].max ?? 99);
        if (expected[name] === 0) delete expected[name];
        changes++;
      }
      expectSame(itemsIn(state), expected);
    }
    return changes > 0;
  },
);
