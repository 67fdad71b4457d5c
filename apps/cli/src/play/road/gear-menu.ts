import {
  previewGear,
  type CampaignState,
  type CampaignView,
  type GearOrder,
  type GearView,
  type HeroView,
} from '@turnwright/game-core';
import {
  capitalise,
  describeChanges,
  describeSwap,
  formatList,
  rivalsOf,
  say,
  translated,
} from '@turnwright/protocols/internal/wording';
import { describeFailure } from '../../shared/rules.js';
import { keyLabel, withNotes } from '../labels.js';
import type { Match } from '../match.js';
import { command } from '../words.js';
import { submenu, type Entry } from './entries.js';

type Preview = ReturnType<typeof previewGear>;

const fighters = ({ party }: CampaignView): HeroView[] =>
  party.filter(({ bystander }) => !bystander);

const preview = ({ ruleset, session }: Match, order: GearOrder): Preview =>
  translated(previewGear(ruleset, session.state as CampaignState, order));

const outcomeOf = (changes: Preview): Pick<Entry, 'detail' | 'refusal'> =>
  changes.ok
    ? { detail: `${capitalise(formatList(describeChanges(changes)) || say('changes-none'))}.` }
    : { refusal: capitalise(describeFailure(changes)) };

/** What a piece would change for each who can wear it. */
export function describeFittings(match: Match, view: CampaignView, gear: string): string[] {
  return fighters(view).flatMap(({ id, name }) => {
    const { detail } = outcomeOf(preview(match, { type: 'equip', character: id, gear }));
    return detail ? `${name}: ${detail}` : [];
  });
}

/** One for each piece that could make room for it. */
function waysToWear(match: Match, hero: HeroView, piece: GearView): Entry[] {
  const rivals = rivalsOf(hero, piece).map(({ key }) => ({ replacing: key }));
  const entries = (rivals.length > 0 ? rivals : [{}]).map((rival) => {
    const order = { type: 'equip', character: hero.id, gear: piece.key, ...rival } as const;
    const changes = preview(match, order);
    const swap = changes.ok && describeSwap(changes, piece);
    const who = hero.alive ? hero.name : say('terminal-fallen', hero);
    const label = swap ? `${who}, ${swap}` : who;
    return { name: hero.name, aliases: [hero.id], label, ...outcomeOf(changes), leadsTo: order };
  });
  return [...new Map(entries.map((entry) => [entry.label, entry])).values()];
}

function takingOff(match: Match, hero: HeroView, { key, name }: GearView): Entry {
  const order = { type: 'unequip', character: hero.id, gear: key } as const;
  return {
    name: `${hero.name} ${name}`,
    aliases: [`${hero.id} ${key}`],
    label: `${hero.name}: ${name}`,
    ...outcomeOf(preview(match, order)),
    leadsTo: order,
  };
}

export function gearMenu(match: Match, view: CampaignView): Entry[] {
  const heroes = fighters(view);
  const pieces = [...new Map(view.bag.map((piece) => [piece.key, piece])).values()];
  const toWear = pieces.flatMap((piece) =>
    submenu(
      {
        name: piece.name,
        aliases: [piece.key],
        label: withNotes(piece.name, piece.slots.map(keyLabel)),
        detail: piece.description ?? '',
      },
      say('terminal-for-whom', piece),
      heroes.flatMap((hero) => waysToWear(match, hero, piece)),
    ),
  );
  const toRemove = submenu(
    { ...command('terminal-word-remove'), label: say('terminal-take-off') },
    say('terminal-take-off-what'),
    heroes.flatMap((hero) => hero.gear.map((piece) => takingOff(match, hero, piece))),
  );
  const label = withNotes(
    say('terminal-change-gear'),
    view.bag.length > 0 ? [say('terminal-gear-in-bag', { count: view.bag.length })] : [],
  );
  return submenu({ ...command('terminal-word-gear'), label }, say('terminal-which-piece'), [
    ...toWear,
    ...toRemove,
  ]);
}
