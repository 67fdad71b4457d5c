import { WAIT } from '@turnwright/game-core/internal/format';
import { quote } from '@turnwright/game-core/internal/text';
import type { Class } from '../definition.js';
import { PARAMS, SCOPE } from './codes.js';
import { OWN } from './keys.js';
import { isUsableInFight, type Pattern, type Row } from './project.js';
import { hasState } from './script-words.js';
import { allOf, labelOf, percent, times } from './text.js';
import { translateTraits } from './traits.js';
import type { Note, Translation } from './translation.js';

type Enemy = Row<'Enemies'>;
type Tactic = NonNullable<Class['tactics']>[number];

const CONDITION = { turn: 1, hp: 2, mp: 3, state: 4, partyLevel: 5, switch: 6 };
const DROPS = [undefined, 'Items', 'Weapons', 'Armors'] as const;

/** The turns `first + every × X`, where round 1 is turn `1 - late`. A turn 0 that repeats is none of them. */
export function onTurns(first: number, every: number, late: number): string | undefined {
  if (every <= 0) return `game.round == ${first + late}`;
  const from = (first > 0 ? first : every) + late;
  return allOf(
    from > every && `game.round >= ${from}`,
    every > 1 && `game.round % ${every} == ${from % every}`,
  );
}

function between(value: string, maximum: string, low: number, high: number): string | undefined {
  const share = (part: number): string | number => times(percent(part), `user.${maximum}`);
  return allOf(
    low > 0 && `user.${value} >= ${share(low)}`,
    high < 1 && `user.${value} <= ${share(high)}`,
  );
}

function testOf(
  t: Translation,
  enemy: Enemy,
  { conditionType, conditionParam1: first, conditionParam2: second }: Pattern,
): string | undefined {
  switch (conditionType) {
    case CONDITION.turn:
      // MV has not yet counted the turn when enemies choose.
      return onTurns(first, second, t.isMz ? 0 : 1);
    case CONDITION.hp:
      return between('health', 'maxHealth', first, second);
    case CONDITION.mp:
      return first > 0 && enemy.params[1] === 0
        ? 'false'
        : between('mana', 'maxMana', first, second);
    case CONDITION.state:
      return hasState(t, 'user', first).text;
    case CONDITION.partyLevel:
      return `highest(enemies, each.level) >= ${first}`;
    case CONDITION.switch:
      return t.read('switch', first);
    default:
      return undefined;
  }
}

/** There, an enemy picks a skill for the fallen whether or not anyone has fallen, and so loses the turn. */
function wasted({ mpCost, tpCost, name }: Row<'Skills'>, tactic: Tactic, note: Note): Tactic {
  note(`where it wastes ${quote(name)} with nobody fallen, it only waits`);
  const affords = [mpCost > 0 && `user.mana >= ${mpCost}`, tpCost > 0 && `user.tp >= ${tpCost}`];
  return {
    ...tactic,
    use: WAIT,
    if: allOf(tactic.if as string | undefined, 'count(fallenAllies) == 0', ...affords),
  };
}

function rewardsOf(t: Translation, { exp, gold, dropItems }: Enemy, note: Note): Class['rewards'] {
  const misses = new Map<string, number>();
  for (const { kind, dataId, denominator } of dropItems) {
    const key = DROPS[kind] && t.keys.of(DROPS[kind], dataId);
    if (key && misses.has(key)) note('it drops at most one of a kind', true);
    if (key) misses.set(key, (misses.get(key) ?? 1) * (1 - 1 / Math.max(1, denominator)));
  }
  const drops = Object.fromEntries([...misses].map(([key, miss]) => [key, percent(1 - miss)]));
  return { experience: exp || undefined, gain: gold ? { gold } : undefined, drops };
}

export function translateEnemy(t: Translation, enemy: Enemy, key: string, note: Note): Class {
  const traits = translateTraits(t, enemy.traits, note);
  const tactics = enemy.actions.flatMap((pattern) => {
    const skill = t.project.Skills.get(pattern.skillId);
    if (!skill) note(`the skill ${pattern.skillId} of its pattern is missing`, true);
    if (!skill || !isUsableInFight(skill)) return [];
    const tactic = {
      use: t.keys.of('Skills', skill.id)!,
      rating: pattern.rating,
      if: testOf(t, enemy, pattern),
    };
    return SCOPE.fallen.includes(skill.scope) ? [tactic, wasted(skill, tactic, note)] : [tactic];
  });
  return {
    ...labelOf(t.project, key, enemy.name),
    stats: Object.fromEntries(PARAMS.map((stat, i) => [stat, Math.max(0, enemy.params[i]!)])),
    ...traits,
    tags: [OWN.enemy, ...traits.tags],
    actions: [...new Set(tactics.map(({ use }) => use))].filter((use) => use !== WAIT),
    // With no pattern left it does nothing, where a bot would look for a move of its own.
    tactics: [...tactics, { use: WAIT }],
    rewards: rewardsOf(t, enemy, note),
  };
}
