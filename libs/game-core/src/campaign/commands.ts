import { isMapping } from '../format/problems.js';
import { PARTY } from '../model/campaign.js';
import type {
  CampaignCommand,
  EffectsCommand,
  PlayCommand,
  RoadCommand,
} from '../model/commands.js';
import { Scene } from '../model/scene.js';
import { checkCommand } from '../play/check.js';
import { performCommand } from '../play/perform.js';
import { refuse, refuseInvalid, refuseUnknown, type Refusal } from '../play/refusal.js';
import { numberProblem } from '../text/arguments.js';
import { describeValue, unknownWord } from '../text/words.js';
import { checkGear, moveGear } from './equipping.js';
import { checkMoveOnRoad, dismissSummons, useOnRoad } from './between-fights.js';
import { checkOption, optionsOf, takeOption } from './choices.js';
import { beginFight } from './fights.js';
import type { Journey } from './journey.js';
import { afterFightCommand, travel, turnBack } from './road.js';
import type { Stage } from './state.js';
import { checkEffects, performEffects } from '../play/referee-effects.js';
import { checkTrade, leaveShop, trade } from './shop.js';
import { checkTalent } from '../play/check-talent.js';
import { gainRank } from '../mechanics/traits/talents.js';
import { findCharacter } from '../state/roster.js';
import { refuseCharacter } from '../play/check-move.js';
import { arrange, checkArrangement } from './membership.js';

export const AT_A_STOP: readonly Stage[] = ['beforeFight', 'choice', 'shop'];

const STAGES_OF = new Map<CampaignCommand['type'], readonly Stage[]>([
  ['act', ['fight', ...AT_A_STOP]],
  ['effects', ['fight', ...AT_A_STOP]],
  ['concede', ['fight']],
  ['proceed', ['beforeFight', 'shop']],
  ['choose', ['choice']],
  ['equip', AT_A_STOP],
  ['unequip', AT_A_STOP],
  ['takeTalent', AT_A_STOP],
  ['arrange', AT_A_STOP],
  ['buy', ['shop']],
  ['sell', ['shop']],
  ['retry', ['lost']],
]);

const AWAITED: Record<Stage, string> = {
  beforeFight: 'a fight is ahead. Send `proceed` to begin it',
  choice: 'there is a choice to make. Send `choose`',
  shop: 'the party is in a shop. Send `proceed` to leave it',
  fight: 'a fight is under way',
  won: 'the campaign is won',
  lost: 'the campaign is lost',
};

export const canRetry = ({ state, task }: Journey): boolean =>
  state.stage === 'lost' && (task?.kind === 'fight' || state.lastStop !== undefined);

/** What ended a lost campaign: a fight that it lost, one that nobody won, something on the road, or a step's `end`. */
export type Loss = 'fight' | 'draw' | 'road' | 'story';

export function lossOf({ state, task }: Journey): Loss | null {
  if (state.stage !== 'lost') return null;
  if (state.ending !== undefined) return 'story';
  if (task?.kind !== 'fight') return 'road';
  return state.fight?.outcome?.winner === null ? 'draw' : 'fight';
}

type FightCommand = PlayCommand | EffectsCommand;

/** A player knows its side as the party, whatever this fight calls it. */
function inFight({ state }: Journey, command: FightCommand): FightCommand {
  if (command.type === 'act' || command.team !== PARTY) return command;
  return { ...command, team: state.fight!.teams[state.team]! };
}

function checkChoice(journey: Journey, option: number): Refusal | null {
  const problem = numberProblem('option', option, {
    whole: true,
    max: optionsOf(journey).length - 1,
  });
  return problem ? refuse('UNKNOWN_OPTION', problem) : checkOption(journey, option);
}

function checkTalentOrder({ ruleset, scene }: Journey, id: string, key: string): Refusal | null {
  const member = findCharacter(scene.state, id);
  if (!member) return refuseCharacter(scene, 'character', id);
  const known = ruleset.traitsByKey.talent;
  return known.has(key)
    ? checkTalent(scene, member, known.get(key)!)
    : refuseUnknown('talent', key, known.keys());
}

/** Changes nothing and draws no random number. */
export function checkCampaignCommand(journey: Journey, command: CampaignCommand): Refusal | null {
  if (!isMapping(command as unknown))
    return refuseInvalid(`a command must be a mapping, not ${describeValue(command)}`);
  const { ruleset, state } = journey;
  const stages = STAGES_OF.get(command.type);
  if (!stages)
    return refuseInvalid(unknownWord('command type', String(command.type), STAGES_OF.keys()));
  if (!stages.includes(state.stage) || (command.type === 'retry' && !canRetry(journey)))
    return refuse(
      state.stage === 'won' || state.stage === 'lost' ? 'GAME_OVER' : 'NOT_NOW',
      AWAITED[state.stage],
    );
  if (state.stage === 'fight')
    return checkCommand(
      new Scene(ruleset, state.fight!),
      inFight(journey, command as FightCommand),
    );
  if (command.type === 'act') return checkMoveOnRoad(journey, command);
  if (command.type === 'effects') return checkEffects(journey.scene, command);
  if (command.type === 'choose') return checkChoice(journey, command.option);
  if (command.type === 'arrange') return checkArrangement(journey, command.order);
  if (command.type === 'takeTalent')
    return checkTalentOrder(journey, command.character, command.talent);
  if (command.type === 'buy' || command.type === 'sell') return checkTrade(journey, command);
  return command.type === 'equip' || command.type === 'unequip'
    ? checkGear(journey, command)
    : null;
}

/** Carries out a checked command between fights, in place. */
export function performOnRoad(journey: Journey, command: RoadCommand | EffectsCommand): void {
  const { state } = journey;
  switch (command.type) {
    case 'choose':
      return travel(journey, () => takeOption(journey, command.option));
    // These may fell the party, or close every option.
    case 'act':
      return travel(journey, () => useOnRoad(journey, command));
    case 'equip':
    case 'unequip':
      return travel(journey, () => moveGear(journey, command));
    case 'effects':
      return travel(journey, () => {
        performEffects(journey.scene, command);
        dismissSummons(journey);
      });
    case 'takeTalent':
      return travel(journey, () => {
        const talent = journey.ruleset.traitsByKey.talent.get(command.talent)!;
        gainRank(journey.scene, findCharacter(state.party, command.character)!, talent, null);
      });
    case 'arrange':
      return travel(journey, () => arrange(journey, command.order));
    case 'buy':
    case 'sell':
      return trade(journey, command);
    case 'retry':
      return turnBack(journey);
  }
  if (state.stage === 'shop') return travel(journey, () => leaveShop(journey));
  state.party.turnActions = undefined;
  beginFight(journey);
  afterFightCommand(journey);
}

export function performCampaignCommand(journey: Journey, command: CampaignCommand): void {
  const { ruleset, state, events } = journey;
  if (state.stage !== 'fight') return performOnRoad(journey, command as RoadCommand);
  performCommand(
    new Scene(ruleset, state.fight!, events),
    inFight(journey, command as FightCommand),
  );
  afterFightCommand(journey);
}
