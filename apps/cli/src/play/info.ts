import type { CharacterView, Label } from '@turnwright/game-core';
import {
  describeDefences,
  describeRank,
  formatList,
  formatStat,
  ownPools,
  say,
  shownStats,
} from '@turnwright/protocols/internal/wording';
import { conditionLabel, poolLabel, withNotes } from './labels.js';
import type { Match } from './match.js';
import { rule, wrap } from './text.js';

const entry = (label: string, { description }: Pick<Label, 'description'>): string =>
  description ? `${label}: ${description}` : label;

function describeCharacter(
  character: CharacterView,
  everyone: readonly CharacterView[],
  width: number,
): string[] {
  const { stats, style, talents, gear, conditions } = character;
  const paragraphs = [
    formatList([
      ...shownStats(stats).map((stat) => `${stat.name} ${formatStat(stat)}`),
      ...ownPools(character).map(poolLabel),
    ]),
    formatList(describeDefences(character)),
    ...(style ? [entry(say('terminal-style', style), style)] : []),
    ...talents.map((talent) => entry(withNotes(talent.name, describeRank(talent)), talent)),
    ...gear.map((piece) => entry(piece.name, piece)),
    ...conditions.map((one) => entry(conditionLabel(one, character, everyone), one)),
  ];
  return [
    rule(say('terminal-character', character), width),
    ...paragraphs.flatMap((text) => wrap(text, width, '  ')),
  ];
}

/** The stats and pools that the rules describe, each once. */
function glossary(characters: readonly CharacterView[]): string[] {
  const terms = characters.flatMap((one) => [...shownStats(one.stats), ...one.pools]);
  return [...new Set(terms.filter((one) => one.description).map((one) => entry(one.name, one)))];
}

function section(heading: string, texts: readonly string[], width: number): string[] {
  if (texts.length === 0) return [];
  return [rule(heading, width), ...texts.flatMap((text) => wrap(text, width, '  '))];
}

/** Everyone's stats, gear and conditions: those in the fight, or between fights the party and its bag. */
export function describeEveryone(match: Match, width: number): string[] {
  const road = match.isOnRoad ? match.campaign : null;
  const characters = road?.party ?? match.view.characters;
  const about = road?.campaign ?? match.view.encounter;
  const items = road?.items ?? match.view.bags.find(({ team }) => team === match.team)?.items ?? [];
  const bag = [
    ...items.map((item) => entry(say('so-many', item), item)),
    ...(road?.bag ?? []).map((piece) => entry(piece.name, piece)),
  ];
  return [
    ...wrap(`${about?.description ?? ''} ${say('terminal-seed', match.setup)}`, width),
    ...characters.flatMap((character) => describeCharacter(character, characters, width)),
    ...section(say('terminal-bag'), bag, width),
    ...section(say('terminal-glossary'), glossary(characters), width),
  ];
}
