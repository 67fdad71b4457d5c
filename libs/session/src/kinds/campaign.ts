import {
  checkCampaign,
  playCampaign,
  previewGear,
  restoreCampaign,
  startCampaign,
  viewCampaign,
  type CampaignCommand,
  type CampaignState,
} from '@turnwright/game-core';
import { Journey } from '@turnwright/game-core/internal/engine';
import { ENEMIES, PARTY } from '@turnwright/game-core/internal/format';
import { unknownWord } from '@turnwright/game-core/internal/text';
import { chooseCampaignCommand } from '@turnwright/simulation';
import type { GameKind } from './kind.js';

const SEATS = [PARTY, ENEMIES];

/** A road through many fights. Its two seats stay the same, whatever each fight calls its teams. */
export const CAMPAIGN: GameKind<CampaignState> = {
  name: 'campaign',
  saveFormat: 2,
  orders: [
    'proceed',
    'choose',
    'equip',
    'unequip',
    'takeTalent',
    'arrange',
    'buy',
    'sell',
    'retry',
  ],
  start(ruleset, { encounter, teams, ...rest }) {
    const parties = teams ?? [];
    if (
      Array.isArray(parties) &&
      parties.length <= 1 &&
      parties.every((one) => one?.team === PARTY && one.bag == null)
    )
      return startCampaign(ruleset, { ...rest, campaign: encounter!, party: parties[0]?.members });
    const message = `a campaign takes only the team '${PARTY}', and has its own bag`;
    return { ok: false, refusal: { code: 'UNKNOWN_TEAM', message } };
  },
  restore: restoreCampaign,
  requireFit(ruleset, state, bots) {
    void new Journey(ruleset, state);
    // A bot for `monsters` would never move.
    for (const { team } of bots)
      if (!SEATS.includes(team)) throw new RangeError(unknownWord('team', String(team), SEATS));
  },
  check: (ruleset, state, command) => checkCampaign(ruleset, state, command as CampaignCommand),
  play: (ruleset, state, command) => playCampaign(ruleset, state, command as CampaignCommand),
  choose: chooseCampaignCommand,
  key: ({ campaign }) => campaign,
  fight: ({ fight, party }) => fight ?? party,
  withFight: (state, fight) => ({ ...state, fight }),
  onRoad: ({ stage, party }) => (stage === 'fight' ? null : party),
  seats: () => SEATS,
  peoplesSeats: () => [PARTY],
  seatOf: ({ fight, party, team: own }, team) =>
    team === (fight ? fight.teams[own] : party.teams[0]) ? PARTY : ENEMIES,
  isOver: ({ stage }) => stage === 'won' || stage === 'lost',
  viewRoad: viewCampaign,
  previewGear,
};
