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
import { submenu, type Entry } from './entries.js';

function talentEntry({ id }: HeroView, talent: TalentView): Entry {
  const changes = talent.changes && formatList(describeChanges(talent.changes));
  return {
    name: talent.name,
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
        label: withNotes(hero.name, [say('talent-points', { points: hero.talentPoints })]),
      },
      `${hero.name}: which talent?`,
      hero.talentTree?.map((talent) => talentEntry(hero, talent)) ?? [],
    ),
  );
  const ready = party.filter(canGrow);
  const label = withNotes('Talents', ready.length > 0 ? [`${namesOf(ready)} can choose`] : []);
  return submenu({ name: 'talents', label }, 'Whose talents?', heroes);
}
