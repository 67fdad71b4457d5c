// What a hero holds, and how it goes through the engine.
import { requireNumber, requireThat } from '../../text/arguments.js';
import type { Listeners } from '../../play/listeners.js';
import { DATA } from '../plain-data.js';
import { ANY_STAT, Sandbox } from '../sandbox.js';
import type { Ability } from './ability.js';
import type { Character, CharacterEvents } from './character.js';
import { eachStat, rules, type HeroClass, type Stats } from './stats.js';

export interface HeroData {
  readonly name: string;
  readonly heroClass: HeroClass;
  level: number;
  /** Those of its class and level, before any getter that a subclass overrides. */
  stats: Stats;
  /** Null while both are full: a subclass's maximums cannot be read until it is constructed. */
  vitals: { readonly health: number; readonly mana: number } | null;
  readonly abilities: Ability[];
  readonly listeners: Listeners<CharacterEvents>;
}

export function requireHero(name: string, value: Character): void {
  const isHero = value?.[DATA]?.heroClass !== undefined;
  requireThat(isHero, name, 'a Character of the heroes rules', value);
}

/** The hero in the engine, with the stats that its getters give. */
export function sandboxOf(hero: Character): Sandbox {
  const { name, heroClass, level } = hero[DATA];
  const stats = eachStat((stat) => requireNumber(stat, hero[stat], ANY_STAT));
  const build = { name, class: heroClass.key, level, stats };
  return new Sandbox(rules(), build, { health: healthOf(hero), mana: manaOf(hero) });
}

export const healthOf = (hero: Character): number =>
  Math.min(hero[DATA].vitals?.health ?? Infinity, hero.maxHealth);

export const manaOf = (hero: Character): number =>
  Math.min(hero[DATA].vitals?.mana ?? Infinity, hero.maxMana);

/** Runs a step in the engine, and keeps the health and mana that it leaves. */
export function change<Result>(hero: Character, step: (sandbox: Sandbox) => Result): Result {
  const sandbox = sandboxOf(hero);
  const result = step(sandbox);
  const { health, mana } = sandbox.character;
  hero[DATA].vitals = { health, mana };
  return result;
}

export function say(hero: Character, line: string): void {
  hero[DATA].listeners.emit('message', line);
}
