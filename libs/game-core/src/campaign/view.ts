import { actionsOf } from '../mechanics/actions/learning.js';
import type { Option } from '../model/campaign.js';
import type { CharacterChanges, Passage } from '../model/events.js';
import { unlessFault } from '../model/fault.js';
import type { Label, Ruleset } from '../model/ruleset.js';
import { describeEncounter, type EncounterInfo } from '../play/describe.js';
import type { Failure } from '../play/play.js';
import { refuse, type Refusal } from '../play/refusal.js';
import { changesBetween, labelOf } from '../play/labels.js';
import { talentTreeOf } from '../play/talent-tree.js';
import { viewBag, viewGear, type GearView, type ItemView } from '../play/view-bag.js';
import { viewCharacter, type CharacterView } from '../play/view-character.js';
import {
  sceneWithoutDice,
  viewAction,
  viewPrice,
  type ActionView,
  type Price,
} from '../play/view.js';
import { findCharacter } from '../state/roster.js';
import { takenOff } from './equipping.js';
import type { GearOrder } from '../model/commands.js';
import { passageOf } from './story.js';
import { viewShop, type ShopView } from './view-shop.js';
import { checkOption, optionFrame, optionsOf } from './choices.js';
import { AT_A_STOP, canRetry, lossOf, type Loss } from './commands.js';
import { nextLevelOf } from './growth.js';
import { Journey } from './journey.js';
import { playCampaign } from './play.js';
import type { CampaignState, Stage } from './state.js';
import { roadOf, type RoadStop } from './stops.js';
import { isStanding } from '../state/presence.js';
import { bagOf } from '../mechanics/bags/bags.js';
import { activeOf, toBeBenched } from '../mechanics/roster/reserves.js';
import type { CharacterState } from '../state/state.js';
import { fightsWon } from './fights.js';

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
  /** The campaign's own, as a path from the rules file. */
  readonly music: string | null;
  readonly stage: Stage;
  /** The texts since the party last moved on. */
  readonly story: readonly string[];
  /** The same, with their titles and speakers. */
  readonly passages: readonly Passage[];
  readonly road: readonly RoadStop[];
  /** During a fight, as it entered. Each one's `position` is where it would begin the next. */
  readonly party: readonly HeroView[];
  /** The spare gear, one for each piece. */
  readonly bag: readonly GearView[];
  readonly items: readonly ItemView[];
  /** In a shop. */
  readonly shop: ShopView | null;
  /** At a choice. */
  readonly options: readonly OptionView[];
  /** What the members can use between fights. */
  readonly actions: readonly ActionView[];
  /** Before a fight: the encounter, with its other teams. */
  readonly nextFight: EncounterInfo | null;
  /** What the fight under way, or else the last, calls the party's team. */
  readonly team: string | null;
  /** The `name` of the step whose `end` it came to. */
  readonly ending: string | null;
  readonly loss: Loss | null;
  readonly fightsWon: number;
  readonly retries: number;
  readonly canRetry: boolean;
}

function viewOption(
  journey: Journey,
  { name, description, icon, image, spends, again, block }: Option,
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
    ...(image && { image }),
    spends: unlessFault(() => viewPrice(optionFrame(journey, option, 'spends'), spends), []),
    again,
    gear: gear.map((piece) => viewGear(journey.ruleset.traits[piece]!)),
    refusal: unlessFault(() => checkOption(journey, option), null),
  };
}

function actionsOnRoad({ ruleset, state, members }: Journey): ActionView[] {
  const scene = sceneWithoutDice(ruleset, state.party);
  return members.filter(isStanding).flatMap((user) =>
    actionsOf(scene, user)
      .filter(({ betweenFights }) => betweenFights)
      .map((action) => viewAction(scene, user, action)),
  );
}

function nextFight({ ruleset, state, task }: Journey): EncounterInfo | null {
  if (state.stage !== 'beforeFight' || task?.kind !== 'fight') return null;
  const encounter = describeEncounter(ruleset, task.encounter);
  return { ...encounter, teams: encounter.teams.toSpliced(task.team, 1) };
}

function reservesAhead({ ruleset, task, members }: Journey): CharacterState[] {
  const active =
    task?.kind === 'fight'
      ? activeOf(ruleset, task.encounter, task.encounter.teams[task.team]!.key)
      : ruleset.turns.active;
  return toBeBenched(members, active);
}

/** All that a screen shows of a campaign between its fights. */
export function viewCampaign(ruleset: Ruleset, state: CampaignState): CampaignView {
  const journey = new Journey(ruleset, state);
  const { stage } = state;
  const passages = state.story.map((told) => passageOf(journey, told));
  const reserves = reservesAhead(journey);
  const { items, gear: bag } = viewBag(ruleset, state.party, 0);
  return {
    campaign: labelOf(journey.campaign),
    music: journey.campaign.music,
    stage,
    story: passages.map(({ text }) => text),
    passages,
    road: roadOf(journey),
    party: journey.members.map((member) => ({
      ...viewCharacter(ruleset, state.party, member),
      ...talentTreeOf(sceneWithoutDice(ruleset, state.party), member),
      position: reserves.includes(member) ? 'reserve' : 'field',
      experience: member.experience ?? 0,
      nextLevel: unlessFault(() => nextLevelOf(journey, member), null),
    })),
    bag,
    items,
    shop: stage === 'shop' ? viewShop(journey) : null,
    options:
      stage === 'choice'
        ? optionsOf(journey).map((option, i) => viewOption(journey, option, i))
        : [],
    actions: AT_A_STOP.includes(stage) ? actionsOnRoad(journey) : [],
    nextFight: nextFight(journey),
    team: state.fight?.teams[state.team] ?? null,
    ending: state.ending || null,
    loss: lossOf(journey),
    fightsWon: fightsWon(journey),
    retries: state.retries,
    canRetry: canRetry(journey),
  };
}

/** What putting a piece on, or taking it off, would change. */
export interface GearChanges extends CharacterChanges {
  /** The pieces that would go to the bag. */
  readonly takesOff: readonly Label[];
}

/** What putting a piece on, or taking it off, would change. It need not be in the bag yet, so a shop can ask. */
export function previewGear(
  ruleset: Ruleset,
  state: CampaignState,
  order: GearOrder,
): ({ readonly ok: true } & GearChanges) | Failure {
  if (order?.type !== 'equip' && order?.type !== 'unequip')
    return {
      ok: false,
      refusal: refuse('INVALID_ARGUMENT', 'an order to preview has the type `equip` or `unequip`'),
    };
  const gear = ruleset.traitsByKey.gear.get(order.gear);
  const { items, gear: spare } = bagOf(state.party, 0);
  const isLacking =
    gear && order.type === 'equip' && spare.every((piece) => piece.gear !== gear.index);
  const bags = isLacking ? [{ items, gear: [...spare, { gear: gear.index }] }] : state.party.bags;
  const result = playCampaign(ruleset, { ...state, party: { ...state.party, bags } }, order);
  if (!result.ok) return result;
  const [before, after] = [state, result.state].map(({ party }) =>
    findCharacter(party, order.character)!,
  );
  const takesOff = takenOff(ruleset, before!, order).map(({ trait }) =>
    labelOf(ruleset.traits[trait]!),
  );
  return { ok: true, ...changesBetween(ruleset, before!, after!), takesOff };
}
