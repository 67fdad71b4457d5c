import { actionsOf } from '../mechanics/actions/learning.js';
import type { Option } from '../model/campaign.js';
import type { CharacterChanges } from '../model/events.js';
import { unlessFault } from '../model/fault.js';
import type { Label, Ruleset } from '../model/ruleset.js';
import { describeEncounter, type EncounterInfo } from '../play/describe.js';
import type { Failure } from '../play/play.js';
import type { Refusal } from '../play/refusal.js';
import {
  labelOf,
  viewCharacter,
  type CharacterView,
  type GearView,
} from '../play/view-character.js';
import {
  sceneWithoutDice,
  viewAction,
  viewPrice,
  type ActionView,
  type Price,
} from '../play/view.js';
import { findCharacter } from '../state/roster.js';
import type { GearOrder } from './bag.js';
import { checkOption, optionFrame, optionsOf } from './choices.js';
import { canRetry, lossOf, type Loss } from './commands.js';
import { changesBetween, nextLevelOf } from './growth.js';
import { Journey } from './journey.js';
import { playCampaign } from './play.js';
import type { CampaignState, Stage } from './state.js';
import { roadOf, type RoadStop } from './stops.js';
import { isStanding } from '../state/presence.js';

/** A member of a campaign's party. */
export interface HeroView extends CharacterView {
  readonly experience: number;
  /** What `experience` must reach for the next level. Null at the highest. */
  readonly nextLevel: number | null;
}

/** One way to go on from a campaign's choice. */
export interface OptionView extends Omit<Label, 'key'> {
  /** What `choose` gives as its `option`. */
  readonly option: number;
  readonly spends: readonly Price[];
  /** Whether the choice is offered again afterwards, as in a shop. */
  readonly again: boolean;
  /** The gear that an `again` option gives, as a shop's wares do. */
  readonly gear: readonly GearView[];
  /** Why it is closed, or null. */
  readonly refusal: Refusal | null;
}

/** All that a screen shows between fights. For the fight itself, `view` the state's `fight`. */
export interface CampaignView {
  readonly campaign: Label;
  readonly stage: Stage;
  /** The texts since the party last moved on. */
  readonly story: readonly string[];
  readonly road: readonly RoadStop[];
  /** During a fight, as it entered. */
  readonly party: readonly HeroView[];
  readonly bag: readonly GearView[];
  /** At a choice. */
  readonly options: readonly OptionView[];
  /** What the members can use between fights. */
  readonly actions: readonly ActionView[];
  /** Before a fight: the encounter, with its other teams. */
  readonly nextFight: EncounterInfo | null;
  /** What the fight under way, or else the last, calls the party's team. */
  readonly team: string | null;
  /** What ended a lost campaign: a fight that it lost, one that nobody won, or something on the road. */
  readonly loss: Loss | null;
  readonly retries: number;
  readonly canRetry: boolean;
}

function viewGear({ traits }: Ruleset, gear: number): GearView {
  return { ...labelOf(traits[gear]!), slot: traits[gear]!.slot! };
}

function viewOption(
  journey: Journey,
  { name, description, icon, spends, again, block }: Option,
  option: number,
): OptionView {
  const gear = journey.campaign.blocks[block]!.flatMap((task) =>
    task.kind === 'gear' && again ? task.gear : [],
  );
  return {
    option,
    name,
    description,
    icon,
    spends: unlessFault(() => viewPrice(optionFrame(journey, option, 'spends'), spends), []),
    again,
    gear: gear.map((piece) => viewGear(journey.ruleset, piece)),
    refusal: unlessFault(() => checkOption(journey, option), null),
  };
}

function actionsOnRoad({ ruleset, state, members }: Journey): ActionView[] {
  const scene = sceneWithoutDice(ruleset, state.party);
  return members.filter(isStanding).flatMap((user) =>
    actionsOf(ruleset, user)
      .filter(({ betweenFights }) => betweenFights)
      .map((action) => viewAction(scene, user, action)),
  );
}

function nextFight({ ruleset, state, task }: Journey): EncounterInfo | null {
  if (state.stage !== 'beforeFight' || task?.kind !== 'fight') return null;
  const encounter = describeEncounter(ruleset, task.encounter);
  return { ...encounter, teams: encounter.teams.toSpliced(task.team, 1) };
}

/** All that a screen shows of a campaign between its fights. */
export function viewCampaign(ruleset: Ruleset, state: CampaignState): CampaignView {
  const journey = new Journey(ruleset, state);
  const { stage } = state;
  return {
    campaign: labelOf(journey.campaign),
    stage,
    story: state.story.map((text) => journey.campaign.texts[text]!),
    road: roadOf(journey),
    party: journey.members.map((member) => ({
      ...viewCharacter(ruleset, state.party, member),
      experience: member.experience ?? 0,
      nextLevel: unlessFault(() => nextLevelOf(journey, member), null),
    })),
    bag: state.party.bag.map(({ gear }) => viewGear(ruleset, gear)),
    options:
      stage === 'choice'
        ? optionsOf(journey).map((option, i) => viewOption(journey, option, i))
        : [],
    actions: stage === 'choice' || stage === 'beforeFight' ? actionsOnRoad(journey) : [],
    nextFight: nextFight(journey),
    team: state.fight?.teams[state.team] ?? null,
    loss: lossOf(journey),
    retries: state.retries,
    canRetry: canRetry(journey),
  };
}

/** What putting a piece on, or taking it off, would change. It need not be in the bag yet, so a shop can ask. */
export function previewGear(
  ruleset: Ruleset,
  state: CampaignState,
  order: GearOrder,
): ({ readonly ok: true } & CharacterChanges) | Failure {
  const gear = ruleset.traitsByKey.gear.get(order?.gear);
  const result = playCampaign(
    ruleset,
    gear ? { ...state, party: { ...state.party, bag: [{ gear: gear.index }] } } : state,
    order,
  );
  if (!result.ok) return result;
  const [before, after] = [state, result.state].map(({ party }) =>
    findCharacter(party, order.character)!,
  );
  return { ok: true, ...changesBetween(ruleset, before!, after!) };
}
