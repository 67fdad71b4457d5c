// Lists the built CLI's commands, flags and JSON shapes, one a line.
import { spawnSync } from 'node:child_process';
import { join } from 'node:path';

const QUICKLY = '--battles 60 --threads 1';
const WARNED = '--set actions.heal.cost=9999';
const LEVEL = 'encounters.wolves.teams.monsters.wolf.level';

/** A run of each command that has `--json`, rich enough to fill every list. */
const JSON_RUNS = {
  run: 'run tools/baselines/script.txt',
  'player introduce': 'player introduce',
  'player revive': 'player revive --level 10 --health 0 --name A',
  'player cast': 'player cast --mana 5 --cost 1 --name A',
  infiltrate: 'infiltrate',
  check: `check adventure ${QUICKLY}`,
  'check, of a broken file': 'check tools/baselines/script.txt',
  simulate: `simulate wolves ${WARNED} ${QUICKLY}`,
  'simulate, of several': `simulate wolves toll ${WARNED} ${QUICKLY}`,
  'simulate --sweep': `simulate wolves --sweep ${LEVEL}=1..2 ${QUICKLY}`,
  'simulate --ablate': `simulate wolves --ablate ${QUICKLY}`,
  'simulate, of a campaign': 'simulate quest --battles 20 --threads 1',
  odds: 'odds wolves',
  tune: `tune wolves --vary ${LEVEL}=1..9 ${QUICKLY}`,
  'tune, of a file': `tune --vary ${LEVEL}=1..9 --battles 10 --threads 1`,
  'simulate --parties': `simulate lesson --parties warrior,mage ${QUICKLY}`,
  compare: `compare adventure adventure ${QUICKLY}`,
};

/**
 * @param {string} root
 * @param {string[]} args
 */
function turnwright(root, args) {
  const bin = join(root, 'apps/cli/dist/turnwright.js');
  const env = { ...process.env, FORCE_COLOR: undefined };
  return spawnSync(process.execPath, [bin, ...args], { cwd: root, env, encoding: 'utf8' }).stdout;
}

/**
 * @param {string} root
 * @param {string[]} command
 * @returns {string[]}
 */
function usageOf(root, command) {
  const help = turnwright(root, [...command, '--help']);
  /** @param {string} heading */
  const listed = (heading) => {
    const section = help.split(`\n${heading}:\n`)[1]?.split('\n\n')[0] ?? '';
    return [...section.matchAll(/^ {2}(\S.*?)(?: {2}|$)/gm)].map((match) => String(match[1]));
  };
  const name = ['turnwright', ...command].join(' ');
  const subcommands = listed('Commands').map((line) => String(line.split(' ')[0]));
  return [
    String(help.split('\n')[0]).replace('Usage: ', ''),
    ...listed('Options').map((flag) => `${name} ${flag}`),
    ...subcommands
      .filter((sub) => sub !== 'help')
      .flatMap((sub) => usageOf(root, [...command, sub])),
  ];
}

/**
 * @param {unknown} value
 * @param {string} path
 * @returns {string[]}
 */
function shapeOf(value, path) {
  if (Array.isArray(value))
    return [`${path}: list`, ...value.flatMap((item) => shapeOf(item, `${path}[]`))];
  if (typeof value !== 'object' || value === null)
    return [`${path}: ${value === null ? 'null' : typeof value}`];
  return Object.entries(value).flatMap(([key, part]) => shapeOf(part, `${path}.${key}`));
}

/** @param {string} root */
export function commandLine(root) {
  const shapes = Object.entries(JSON_RUNS).flatMap(([name, line]) =>
    shapeOf(JSON.parse(turnwright(root, [...line.split(' '), '--json'])), `json of ${name} `),
  );
  return [...new Set([...usageOf(root, []), ...shapes])].sort();
}
