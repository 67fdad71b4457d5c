import type { GearOrder } from '@turnwright/game-core';
import {
  checkFit,
  displacedBy,
  isStanding,
  spareGear,
  unmetNeed,
  type CharacterState,
  type Journey,
  type Piece,
} from '@turnwright/game-core/internal/engine';
import { strengthAfter, strengthsOf } from './known-strengths.js';
import type { Fitting, Strength } from './strength.js';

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

/** Each way for a member to make room for a piece. Where a slot holds several, any of them may come off. */
function fittingsOf({ ruleset }: Journey, { held }: CharacterState, piece: Piece): Fitting[] {
  const gear = ruleset.traits[piece.gear]!;
  const hasChoice =
    gear.slots.some((slot) => ruleset.slots.has(slot)) &&
    displacedBy(ruleset, held, gear).length > 0;
  if (!hasChoice) return [{ piece }];
  const rivals = held
    .map(({ trait }) => ruleset.traits[trait]!)
    .filter(({ slots }) => slots.some((slot) => gear.slots.includes(slot)));
  return [...new Set(rivals)].map((replacing) => ({ piece, replacing }));
}

/** The one of these pieces, and its wearer, that make the party strongest. A piece that seems to change nothing still fills an empty slot. */
export function bestFitting(
  journey: Journey,
  pieces: readonly Piece[],
): { command: GearOrder; helps: boolean } | undefined {
  if (pieces.length === 0) return undefined;
  const { ruleset, scene } = journey;
  const members = journey.membersById.filter(isStanding);
  const strengths = members.map((member) => strengthsOf(journey, member));
  const party = strengths.map((strengthWith) => strengthWith(null));
  const now = worthOf(party);
  let best: { command: GearOrder; gain: number } | undefined;
  // Of several alike, `equip` takes the last.
  for (const [index, piece] of new Map(pieces.map((one) => [one.gear, one]))) {
    const gear = ruleset.traits[index]!;
    members.forEach((member, i) => {
      scene.beginCommand();
      if (unmetNeed(scene, member, gear)) return;
      for (const fitting of fittingsOf(journey, member, piece)) {
        const { replacing } = fitting;
        const off = displacedBy(ruleset, member.held, gear, replacing);
        if (off.some(({ trait }) => trait === index || ruleset.traits[trait]!.fixed)) continue;
        const gain = worthOf(party.with(i, strengths[i]!(fitting))) - now;
        const command = {
          type: 'equip',
          character: member.id,
          gear: gear.key,
          ...(replacing && { replacing: replacing.key }),
        } as const;
        const toBeat = best ? best.gain + NOISE : off.length > 0 ? NOISE : -NOISE;
        if (!(gain > toBeat) || checkFit(journey, command)) continue;
        // Trying on is only an estimate. Without a sure gain, two pieces could be swapped for ever.
        if (
          off.length === 0 ||
          worthOf(party.with(i, strengthAfter(journey, member, fitting))) - now > NOISE
        )
          best = { command, gain };
      }
    });
  }
  return best && { command: best.command, helps: best.gain > NOISE };
}

export const dress = (journey: Journey): GearOrder | undefined =>
  bestFitting(journey, spareGear(journey))?.command;
