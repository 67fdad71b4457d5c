import {
  isStanding,
  checkGear,
  wornInSlot,
  type Journey,
  type RoadCommand,
} from '@turnwright/game-core/internal/engine';
import { strengthAfter, strengthsOf, type Strength } from './strength.js';

/** Less than this share is the noise of adding up. */
const NOISE = 1e-9;
/** What higher stats are worth in themselves, which is enough only to settle a tie. */
const BULK = 1e-6;

/** How hard a party hits, times how long it lasts. */
function worthOf(party: readonly Strength[]): number {
  let [harm, lasting, bulk] = [0, 0, 0];
  for (const member of party) {
    harm += member.harm;
    lasting += member.lasting;
    bulk += member.bulk;
  }
  return Math.log(harm * lasting) + BULK * bulk;
}

/** The one change of gear that makes the party strongest. A piece that seems to change nothing still fills an empty slot. */
export function dress(journey: Journey): RoadCommand | undefined {
  const { ruleset, state } = journey;
  if (state.party.bag.length === 0) return undefined;
  const members = journey.membersById.filter(isStanding);
  const strengths = members.map((member) => strengthsOf(journey, member));
  const party = strengths.map((strengthWith) => strengthWith(null));
  const now = worthOf(party);
  let best: { command: RoadCommand; gain: number } | undefined;
  // Of several alike, `equip` takes the last.
  for (const [index, piece] of new Map(state.party.bag.map((one) => [one.gear, one]))) {
    const gear = ruleset.traits[index]!;
    members.forEach((member, i) => {
      const worn = wornInSlot(journey, member, gear);
      if (worn && (worn.trait === index || ruleset.traits[worn.trait]!.fixed)) return;
      const gain = worthOf(party.with(i, strengths[i]!(piece))) - now;
      const command = { type: 'equip', character: member.id, gear: gear.key } as const;
      const toBeat = best ? best.gain + NOISE : worn ? NOISE : -NOISE;
      if (!(gain > toBeat) || checkGear(journey, command)) return;
      // Trying on is only an estimate. Without a sure gain, two pieces could be swapped for ever.
      if (!worn || worthOf(party.with(i, strengthAfter(journey, member, piece))) - now > NOISE)
        best = { command, gain };
    });
  }
  return best?.command;
}
