// Constant enums, so that the build writes each bit into the hot code that tests it.
// Stored states hold these bits, so a new one takes the next that is free in either.

/** A bit for each moment at which a trigger can fire. */
export const enum TRIGGERS {
  battleStart = 1 << 0,
  roundStart = 1 << 1,
  turnStart = 1 << 2,
  turnEnd = 1 << 3,
  damaged = 1 << 4,
  struck = 1 << 5,
  dealt = 1 << 6,
  defeated = 1 << 7,
  ended = 1 << 8,
  healed = 1 << 16,
  won = 1 << 20,
  roundEnd = 1 << 21,
  battleEnd = 1 << 22,
  entered = 1 << 23,
  applied = 1 << 29,
  parried = 1 << 30,
}

/** A character keeps the union of its traits' bits, so a mechanic it lacks costs one test. */
export const enum HOOKS {
  requires = 1 << 9,
  takes = 1 << 10,
  skipsTurn = 1 << 11,
  sourceClock = 1 << 12,
  /** A modifier asks what its bearer has, so any change may move a stat. */
  watches = 1 << 13,
  /** Something is counting down. */
  timed = 1 << 14,
  absorbs = 1 << 15,
  covers = 1 << 17,
  perSource = 1 << 18,
  endsWithSource = 1 << 19,
  roundClock = 1 << 27,
  /** It parries or reflects. */
  deflects = 1 << 28,
  // Only a ruleset has these.
  reserves = 1 << 24,
  events = 1 << 25,
  flight = 1 << 26,
}
