// What a hero holds, and how it goes through the engine. Everything is read and written through the
// hero's own properties, since a subclass may override any of them.
import { requireName, requireNumber, requireThat } from '../../text/arguments.js';
import type { Listeners } from '../../play/listeners.js';
import { assign, DATA } from '../plain-data.js';
import { ANY_STAT, Sandbox } from '../sandbox.js';
import type { Ability } from './ability.js';
import type { Character, CharacterEvents } from './character.js';
import { eachStat, rules, STATS, statsAt, type HeroClass, type Stat } from './stats.js';
import { manaOf } from '../../mechanics/pools/pools.js';

type Vital = keyof typeof MAXIMUMS;

const MAXIMUMS = { health: 'maxHealth', mana: 'maxMana' } as const;

export const ANY_LEVEL = { min: 1, whole: true };

export interface HeroData {
  readonly name: string;
  readonly heroClass: HeroClass;
  /** Health and mana are `Infinity` when filled, so that they follow a maximum that a subclass then raises. */
  readonly numbers: Record<Stat | Vital | 'level', number>;
  readonly abilities: Ability[];
  readonly listeners: Listeners<CharacterEvents>;
  /** Within `watchDefeat`. */
  isWatched: boolean;
}

export function requireHero(name: string, value: Character): void {
  const isHero = value?.[DATA]?.heroClass !== undefined;
  requireThat(isHero, name, 'a Character of the heroes rules', value);
}

/** The hero in the engine. */
export function sandboxOf(hero: Character): Sandbox {
  const read = (key: Stat | Vital): number => requireNumber(key, hero[key], ANY_STAT);
  const build = {
    name: requireName('name', hero.name),
    class: hero[DATA].heroClass.key,
    level: requireNumber('level', hero.level, ANY_LEVEL),
    stats: eachStat(read),
  };
  return new Sandbox(rules(), build, { health: read('health'), mana: read('mana') });
}

export const vitalOf = (hero: Character, vital: Vital): number =>
  Math.max(0, Math.min(hero[DATA].numbers[vital], hero[MAXIMUMS[vital]]));

export function write(hero: Character, key: keyof HeroData['numbers'], value: number): void {
  const { numbers } = hero[DATA];
  assign(hero, key, value, (by) => {
    numbers[key] = by + (key === 'health' || key === 'mana' ? vitalOf(hero, key) : numbers[key]);
  });
}

/** Runs a step in the engine, and keeps the health and mana that it leaves. */
export function change<Result>(hero: Character, step: (sandbox: Sandbox) => Result): Result {
  const sandbox = sandboxOf(hero);
  const result = step(sandbox);
  write(hero, 'health', sandbox.character.health);
  write(hero, 'mana', manaOf(sandbox.character));
  return result;
}

/** Adds its class's growth to whatever the stats are now, and fills health and mana. */
export function growTo(hero: Character, level: number): void {
  const { heroClass, numbers } = hero[DATA];
  const [before, after] = [statsAt(heroClass, hero.level), statsAt(heroClass, level)];
  write(hero, 'level', level);
  for (const stat of STATS) write(hero, stat, after[stat] + (hero[stat] - before[stat]));
  for (const vital of ['health', 'mana'] as const) {
    numbers[vital] = Infinity;
    write(hero, vital, Math.max(hero[vital], hero[MAXIMUMS[vital]]));
  }
}

/** Tells of a defeat once `step` is over, and so after the line about the hit. */
export function watchDefeat<Result>(hero: Character, step: () => Result): Result {
  const data = hero[DATA];
  if (data.isWatched || !hero.isAlive()) return step();
  data.isWatched = true;
  try {
    return step();
  } finally {
    data.isWatched = false;
    if (!hero.isAlive()) data.listeners.emit('defeated', hero.name);
  }
}

export function say(hero: Character, line: string): void {
  hero[DATA].listeners.emit('message', line);
}
