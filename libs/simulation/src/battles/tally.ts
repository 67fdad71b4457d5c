import type { Fault } from '@turnwright/game-core';

/** Health is added up in thousandths, as whole numbers, so that the order of adding changes nothing. */
export const PARTS = 1000;

export const CHARACTER_FIGURES = {
  dealt: 0,
  taken: 1,
  healed: 2,
  survived: 3,
  present: 4,
  length: 5,
} as const;
export const SOURCE_FIGURES = { uses: 0, dealt: 1, healed: 2, length: 3 } as const;

export const FIGHT_FIGURES = {
  plays: 0,
  wins: 1,
  health: 2,
  level: 3,
  rounds: 4,
  /** The campaigns that ended here, and those of them in which nobody won. */
  ends: 5,
  draws: 6,
  fled: 7,
  length: 8,
} as const;

/** Shares and mean levels are added up in millionths. */
export const FINE_PARTS = 1e6;

/** The battles that ended one way, after one number of rounds. */
export interface Ending {
  /** A team's place, or -1 for a draw. */
  readonly winner: number;
  readonly rounds: number;
  battles: number;
  /** The lowest index among them. */
  first: number;
}

/** What a run of battles came to, as plain JSON. Only this package reads inside it. */
export interface Tally {
  readonly battles: number;
}

/** @internal */
export interface Tally {
  readonly actions: number;
  /** Actions played and imagined. */
  readonly work: number;
  readonly endings: readonly Ending[];
  /** `CHARACTER_FIGURES` for each member, and then for each team's every class of summons. */
  readonly characters: readonly number[];
  /** `SOURCE_FIGURES` for each team's every action, and then its every trait. */
  readonly sources: readonly number[];
  /** For each team, added up over its wins: the share of its health that was left, and then its square. */
  readonly health: readonly number[];
  /** For each team, the battles that it fled. */
  readonly fled: readonly number[];
  /** In a campaign: `FIGHT_FIGURES` for each of its fights. */
  readonly fights: readonly number[];
  /** In a campaign, for each option of each choice: the campaigns that took it, and the wins among them. */
  readonly options: readonly number[];
  /** Each battle's winner, when the job asked for that. */
  readonly winners: readonly number[];
  /** What stopped the run, in the battle with this index. */
  readonly fault: (Fault & { readonly battle: number }) | null;
}

export const NO_BATTLES: Tally = {
  battles: 0,
  actions: 0,
  work: 0,
  endings: [],
  characters: [],
  sources: [],
  health: [],
  fled: [],
  fights: [],
  options: [],
  winners: [],
  fault: null,
};

const sum = (a: readonly number[], b: readonly number[]): number[] =>
  b.map((figure, i) => figure + (a[i] ?? 0));

export function addTallies(a: Tally, b: Tally): Tally {
  const endings = new Map<string, Ending>();
  for (const ending of [...a.endings, ...b.endings]) {
    const key = `${ending.winner} ${ending.rounds}`;
    const { battles = 0, first = Infinity } = endings.get(key) ?? {};
    const together = { battles: battles + ending.battles, first: Math.min(first, ending.first) };
    endings.set(key, { ...ending, ...together });
  }
  return {
    battles: a.battles + b.battles,
    actions: a.actions + b.actions,
    work: a.work + b.work,
    endings: [...endings.values()],
    characters: sum(a.characters, b.characters),
    sources: sum(a.sources, b.sources),
    health: sum(a.health, b.health),
    fled: sum(a.fled, b.fled),
    fights: sum(a.fights, b.fights),
    options: sum(a.options, b.options),
    winners: [],
    fault: null,
  };
}

export function winsOf({ endings }: Tally, team: number): number {
  return endings.reduce(
    (wins, { winner, battles }) => (winner === team ? wins + battles : wins),
    0,
  );
}

export function battleSeed(seed: string, index: number | ''): string {
  return `${seed}/${index}`;
}

/** The seed of a battle of median length, among those whose winner counts. */
export function typicalSeed(
  seed: string,
  tally: Tally,
  counts: (winner: number) => boolean,
): string | null {
  const endings = tally.endings.filter(({ winner }) => counts(winner));
  let left = endings.reduce((sum, { battles }) => sum + battles, 0) / 2;
  const median = endings
    .sort((a, b) => a.rounds - b.rounds || a.first - b.first)
    .find(({ battles }) => (left -= battles) <= 0);
  return median ? battleSeed(seed, median.first) : null;
}
