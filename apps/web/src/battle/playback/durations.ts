import type { EventType } from '@turnwright/game-core';
import { worthOf } from '@turnwright/protocols/internal/wording';
import type { BattleEvent } from '../../host/types.js';
import { isAlarm } from '../../stealth/stealth.js';

/** How long each event is shown at normal speed, in milliseconds. The rest pass at once. */
const DURATIONS_MS: Partial<Record<EventType, number>> = {
  joined: 650,
  acted: 520,
  waited: 420,
  turnSkipped: 520,
  missed: 480,
  deflected: 480,
  interrupted: 380,
  damaged: 480,
  healed: 480,
  healthPaid: 380,
  manaChanged: 200,
  poolChanged: 220,
  defeated: 650,
  revived: 650,
  conditionApplied: 380,
  conditionResisted: 380,
  conditionEnded: 220,
  styleChanged: 380,
  conceded: 400,
  turnsOrdered: 900,
  choiceLost: 700,
  covered: 650,
  arrived: 800,
  swapped: 800,
  fled: 650,
  dismissed: 520,
  delayed: 380,
};

/** For each character of what is said. */
const READING_MS = 45;

export function durationOf(event: BattleEvent): number {
  if (worthOf(event) === 'detail') return 0;
  if (event.type === 'said') return Math.min(1000 + event.words.length * READING_MS, 6000);
  return isAlarm(event) ? 1300 : (DURATIONS_MS[event.type] ?? 0);
}
