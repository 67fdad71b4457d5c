import { prose } from '../format/values.js';
import { findAll } from '../format/walk.js';
import { isStop, type Campaign } from '../model/campaign.js';
import type { Ruleset } from '../model/ruleset.js';
import { titleOf } from '../text/words.js';

function namesOnRoad({ names, blocks }: Campaign): string[] {
  const stops = blocks.flat().filter(isStop);
  return [
    ...names.values(),
    ...stops.flatMap(({ kind, title, id }) =>
      kind !== 'fight' && title === null && id !== null ? titleOf(id) : [],
    ),
  ];
}

/** All of a game's own words that a player may read: those that are written, and those that come from keys. */
export function textsOf(ruleset: Ruleset): string[] {
  const { definition, actions, traits, damageTypes, speakers, everyone } = ruleset;
  const [encounters, campaigns] = [
    [...ruleset.encounters.values()],
    [...ruleset.campaigns.values()],
  ];
  const teams = encounters.flatMap((encounter) => encounter.teams);
  const members = teams.flatMap((team) => team.members);
  const isKey = (speaker: string): boolean =>
    speakers.has(speaker) || campaigns.some(({ names }) => names.has(speaker));
  const written = findAll(prose, definition).filter(
    ({ path, value }) => path.at(-1) !== 'speaker' || !isKey(value),
  );
  const labelled = [
    ...ruleset.stats.filter(({ show }) => show !== 'hidden'),
    ...ruleset.declaredPools,
    ...traits.filter((trait) => trait !== everyone),
    ...actions,
    ...damageTypes,
    ...speakers.values(),
    ...encounters,
    ...campaigns,
  ];
  const keys = [
    ...[...teams, ...actions.flatMap(({ params }) => params)].map(({ key }) => key),
    ...traits.flatMap(({ kind, slots }) => (kind === 'gear' ? slots : [])),
    ...[...damageTypes.flatMap(({ steps }) => steps), ...ruleset.healing].map(({ name }) => name),
  ];
  // Copies are numbered after they are translated.
  const names = [...members.map(({ name }) => name), ...campaigns.flatMap(namesOnRoad)];
  return [
    ...new Set([
      ...labelled.map(({ name }) => name),
      ...keys.map(titleOf),
      ...names.map((name) => name.replace(/ \d+$/, '')),
      ...written.map(({ value }) => value),
    ]),
  ].filter((text) => text.trim() !== '');
}
