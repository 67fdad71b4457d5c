import { effectScope, nextTick, ref, watch } from 'vue';
import { localGame } from '../local-game.js';
import { durationOf } from '../../src/battle/playback/durations.js';
import { usePlayback } from '../../src/battle/playback/use-playback.js';

beforeEach(() => jest.useFakeTimers());
afterEach(() => jest.useRealTimers());

function table(pace = 1) {
  const game = localGame({ encounter: 'cave', seed: 3 });
  const playback = effectScope().run(() => usePlayback(game.props, ref(pace), false));
  const staged = [];
  watch(playback.current, (event) => event && staged.push(event), { flush: 'sync' });
  const move = () => (game.props.send(game.suggest()), nextTick());
  return { ...game, playback, staged, move };
}

it('stages new events one by one, in order, even when more arrive meanwhile', async () => {
  const { props, playback, staged, move } = table();
  const known = props.events.length;
  await move();
  expect(staged).toHaveLength(1);
  expect(playback.running.value).toBe(true);
  await move();
  jest.runAllTimers();
  expect(staged).toEqual(props.events.slice(known).filter((event) => durationOf(event) > 0));
  expect(playback.board.value).toBe(props.view);
});

it('keeps the turn order of the round on show, and not of the one to come', async () => {
  const { props, playback, move } = table();
  const orders = new Map([[1, props.view.order]]);
  while (props.view.round < 2) await move();
  orders.set(2, props.view.order);
  expect(orders.get(2)).not.toEqual(orders.get(1));
  while (playback.running.value) {
    const { round, order } = playback.board.value;
    expect(order.slice(0, orders.get(round).length)).toEqual(orders.get(round));
    jest.advanceTimersToNextTimer();
  }
});

it('stages nothing at the instant speed', async () => {
  const { props, playback, staged, move } = table(0);
  await move();
  expect(staged).toEqual([]);
  expect(playback.board.value).toBe(props.view);
});

it('drops what it was showing when the move is taken back', async () => {
  const { props, playback, staged, move } = table();
  const before = { view: props.view, events: props.events };
  await move();
  Object.assign(props, before);
  await nextTick();
  jest.runAllTimers();
  expect(staged).toHaveLength(1);
  expect(playback.board.value).toBe(before.view);
});

it('stands at any moment of a replay', async () => {
  const { props, playback, move } = table(0);
  while (!props.view.outcome) await move();
  const index = props.events.findIndex(({ type }) => type === 'damaged');
  const { character, health, maxHealth } = props.events[index];
  const healthShown = () =>
    playback.board.value.characters.find(({ id }) => id === character).health;
  playback.seek(index + 1);
  jest.runAllTimers();
  expect(healthShown()).toBe(health);
  playback.seek(index);
  expect(healthShown()).toBe(maxHealth);
  expect(playback.board.value.outcome).toBeNull();
});
