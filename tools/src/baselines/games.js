// Lists seeded games by the digest of their events, so that a change to any of them shows.
import { createHash } from 'node:crypto';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { Game, rulesets } from '@turnwright/game-core';
import { loadRuleset } from '@turnwright/game-core/yaml';
import { watchBattle } from '@turnwright/simulation';

/** @typedef {import('@turnwright/game-core').Ruleset} Ruleset */
/** @typedef {import('@turnwright/game-core').GameEvent} GameEvent */

const BOTS = ['random', 'tactics'];
const SEEDS = ['1', '2', '3', '4', '5'];
const FREE_MOVES = 60;

/** The fields of release 1.0. An event may gain others, which no program written then reads. */
const FIELDS = `type character name class className team level health maxHealth mana maxMana action
  actionName gear gearName slot round target targetName condition conditionName cause kind key
  characterName amount damageType damageDescription critical base steps absorbed stacks turns style
  styleName stat statName value winner`.split(/\s+/);

/** @param {readonly GameEvent[]} events */
function digest(events) {
  const known = events.map((event) =>
    event.type === 'vitalsChanged' ? { ...event, cause: undefined } : event,
  );
  const hash = createHash('sha256').update(JSON.stringify(known, FIELDS)).digest('hex');
  return `${events.length} events ${hash.slice(0, 16)}`;
}

/**
 * Bots need turns, so under free turns one of each class goes through its legal moves.
 * @param {Ruleset} ruleset
 */
function playFreely(ruleset) {
  const classes = Object.keys(ruleset.definition.classes ?? {});
  const teams = classes.map((key) => ({ team: key, members: [{ class: key, level: 3 }] }));
  const game = new Game(ruleset, { teams });
  const events = [...game.opening];
  game.on('*', (event) => events.push(event));
  for (let i = 0; i < FREE_MOVES; i++) {
    const moves = game.legalActions();
    game.act(/** @type {import('@turnwright/game-core').Move} */ (moves[(i * 7) % moves.length]));
  }
  return events;
}

/**
 * @param {string} name
 * @param {Ruleset} ruleset
 */
function linesOf(name, ruleset) {
  const layout = `${name} layout ${ruleset.layout}`;
  if (ruleset.turns === null) return [layout, `${name} free ${digest(playFreely(ruleset))}`];
  const games = [...ruleset.encounters.keys()].flatMap((encounter) =>
    BOTS.map((bot) => {
      const events = SEEDS.flatMap((seed) => watchBattle(ruleset, { encounter, bot, seed }).events);
      return `${name} ${encounter} ${bot} ${digest(events)}`;
    }),
  );
  return [layout, ...games];
}

/**
 * The built-ins as they are today, and the examples of release 1.0 as they were then.
 * @param {string} root
 * @returns {string[]}
 */
export function listGames(root) {
  const folder = join(root, 'tools/baselines/examples-1.0');
  const { heroes, battle, adventure, quest } = rulesets;
  const builtIns = Object.entries({ heroes, battle, adventure, quest });
  const examples = readdirSync(folder)
    .sort()
    .flatMap((file) => {
      const loaded = loadRuleset(readFileSync(join(folder, file)));
      return loaded.ok ? linesOf(file, loaded.ruleset) : [`${file} does not load`];
    });
  return [...builtIns.flatMap(([name, ruleset]) => linesOf(name, ruleset)), ...examples];
}
