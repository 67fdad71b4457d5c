import { spawnSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';

/** @param {string} path From the repository's root. */
export const inRepository = (path) => fileURLToPath(new URL(`../../../${path}`, import.meta.url));

export const CLI = inRepository('apps/cli/dist/turnwright.js');

/** Loaded before each program, so that it tells what it used as it exits. */
const PROBE =
  "data:text/javascript,import{writeSync}from'node:fs';import{isMainThread as m}from'node:worker_threads';" +
  "m&&process.on('exit',()=>writeSync(3,JSON.stringify(process.resourceUsage())))";

/** @typedef {{ wall: number, cpu: number, megabytes: number }} Cost Seconds, and peak memory. */

/**
 * What a whole Node process costs, start-up included.
 * @param {string[]} args
 * @param {number | 'pipe'} output Where its stdout goes.
 * @returns {Cost & { printed: string }}
 */
export function measureProcess(args, output = 'pipe') {
  const start = performance.now();
  const ran = spawnSync(process.execPath, ['--import', PROBE, ...args], {
    stdio: ['ignore', output, 'pipe', 'pipe'],
  });
  const wall = (performance.now() - start) / 1000;
  if (ran.status !== 0) throw new Error(`${args.join(' ')} failed: ${ran.stderr}`);
  const { userCPUTime, systemCPUTime, maxRSS } = JSON.parse(String(ran.output[3]));
  return {
    wall,
    cpu: (userCPUTime + systemCPUTime) / 1e6,
    megabytes: maxRSS / 1024,
    printed: String(ran.stdout),
  };
}

/** @param {number[]} figures */
export const median = (figures) => figures.toSorted((a, b) => a - b)[figures.length >> 1] ?? NaN;

/**
 * How much `work` gets done in a CPU-second, after a warm-up.
 * @param {() => number} work Returns how much it did.
 * @param {number} seconds
 */
export function ratePerCpuSecond(work, seconds = 1) {
  /** @param {number} budget */
  const run = (budget) => {
    const start = process.cpuUsage();
    let [done, spent] = [0, 0];
    while (spent < budget) {
      done += work();
      const { user, system } = process.cpuUsage(start);
      spent = (user + system) / 1e6;
    }
    return done / spent;
  };
  run(seconds / 2);
  return run(seconds);
}

/** @param {number} figure */
export const rounded = (figure) => Number(figure.toPrecision(3));

/**
 * How much each piece of work gets done in a CPU-second. They take short turns, so that all meet
 * the same machine. The first half of the turns is a warm-up, and each rate is the median of the rest.
 * @param {(() => number)[]} works Each returns how much it did.
 * @param {number} seconds For all of them together.
 */
export function interleaved(works, seconds) {
  const spent = () => (process.cpuUsage().user + process.cpuUsage().system) / 1e6;
  const rates = works.map(() => /** @type {number[]} */ ([]));
  for (const end = spent() + seconds; spent() < end;) {
    works.forEach((work, i) => {
      const start = spent();
      rates[i]?.push(work() / (spent() - start));
    });
  }
  return rates.map((all) => median(all.slice(all.length >> 1)));
}
