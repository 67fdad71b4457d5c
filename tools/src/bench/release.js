// Today's engine beside release 1.0's, both bundled from source in the same way, on that release's adventure.
import { execFileSync } from 'node:child_process';
import { mkdirSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { build } from 'esbuild';
import { inRepository, interleaved, rounded } from './measure.js';

const RELEASE = '4b0f40ba9b51675b1d0f9e32419c60b866732dfc';
const BATCHES = { tactics: 200, greedy: 20 };
const TARGETS = { tactics: 3, greedy: 5 };
const CACHE = inRepository('node_modules/.cache/release');

/**
 * @param {string} root Holds `libs`.
 * @param {string} name
 * @returns {Promise<typeof import('@turnwright/game-core') & typeof import('@turnwright/simulation')>}
 */
async function engineAt(root, name) {
  const outfile = join(CACHE, `${name}.mjs`);
  const core = join(root, 'libs/game-core/src');
  await build({
    stdin: {
      contents:
        "export * from './game-core/src/index.ts'; export { simulate } from './simulation/src/index.ts';",
      resolveDir: join(root, 'libs'),
    },
    alias:
      name === 'old'
        ? {
            '@turnwright/game-core': join(core, 'index.ts'),
            '@turnwright/game-core/internal': join(core, 'internal.ts'),
          }
        : {},
    conditions: ['@turnwright/source'],
    bundle: true,
    format: 'esm',
    target: 'es2022',
    logLevel: 'error',
    outfile,
  });
  return import(pathToFileURL(outfile).href);
}

export async function benchRelease() {
  rmSync(CACHE, { recursive: true, force: true });
  mkdirSync(CACHE, { recursive: true });
  const archive = execFileSync('git', ['archive', RELEASE, 'libs'], {
    cwd: inRepository(''),
    maxBuffer: 1e8,
  });
  execFileSync('tar', ['-x', '-C', CACHE], { input: archive });
  const [old, now] = [await engineAt(CACHE, 'old'), await engineAt(inRepository(''), 'new')];
  const same = now.compileRuleset(old.rulesets.adventure.definition);
  if (!same.ok) throw new Error("release 1.0's adventure does not load");
  const engines = /** @type {const} */ ([
    [old, old.rulesets.adventure],
    [now, same.ruleset],
  ]);
  let seed = 0;
  for (const [bot, battles] of Object.entries(BATCHES)) {
    const rows = [...same.ruleset.encounters.keys()].map((encounter) => {
      const [before = NaN, after = NaN] = interleaved(
        engines.map(
          ([engine, rules]) =>
            () =>
              engine.simulate(rules, { encounter, bot, battles, seed: seed++ }).battles,
        ),
        encounter === 'dragon' ? 10 : 3,
      );
      return [
        encounter,
        { 'release 1.0': rounded(before), today: rounded(after), ratio: rounded(after / before) },
      ];
    });
    console.log(
      `\n${bot} on both sides, in battles a CPU-second (target on dragon: ${TARGETS[/** @type {'greedy'} */ (bot)]} times)`,
    );
    console.table(Object.fromEntries(rows));
  }
}
