import { rulesets } from '@turnwright/game-core';
import { Session } from '@turnwright/session';
import { watch } from 'vue';
import { localGame } from '../../src/host/local/local-game.js';

afterEach(() => jest.useRealTimers());

it('keeps and shows a move once, however slow the storage is', async () => {
  jest.useFakeTimers();
  const keep = jest.fn(() => new Promise((resolve) => setTimeout(resolve, 1000)));
  const game = localGame('g', Session.start(rulesets.quest, { encounter: 'quest', bots: [] }), {
    describe: () => ({ ruleset: { look: null } }),
    newer: async () => null,
    keep,
  });
  const shown = [];
  watch(game.snapshot, ({ campaign }) => shown.push(campaign.stage), { flush: 'sync' });
  const order = game.order({ type: 'choose', option: 0 });
  await jest.advanceTimersByTimeAsync(5000);
  await order;
  expect([shown, keep.mock.calls.length]).toEqual([['beforeFight'], 1]);
});
