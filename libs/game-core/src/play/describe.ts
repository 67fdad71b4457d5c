import type {
  Action,
  Area,
  Expectation,
  Label,
  Param,
  Playable,
  Ruleset,
  Staging,
  StatDisplay,
  TargetKind,
  Trait,
} from '../model/ruleset.js';
import { unlessFault } from '../model/fault.js';
import { Scene } from '../model/scene.js';
import { seedRandom } from '../state/random.js';
import { rolledStats } from '../mechanics/stats/rolled-stats.js';
import { emptyState } from '../state/copies.js';
import type { CharacterState, GameState } from '../state/state.js';
import type { NewCharacter } from '../model/commands.js';
import { hasArrived } from '../state/presence.js';
import { add, checkNewCharacter } from './add.js';
import { faultResult, type Failure } from './play.js';
import { seatTeam } from './start.js';
import { viewCharacter, type CharacterView } from './view-character.js';
import { labelOf } from './labels.js';
import { viewGear, type GearView } from './view-bag.js';
import { talentTreeOf } from './talent-tree.js';

/** An action as the rules define it. */
export interface ActionInfo extends Label {
  readonly target: TargetKind;
  readonly area: Area;
  readonly tags: readonly string[];
  readonly params: readonly Param[];
}

/** A class, and the level that brings each of its actions. */
export interface ClassInfo extends Label {
  readonly actions: readonly { readonly action: string; readonly level: number }[];
}

/** A fight that is ready to play. */
export interface EncounterInfo extends Label, Staging {
  /** The members as they enter, before any trigger. */
  readonly teams: readonly { readonly key: string; readonly members: readonly CharacterView[] }[];
  /** The keys of the campaigns in which it is fought. */
  readonly campaigns: readonly string[];
  /** Its own and the ruleset's. */
  readonly strategies: readonly string[];
  readonly expect: readonly Expectation[];
}

/** What a ruleset offers, for menus and catalogues. */
export interface RulesetInfo {
  readonly name: string;
  readonly description: string | null;
  readonly hasTurns: boolean;
  readonly choosesFirst: boolean;
  readonly stats: readonly (Label & StatDisplay)[];
  readonly pools: readonly (Label & { readonly shared: boolean })[];
  readonly damageTypes: readonly Label[];
  readonly classes: readonly ClassInfo[];
  readonly actions: readonly ActionInfo[];
  readonly conditions: readonly Label[];
  readonly styles: readonly Label[];
  readonly gear: readonly GearView[];
  /** The slots that hold more than one piece. */
  readonly slots: readonly { readonly key: string; readonly size: number }[];
  readonly items: readonly ActionInfo[];
  readonly talents: readonly Label[];
  readonly encounters: readonly EncounterInfo[];
  /** Each has the teams `party`, as it sets out, and `enemies`, which is empty. */
  readonly campaigns: readonly EncounterInfo[];
}

function viewPreview(
  ruleset: Ruleset,
  state: GameState,
  character: CharacterState,
  encounter?: string,
): CharacterView {
  const rolled = rolledStats(ruleset, character);
  return {
    ...viewCharacter(ruleset, state, character, encounter),
    ...(rolled.length > 0 && { rolled }),
  };
}

export function describeEncounter(ruleset: Ruleset, encounter: Playable): EncounterInfo {
  const scene = new Scene(ruleset, emptyState(ruleset, null, seedRandom(1)));
  const { state } = scene;
  const seated = unlessFault(() => encounter.teams.every((team) => !seatTeam(scene, team)), false);
  const members = seated
    ? state.characters
        .filter(hasArrived)
        .map((member) => viewPreview(ruleset, state, member, encounter.key))
    : [];
  return {
    ...labelOf(encounter),
    difficulty: encounter.difficulty,
    scene: encounter.scene,
    backdrop: encounter.backdrop,
    music: encounter.music,
    hidden: encounter.hidden,
    campaigns: [...ruleset.campaigns.values()]
      .filter(({ fights }) => fights.some((fight) => fight.encounter === encounter))
      .map(({ key }) => key),
    teams: encounter.teams.map(({ key }) => ({
      key,
      members: members.filter(({ team }) => team === key),
    })),
    strategies: [...encounter.strategies.keys()],
    expect: encounter.expect.map((expectation) => ({ ...expectation })),
  };
}

function describeAction(action: Action): ActionInfo {
  const { target, area, tags, params } = action;
  return {
    ...labelOf(action),
    target,
    area,
    tags: [...tags],
    params: params.map((param) => ({ ...param })),
  };
}

/** Lists what the rules offer, for menus. */
export function describeRuleset(ruleset: Ruleset): RulesetInfo {
  const { class: classes, condition, style, gear } = ruleset.traitsByKey;
  const describeClass = (trait: Trait): ClassInfo => ({
    ...labelOf(trait),
    actions: trait.actions.map(({ action, level }) => ({
      action: ruleset.actions[action]!.key,
      level: Math.max(1, level),
    })),
  });
  return {
    name: ruleset.name,
    description: ruleset.description,
    hasTurns: ruleset.turns.isFight,
    choosesFirst: ruleset.turns.choosesFirst,
    stats: ruleset.stats.map((stat) => ({ ...stat })),
    pools: ruleset.declaredPools.map((pool) => ({ ...labelOf(pool), shared: pool.shared })),
    damageTypes: ruleset.damageTypes.map(labelOf),
    classes: [...classes.values()].map(describeClass),
    actions: [...ruleset.actionsByKey.values()].map(describeAction),
    conditions: [...condition.values()].map(labelOf),
    styles: [...style.values()].map(labelOf),
    gear: [...gear.values()].map(viewGear),
    slots: [...ruleset.slots].map(([key, size]) => ({ key, size })),
    items: [...ruleset.items.values()].map(describeAction),
    talents: [...ruleset.traitsByKey.talent.values()].map(labelOf),
    encounters: [...ruleset.encounters.values()].map((encounter) =>
      describeEncounter(ruleset, encounter),
    ),
    campaigns: [...ruleset.campaigns.values()].map((campaign) =>
      describeEncounter(ruleset, campaign),
    ),
  };
}

/** A character as it would be, before it is created. */
export function previewCharacter(
  ruleset: Ruleset,
  character: NewCharacter,
): { readonly ok: true; readonly character: CharacterView } | Failure {
  const refusal = checkNewCharacter(ruleset, character);
  if (refusal) return { ok: false, refusal };
  const state = emptyState(ruleset, null, seedRandom(1));
  try {
    const scene = new Scene(ruleset, state);
    const added = add(scene, character);
    const preview = viewPreview(ruleset, state, added);
    // It has no team yet to share them with.
    const pools = preview.pools.map((pool) => ({
      ...pool,
      shared: ruleset.pools.some(({ key, shared }) => shared && key === pool.key),
    }));
    return {
      ok: true,
      character: { ...preview, pools, ...talentTreeOf(scene, added) },
    };
  } catch (error) {
    return faultResult(error);
  }
}
