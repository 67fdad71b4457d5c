// `turnwright run` against a hard-coded runner, on colon scripts that are all one line.
import { createHash } from 'node:crypto';
import { closeSync, createReadStream, mkdtempSync, openSync, rmSync, writeSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { CLI, measureProcess, median } from './measure.js';

const RUN = [CLI, 'run'];
const BASELINE = [fileURLToPath(new URL('scripts-baseline.js', import.meta.url))];

const MILLION = 1_000_000;
const RUNS = 5;
const NAMES = [
  'Thorin',
  'Gandalf',
  'Éowyn',
  'Niccolò il Rosso',
  'Łucja',
  '桃太郎',
  'Orc',
  "D'Artagnan",
];

/** @typedef {import('./measure.js').Cost} Cost */

/**
 * Half attacks, a quarter heals, a fifth status lines, and one creation in twenty.
 * @param {string} file
 * @param {number} commands
 */
function writeScript(file, commands) {
  let seed = 1;
  /** @param {number} sides */
  const roll = (sides) => (seed = (seed * 48_271) % 2_147_483_647) % sides;
  const anyone = () => NAMES[roll(NAMES.length)];
  /** @param {string | undefined} name */
  const creation = (name) => {
    const kind = ['WARRIOR', 'MAGE', 'ARCHER'][roll(3)];
    const mana = kind === 'MAGE' ? ':50' : '';
    return `CREATE_${kind}:${name}:${100 + roll(900)}:${1 + roll(20)}:${1 + roll(30)}${mana}`;
  };
  const command = () => {
    const kind = roll(20);
    if (kind < 10) return `ATTACK:${anyone()}:${anyone()}`;
    if (kind < 15) return `HEAL:${anyone()}:${roll(200)}`;
    return kind < 19 ? `STATUS:${anyone()}` : creation(anyone());
  };
  const descriptor = openSync(file, 'w');
  let text = NAMES.map(creation).join(',');
  for (let i = NAMES.length; i < commands; i++) {
    text += `,${command()}`;
    if (text.length < 65_536) continue;
    writeSync(descriptor, text);
    text = '';
  }
  writeSync(descriptor, `${text}\n`);
  closeSync(descriptor);
}

/**
 * @param {string[]} program
 * @param {string} script
 * @param {string} output
 * @returns {Cost}
 */
function measure(program, script, output) {
  const descriptor = openSync(output, 'w');
  try {
    return measureProcess([...program, script], descriptor);
  } finally {
    closeSync(descriptor);
  }
}

/**
 * @param {Cost[]} costs
 * @returns {Cost}
 */
function typical(costs) {
  /** @param {keyof Cost} key */
  const of = (key) => median(costs.map((cost) => cost[key]));
  return { wall: of('wall'), cpu: of('cpu'), megabytes: of('megabytes') };
}

/** @param {string} file */
async function digest(file) {
  const hash = createHash('sha256');
  for await (const piece of createReadStream(file)) hash.update(piece);
  return hash.digest('hex');
}

/**
 * @param {number} commands
 * @param {Cost} cost
 */
const row = (commands, { wall, cpu, megabytes }) => ({
  'wall s': Number(wall.toFixed(2)),
  'CPU s': Number(cpu.toFixed(2)),
  'CPU µs a command': Number(((cpu * MILLION) / commands).toFixed(2)),
  'peak MB': Math.round(megabytes),
});

/** Prints its table. Throws if the two runners do not print the same bytes. */
export async function benchScripts() {
  const folder = mkdtempSync(join(tmpdir(), 'turnwright-bench-'));
  const script = join(folder, 'script');
  const [ours, theirs] = [join(folder, 'ours'), join(folder, 'theirs')];
  try {
    writeScript(script, MILLION);
    // In turns, so that a busy moment weighs on both.
    const pairs = Array.from({ length: RUNS }, () => ({
      plain: measure(BASELINE, script, theirs),
      cli: measure(RUN, script, ours),
    }));
    if ((await digest(ours)) !== (await digest(theirs))) throw new Error('the outputs differ');
    const plain = typical(pairs.map((pair) => pair.plain));
    const cli = typical(pairs.map((pair) => pair.cli));
    const longer = [2, 4].map((millions) => {
      writeScript(script, millions * MILLION);
      return [
        `turnwright, ${millions} million`,
        row(millions * MILLION, measure(RUN, script, ours)),
      ];
    });
    console.log(`\nColon commands on one line, whole process (1 million: median of ${RUNS})`);
    console.table({
      'hard-coded, 1 million': row(MILLION, plain),
      'turnwright, 1 million': row(MILLION, cli),
      ...Object.fromEntries(longer),
    });
    const [wall, cpu] = [cli.wall / plain.wall, cli.cpu / plain.cpu].map((ratio) =>
      ratio.toFixed(2),
    );
    console.log(`Same output, in ${wall} times the wall time and ${cpu} times the CPU time.`);
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}
