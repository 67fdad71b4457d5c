/** How long the server waits for others, in milliseconds. Tests set them, so that none hangs on a machine's speed. */
export const WAITS = {
  /** Between two pings. A socket that has not answered the first by then is closed. */
  pong: 20_000,
  /** For a new socket's `connection_init`. */
  socketGreeting: 10_000,
  /** For the next request on a connection. Longer than proxies keep one, or a request may meet its closing. */
  keepAlive: 75_000,
  /** The time in which an address may send `rateLimit` requests. */
  rateWindow: 60_000,
  /** Between two looks for bots that are due, and for deadlines that have passed. */
  sweep: 1_000,
  /** Between two looks for events that another process has stored. */
  poll: 2_000,
  /** For an estimate's battles, after which it makes do with those it has, and then until it is given up. */
  estimate: 1_000,
  lateEstimate: 15_000,
  /** For the answers in hand, when stopping. */
  shutdown: 20_000,
  /** For a connection to PostgreSQL, or for SQLite's write lock. */
  database: 5_000,
  /** For PostgreSQL's answer. It waits as long for a frozen process, and then frees its games. */
  statement: 15_000,
  /** For a game that another process holds. Longer than `statement`. */
  lockedGame: 20_000,
};

export type Waits = Readonly<typeof WAITS>;
