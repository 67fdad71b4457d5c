import type { Label, Ruleset, StatDisplay, TraitKind } from '../model/ruleset.js';
import { sourceOf } from '../mechanics/traits/absent-sources.js';
import { viewPools } from '../mechanics/pools/shown-pools.js';
import { MAX_MANA, vitalsOf } from '../mechanics/stats/stats.js';
import type { CharacterState, GameState, Held } from '../state/state.js';
import type { PoolView, Vitals } from '../model/events.js';
import { resistancesOf, type Resistance } from './view-resistances.js';
import { isAlive } from '../state/presence.js';
import { labelOf } from './labels.js';
import { viewGear, type GearView } from './view-bag.js';
import type { TalentRank, TalentView } from './talent-tree.js';
import { unlessFault } from '../model/fault.js';
import { Scene } from '../model/scene.js';
import { pointsLeft } from '../mechanics/traits/talents.js';
import { portraitOf } from '../model/portraits.js';

/** A condition that a character has. */
export interface ConditionView extends Label {
  readonly stacks: number;
  /** Turns left, with one that is under way. Null: until removed. */
  readonly turns: number | null;
  /** The id of who applied it. One who was left behind in an earlier fight is not among the characters. */
  readonly source: string;
}

/** One of a character's stats, with gear, style and conditions counted. */
export interface StatView extends StatDisplay {
  readonly key: string;
  readonly name: string;
  readonly description: string | null;
  readonly value: number;
}

/** Where a character is. `gone` is a summon whose time is up. One who arrives later is in no view until then. */
export type Position = 'field' | 'reserve' | 'fled' | 'gone';

/** A character as a screen shows it. */
export interface CharacterView extends Vitals {
  readonly id: string;
  readonly name: string;
  readonly class: string;
  readonly className: string;
  readonly icon: string | null;
  /** Its own portrait, or else its class's. Absent with neither, or null in the API. */
  readonly image?: string | null;
  readonly team: string | null;
  readonly level: number;
  readonly alive: boolean;
  readonly bystander: boolean;
  readonly position: Position;
  /** Final values, without `maxHealth` and `maxMana`. */
  readonly stats: readonly StatView[];
  /** Those whose maximum is above 0, with the shared ones that its team has a use for. */
  readonly pools: readonly PoolView[];
  /** Of its class and all that it has. */
  readonly tags: readonly string[];
  readonly summoned: boolean;
  /** Those that it has. */
  readonly talents: readonly TalentRank[];
  /** Earned and not spent. */
  readonly talentPoints: number;
  /** Between a campaign's fights, and in a preview: all that its class offers. Absent with none. */
  readonly talentTree?: readonly TalentView[];
  readonly gear: readonly GearView[];
  readonly style: Label | null;
  /** One for each copy. */
  readonly conditions: readonly ConditionView[];
  /** The conditions that it cannot be given. Absent with none. */
  readonly immunities?: readonly Label[];
  /** Absent with none. */
  readonly resistances?: readonly Resistance[];
  /** In a preview: the keys of the stats that are rolled as it joins, whose values are one sample. */
  readonly rolled?: readonly string[];
}

export function viewCharacter(
  ruleset: Ruleset,
  state: GameState,
  character: CharacterState,
  encounter = state.encounter,
): CharacterView {
  const { traits } = ruleset;
  const ofKind = (kind: TraitKind): Held[] =>
    character.held.filter(({ trait }) => traits[trait]!.kind === kind);
  const label = ({ trait }: Held): Label => labelOf(traits[trait]!);
  const origin = ruleset.origins[character.origin]!.class;
  const immune = character.held.flatMap(({ trait }) => traits[trait]!.immune);
  const resistances = resistancesOf(ruleset, state, character);
  const image = portraitOf(ruleset, encounter, character) ?? origin.image;
  return {
    id: character.id,
    name: character.name,
    class: origin.key,
    className: origin.name,
    icon: origin.icon,
    ...(image && { image }),
    team: state.teams[character.team] ?? null,
    level: character.level,
    ...vitalsOf(character),
    alive: isAlive(character),
    bystander: character.bystander,
    position: (character.offField ?? 'field') as Position,
    stats: ruleset.stats
      .map(({ key, name, description, show }, stat) => ({
        key,
        name,
        description,
        show,
        value: character.stats[stat]!,
      }))
      .slice(MAX_MANA + 1),
    pools: viewPools(ruleset, state, character),
    tags: [...new Set(character.held.flatMap(({ trait }) => traits[trait]!.tags))],
    summoned: character.summoned === true,
    talents: ofKind('talent').map((held) => ({
      ...label(held),
      rank: held.stacks,
      ranks: traits[held.trait]!.maxStacks,
    })),
    talentPoints: origin.talentPoints
      ? unlessFault(() => pointsLeft(new Scene(ruleset, state), character), 0)
      : 0,
    gear: ofKind('gear').map((held) => viewGear(traits[held.trait]!)),
    style: ofKind('style').map(label)[0] ?? null,
    conditions: ofKind('condition').map((held) => ({
      ...label(held),
      stacks: held.stacks,
      turns: held.turns,
      source: sourceOf({ ruleset, state }, character, held.source).id,
    })),
    ...(immune.length > 0 && {
      immunities: [...new Set(immune)].map((trait) => labelOf(traits[trait]!)),
    }),
    ...(resistances.length > 0 && { resistances }),
  };
}
