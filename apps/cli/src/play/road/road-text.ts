// What is shown between a campaign's fights.
import type { CampaignView, GameEvent, HeroView, RoadStop } from '@turnwright/game-core';
import {
  canGrow,
  formatOutOf,
  nameOfKey,
  namesOf,
  say,
  sharedPools,
} from '@turnwright/protocols/internal/wording';
import { characterRows } from '../board.js';
import { poolLabel, withNotes } from '../labels.js';
import { clip, rule, trail, wrap } from '../text.js';

function stopLabel({ name, status }: RoadStop): string {
  if (status === 'current') return `[${name}]`;
  return status === 'passed' ? `${name} ✓` : status === 'possible' ? `${name}?` : name;
}

/** The road on one line. If it is long, it starts from the last stop that was passed. */
export function drawRoad({ road }: CampaignView, width: number): string {
  const last = road.findLastIndex(({ status }) => status === 'passed');
  return trail(say('terminal-road'), road.map(stopLabel), last, width);
}

export function wholeRoad({ road }: CampaignView, width: number): string[] {
  return [
    rule(say('terminal-whole-road'), width),
    ...wrap(road.map(stopLabel).join(' › '), width, '  '),
  ];
}

function growthOf({ level, experience, nextLevel }: HeroView): string {
  const progress = nextLevel === null ? [] : [formatOutOf(experience, nextLevel)];
  return withNotes(say('terminal-level', { level }), progress);
}

/** The members, what they share and their bag. */
export function drawParty({ party, bag, items }: CampaignView, width: number): string[] {
  const rowsOf = characterRows({ characters: party, turn: null }, width);
  const carried = [...items.map((item) => ({ name: say('so-many', item) })), ...bag];
  return [
    rule([nameOfKey('party'), ...sharedPools(party).map(poolLabel)].join(' · '), width),
    ...party.flatMap((hero) => rowsOf(hero, [growthOf(hero) + (canGrow(hero) ? ' ★' : '')])),
    ...(carried.length > 0
      ? [clip(`  ${say('terminal-bag-holds', { names: namesOf(carried) })}`, width)]
      : []),
  ];
}

/** The texts of this stop that `news` does not hold, such as a shop's after a purchase. */
export function storyBefore({ passages }: CampaignView, news: readonly GameEvent[]): GameEvent[] {
  return passages
    .filter(({ text }) => !news.some((event) => event.type === 'story' && event.text === text))
    .map((passage) => ({ type: 'story', ...passage }));
}
