// The reference duel: the engine beside boardgame.io and a hard-coded loop, interleaved in one run.
import { rulesets } from '@turnwright/game-core';
import { simulate } from '@turnwright/simulation';
import { DUEL_FILE, hardCoded, purePlay, rivalReducer } from './duel-contenders.js';
import { CLI, measureProcess, median, ratePerCpuSecond, rounded } from './measure.js';

const RUNS = 7;
const RIVAL = 'boardgame.io, raw reducer';

const MIX = ['mage-mage', 'mage-rogue', 'warrior-rogue'];

/**
 * @param {number} battles Of all the pairings together.
 * @param {number} threads
 */
function simulateDuel(battles, threads) {
  const flags =
    `--bot random --threads ${threads} --battles ${Math.ceil(battles / MIX.length)} --json`.split(
      ' ',
    );
  const cost = measureProcess([CLI, 'simulate', ...MIX, '--rules', DUEL_FILE, ...flags]);
  /** @type {{ encounters: { actions: number }[] }} */
  const { encounters } = JSON.parse(cost.printed);
  return { ...cost, actions: encounters.reduce((sum, { actions }) => sum + actions, 0) };
}

export async function benchDuel() {
  // Closures that have only ever met one ruleset would flatter the engine.
  simulate(rulesets.adventure, { encounter: 'cave', battles: 300 });
  const [rival, ours, loop] = [rivalReducer(), purePlay(), hardCoded()];
  /** @type {[string, () => number][]} */
  const contenders = [
    [RIVAL, () => ratePerCpuSecond(rival, 2)],
    ['play, with events', () => ratePerCpuSecond(ours)],
    [
      'simulate, whole process',
      () => (({ actions, cpu }) => actions / cpu)(simulateDuel(800_000, 1)),
    ],
    ['hard-coded loop', () => ratePerCpuSecond(loop)],
  ];
  const runs = Array.from({ length: RUNS }, () => contenders.map(([, measure]) => measure()));
  const rates = contenders.map((_, i) => median(runs.map((run) => run[i] ?? NaN)));
  console.log(`\nThe reference duel (median of ${RUNS})`);
  console.table(
    Object.fromEntries(
      contenders.map(([name], i) => {
        const [rate = NaN, yardstick = NaN] = [rates[i], rates[0]];
        return [
          name,
          {
            'actions a CPU-second': rounded(rate),
            ratio: rounded(rate / yardstick),
          },
        ];
      }),
    ),
  );
}

export async function benchThreads() {
  const battles = 12_000_000;
  const pairs = Array.from({ length: 3 }, () => [
    simulateDuel(battles, 1),
    simulateDuel(battles, 2),
  ]);
  /** @param {number} i @param {'wall' | 'megabytes'} figure */
  const of = (i, figure) => rounded(median(pairs.map((pair) => pair[i]?.[figure] ?? NaN)));
  console.log(
    `\n${battles.toLocaleString('en-US')} duels, whole process (median of ${pairs.length})`,
  );
  console.table({
    '1 thread': { 'wall s': of(0, 'wall'), 'peak MB': of(0, 'megabytes') },
    '2 threads': { 'wall s': of(1, 'wall'), 'peak MB': of(1, 'megabytes') },
    '1 thread, a tenth as many': { 'peak MB': rounded(simulateDuel(battles / 10, 1).megabytes) },
  });
  console.log(`Two threads are ${rounded(of(0, 'wall') / of(1, 'wall'))} times as fast.`);
}
