// Slips that leave a character with other health or mana than its designer gave it.
import type { MemberDefinition } from '../format/encounters.js';
import { LIMITS } from '../limits.js';
import { join } from '../mechanics/roster/joining.js';
import { unlessFault } from '../model/fault.js';
import type { Member, Ruleset } from '../model/ruleset.js';
import { Scene } from '../model/scene.js';
import { HIGHEST_DICE, LOWEST_DICE, SeededDice, seedRandom, type Dice } from '../state/random.js';
import { emptyState } from '../state/copies.js';
import { quote, vitalMeantBy } from '../text/words.js';
import type { Context } from './context.js';
import { isAlive } from '../state/presence.js';

/** A stat called `hp` is a number like any other, and gives nobody health unless a formula says so. */
export function requireVitalsRead(context: Context): void {
  const { stats, namesRead } = context.words;
  for (const key of stats.keys()) {
    const vital = vitalMeantBy(key);
    if (vital === undefined || vital === key) continue;
    const message = `nothing reads ${quote(key)}, so it changes nobody's ${vital}. Call it ${vital}, or add \`${vital}: ${key}\` under \`stats\`. If it is something else, choose another key`;
    context
      .at('stats', key)
      .suspectSlip('VITAL_UNREAD', () => (namesRead.has(key) ? null : message), 'key');
  }
}

/** Between those two, for a formula in which one roll counts against another. */
const SAMPLES = 100;

/** Rules in which the dice of a stat are the scene's, and so can be chosen. */
function withOpenRolls(ruleset: Ruleset, { origin }: Member): Ruleset {
  const { stats, ...rest } = ruleset.origins[origin]!;
  const open = { ...rest, stats: stats.map((stat) => ({ ...stat, rolls: false })) };
  return { ...ruleset, origins: ruleset.origins.with(origin, open) };
}

/** A fault is left for play, which names it. */
function mayStand(ruleset: Ruleset, member: Member, dice: Dice): boolean {
  const scene = new Scene(ruleset, emptyState(ruleset, null, seedRandom(0)));
  scene.dice = dice;
  return unlessFault(() => isAlive(join(scene, member, 'any')), true);
}

/** `health: 0`, or a constant there, says that a member is meant to begin fallen. */
export function requireHealth(
  { health }: MemberDefinition,
  member: Member,
  context: Context,
): void {
  const { constantKeys, budget } = context.words;
  if (String(health) === '0' || constantKeys.includes(String(health))) return;
  context.suspectSlip('BORN_FALLEN', (ruleset) => {
    const { class: kind, rolls } = ruleset.origins[member.origin]!;
    // Rules so large that trying every member would be slow are given the benefit of the doubt.
    const stands = (rules: Ruleset, dice: Dice): boolean =>
      (budget.left -= rules.stats.length + member.conditions.length * LIMITS.held) < 0 ||
      mayStand(rules, member, dice);
    const random = new SeededDice(seedRandom(0));
    if (stands(ruleset, random)) return null;
    const luck = rolls ? [HIGHEST_DICE, LOWEST_DICE, ...Array<Dice>(SAMPLES).fill(random)] : [];
    const open = withOpenRolls(ruleset, member);
    if (luck.some((dice) => stands(open, dice))) return null;
    return `${quote(member.id)} always begins with no health. Make the maxHealth of ${quote(kind.key)}${health === undefined ? '' : ', and this `health`,'} come to more than 0, or write \`health: 0\` here if that is meant`;
  });
}
