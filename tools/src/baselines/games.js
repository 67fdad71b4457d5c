// Lists seeded games by the digest of what happened in them, so that a change to the engine shows.
// Their rules are frozen in tools/baselines/rules, which leaves the built-ins free to change.
import { createHash } from 'node:crypto';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { layoutInFormat1 } from '@turnwright/game-core/internal/engine';
import { loadRuleset } from '@turnwright/game-core/yaml';
import { watchBattle } from '@turnwright/simulation';

const SEEDS = ['1', '2', '3', '4', '5'];

/** Here a tactic always applies. Elsewhere `tactics` falls back on `greedy`, which may get better. */
const WITH_TACTICS = 'lesson wolves cave crypt toll dragon belfry throne barrow pond reeds'.split(
  ' ',
);

/** Who did what to whom, and how much. An event's other fields may change. */
const FACTS = 'type character action target condition amount health mana value winner'.split(' ');

/**
 * @param {string} file
 * @param {import('@turnwright/game-core').Ruleset} ruleset
 */
function linesOf(file, ruleset) {
  const games = [...ruleset.encounters.keys()].flatMap((encounter) =>
    (WITH_TACTICS.includes(encounter) ? ['random', 'tactics'] : ['random']).map((bot) => {
      const events = SEEDS.flatMap((seed) => watchBattle(ruleset, { encounter, bot, seed }).events);
      const hash = createHash('sha256').update(JSON.stringify(events, FACTS)).digest('hex');
      return `${file} ${encounter} ${bot} ${events.length} events ${hash.slice(0, 16)}`;
    }),
  );
  // States of format 1 name no keys, so they open only while these rules compile to the same indexes.
  return [`${file} layout ${layoutInFormat1(ruleset)}`, ...games];
}

/**
 * @param {string} root
 * @returns {string[]}
 */
export function listGames(root) {
  const folder = join(root, 'tools/baselines/rules');
  return readdirSync(folder)
    .sort()
    .flatMap((file) => {
      const loaded = loadRuleset(readFileSync(join(folder, file)));
      return loaded.ok ? linesOf(file, loaded.ruleset) : [`${file} does not load`];
    });
}
