import { WAITS } from '../../src/waits.js';

export const HOUR_MS = 3_600_000;

/** A server that gives up on nobody, however slow the machine. A test of one wait shortens that one. */
export const PATIENT = {
  ...Object.fromEntries(Object.keys(WAITS).map((name) => [name, HOUR_MS])),
  sweep: WAITS.sweep,
  poll: WAITS.poll,
};

/** For a test that waits for the server to look at its database. */
export const ALERT = { sweep: 40, poll: 40 };

const TIMERS = [
  ...['hrtime', 'nextTick', 'performance', 'queueMicrotask'],
  ...['Immediate', 'Interval', 'Timeout'].flatMap((kind) => [`set${kind}`, `clear${kind}`]),
] as never[];

/** In this file the date stands still, for its own servers too, until `pass` moves it. Timers run on. */
export function stopTheDate() {
  beforeAll(() => jest.useFakeTimers({ doNotFake: TIMERS }));
  afterAll(() => jest.useRealTimers());
}

export const pass = (ms: number) => jest.setSystemTime(Date.now() + ms);
