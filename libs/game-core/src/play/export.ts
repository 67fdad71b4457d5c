import { viewPools } from '../mechanics/pools.js';
import type { NewCharacter } from '../model/commands.js';
import type { Ruleset, TraitKind } from '../model/ruleset.js';
import { requireCharacter } from '../state/roster.js';
import type { GameState, Held } from '../state/state.js';

export interface ExportOptions {
  /** With `lasting`, only the conditions that have `lasts: true` come along, as in a campaign. */
  readonly conditions?: 'all' | 'lasting';
}

/** `exportCharacter`, for a single fight. */
export function exportFromFight(
  ruleset: Ruleset,
  state: GameState,
  id: string,
  options: ExportOptions = {},
): NewCharacter {
  const character = requireCharacter(state, id);
  const { name, level, health, mana, experience, statSeed, own } = character;
  const origin = ruleset.origins[character.origin]!;
  const keyOf = ({ trait }: Held): string => ruleset.traits[trait]!.key;
  const ofKind = (kind: TraitKind): Held[] =>
    character.held.filter((held) => {
      const trait = ruleset.traits[held.trait]!;
      return (
        ruleset.traitsByKey[kind].get(trait.key) === trait &&
        held.turns !== 0 &&
        (trait.lasts || options.conditions !== 'lasting')
      );
    });
  const statKey = (stat: number): string => ruleset.stats[stat]!.key;
  const whole: NewCharacter = {
    class: origin.class.key,
    id,
    name,
    level,
    experience,
    health,
    mana: character.hasPool ? mana : undefined,
    pools: Object.fromEntries(
      viewPools(ruleset, state, character).map(({ key, value }) => [key, value]),
    ),
    gear: ofKind('gear').map(keyOf),
    style: ofKind('style').map(keyOf)[0],
    conditions: ofKind('condition').map((held) => ({
      condition: keyOf(held),
      stacks: held.stacks,
      duration: held.turns,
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
