// The yardstick for `turnwright run`: the colon protocol hard-coded, with buffered output and no checks.
import { readFileSync, writeSync } from 'node:fs';

/** @typedef {{ name: string, title: string, health: number, max: number, level: number, damage: number, style: string }} Fighter */

/** @type {Map<string, Fighter>} */
const fighters = new Map();
let buffered = '';

/** @param {string} line */
function say(line) {
  buffered += line + '\n';
  if (buffered.length < 65_536) return;
  writeSync(1, buffered);
  buffered = '';
}

/** @param {Fighter} fighter */
function status({ name, title, level, health, max }) {
  say(
    `${name} (${title}) - Level ${level} - Health: ${health}/${max} - ${health > 0 ? 'Alive' : 'Defeated'}`,
  );
}

/** @param {string[]} fields @param {string} title @param {string} style @param {(stat: number, level: number) => number} power */
function create([, name = '', maxText, levelText, stat], title, style, power) {
  const [max, level] = [Number(maxText), Number(levelText)];
  fighters.set(name, {
    name,
    title,
    health: max,
    max,
    level,
    damage: power(Number(stat), level),
    style,
  });
  say(`${name} the ${title} joins the battle!`);
}

/** @param {string | undefined} name */
const find = (name) => /** @type {Fighter} */ (fighters.get(/** @type {string} */ (name)));

for (const command of readFileSync(process.argv[2] ?? 0, 'utf8')
  .trim()
  .split(',')) {
  const fields = command.split(':');
  switch (fields[0]) {
    case 'ATTACK': {
      const { name, style, damage } = find(fields[1]);
      const target = find(fields[2]);
      target.health = Math.max(0, target.health - damage);
      say(`${name} strikes with ${style} for ${damage} damage!`);
      say(`${target.name} takes ${damage} damage! Health: ${target.health}/${target.max}`);
      break;
    }
    case 'HEAL': {
      const healer = find(fields[1]);
      if (healer.title !== 'Mage') {
        say(`${healer.name} cannot heal`);
        break;
      }
      healer.health = Math.min(healer.max, healer.health + Number(fields[2]));
      say(`${healer.name} channels healing magic! Health: ${healer.health}/${healer.max}`);
      break;
    }
    case 'STATUS':
      status(find(fields[1]));
      break;
    case 'CREATE_WARRIOR':
      create(fields, 'Warrior', 'brute force', (strength, level) => strength + level);
      break;
    case 'CREATE_MAGE':
      create(fields, 'Mage', 'arcane energy', (intelligence) => intelligence * 2);
      break;
    case 'CREATE_ARCHER':
      create(fields, 'Archer', 'precision strike', (agility, level) => agility + level * 2);
  }
}
say('--- Battle Summary ---');
fighters.forEach(status);
writeSync(1, buffered);
