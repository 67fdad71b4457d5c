import type { CampaignView, HeroView, TalentView } from '@turnwright/game-core';
import {
  canGrow,
  capitalise,
  describeChanges,
  describeRank,
  formatList,
  namesOf,
  say,
  whyClosed,
  withoutStop,
} from '@turnwright/protocols/internal/wording';
import { withNotes } from '../labels.js';
import { command } from '../words.js';
import { submenu, type Entry } from './entries.js';

function talentEntry({ id }: HeroView, talent: TalentView): Entry {
  const changes = talent.changes && formatList(describeChanges(talent.changes));
  return {
    name: talent.name,
    aliases: [talent.key],
    label: withNotes(talent.name, [...describeRank(talent), say('talent-points', talent)]),
    detail: [
      talent.description && `${withoutStop(talent.description)}.`,
      changes && `${capitalise(changes)}.`,
    ]
      .filter(Boolean)
      .join(' '),
    refusal: whyClosed(talent),
    leadsTo: { type: 'takeTalent', character: id, talent: talent.key },
  };
}

export function talentMenu({ party }: CampaignView): Entry[] {
  const heroes = party.flatMap((hero) =>
    submenu(
      {
        name: hero.name,
        aliases: [hero.id],
        label: withNotes(hero.name, [say('talent-points', { points: hero.talentPoints })]),
      },
      say('terminal-which-talent', hero),
      hero.talentTree?.map((talent) => talentEntry(hero, talent)) ?? [],
    ),
  );
  const ready = party.filter(canGrow);
  const label = withNotes(
    say('terminal-talents'),
    ready.length > 0
      ? [say('terminal-can-choose', { names: namesOf(ready), count: ready.length })]
      : [],
  );
  return submenu(
    { ...command('terminal-word-talents'), label },
    say('terminal-whose-talents'),
    heroes,
  );
}
