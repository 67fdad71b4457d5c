import { absentSource } from '../mechanics/traits/absent-sources.js';
import { afterLeaving } from '../mechanics/roster/leaving.js';
import { isTeamPool, manaOf, poolMax, poolValue } from '../mechanics/pools/pools.js';
import type { NewCharacter, Numbers } from '../model/commands.js';
import type { Label, Ruleset, Trait, TraitKind } from '../model/ruleset.js';
import { requireCharacter } from '../state/roster.js';
import type { AbsentSource, Complete, GameState, Held } from '../state/state.js';

/** What an exported character takes along. */
export interface ExportOptions {
  /** With `lasting`, only the conditions that have `lasts: true` come along, as in a campaign. */
  readonly conditions?: 'all' | 'lasting';
}

function sourceFields(
  { traits, stats, declaredPools }: Ruleset,
  absent: AbsentSource | undefined,
): object {
  if (!absent) return {};
  const byKey = (labels: readonly Label[], values: readonly number[]): Numbers =>
    Object.fromEntries(labels.map(({ key }, i) => [key, values[i]!]));
  const [mana, ...pools] = absent.pools;
  const numbers = {
    level: absent.level,
    stats: byKey(stats, absent.stats),
    mana,
    pools: byKey(declaredPools, pools),
  };
  return { source: { class: traits[absent.class]!.key, ...numbers } };
}

/** `exportCharacter`, for a single fight. */
export function exportFromFight(
  ruleset: Ruleset,
  fight: GameState,
  id: string,
  options: ExportOptions = {},
): NewCharacter {
  const { index } = requireCharacter(fight, id);
  const comesAlong = (condition: Trait): boolean =>
    ruleset.traitsByKey.condition.get(condition.key) === condition &&
    (condition.lasts || options.conditions !== 'lasting');
  const state = afterLeaving(ruleset, fight, (other) => other === index, comesAlong);
  const character = state.characters[index]!;
  const pools = ruleset.declaredPools.filter((pool) => poolMax(state, character, pool) > 0);
  const team = state.characters.filter((other) => other.team === character.team && !other.summoned);
  const { name, level, health, experience, statSeed, own } = character;
  const origin = ruleset.origins[character.origin]!;
  const keyOf = ({ trait }: Held): string => ruleset.traits[trait]!.key;
  const ofKind = (kind: TraitKind): Held[] =>
    character.held.filter(({ trait }) => {
      const one = ruleset.traits[trait]!;
      return one.kind === kind && (kind !== 'condition' || comesAlong(one));
    });
  const statKey = (stat: number): string => ruleset.stats[stat]!.key;
  const whole: Complete<Omit<NewCharacter, 'stats'>> = {
    class: origin.class.key,
    id,
    name,
    level,
    experience,
    health,
    mana: character.hasMana ? manaOf(character) : undefined,
    pools: Object.fromEntries(pools.map((pool) => [pool.key, poolValue(state, character, pool)])),
    sharedBy: pools.some((pool) => isTeamPool(pool, character))
      ? team.map((other) => other.id).sort()
      : undefined,
    gear: ofKind('gear').map(keyOf),
    talents: ofKind('talent').flatMap((held) => Array<string>(held.stacks).fill(keyOf(held))),
    granted: Object.fromEntries(
      ofKind('talent').flatMap((held) => (held.granted ? [[keyOf(held), held.granted]] : [])),
    ),
    style: ofKind('style').map(keyOf)[0],
    conditions: ofKind('condition').map((held) => ({
      condition: keyOf(held),
      stacks: held.stacks,
      duration: held.turns,
      ...sourceFields(ruleset, absentSource(character, held.source)),
    })),
    learned: character.learned.map(({ action, name: learnedName, params }) => ({
      action: ruleset.actions[action]!.key,
      name: learnedName,
      params: Object.fromEntries(
        ruleset.actions[action]!.params.map(({ key }, i) => [key, params[i]!]),
      ),
    })),
    set: Object.fromEntries(
      own.flatMap(({ stat, value }) => (value === undefined ? [] : [[statKey(stat), value]])),
    ),
    change: Object.fromEntries(
      own.flatMap(({ stat, change }) => (change === 0 ? [] : [[statKey(stat), change]])),
    ),
    origin: origin.path ?? undefined,
    statSeed,
  };
  const says = (value: unknown): boolean =>
    value !== undefined && (typeof value !== 'object' || Object.keys(value!).length > 0);
  return Object.fromEntries(
    Object.entries(whole).filter(([, value]) => says(value)),
  ) as typeof whole;
}
