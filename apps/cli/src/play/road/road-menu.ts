// What a player can do between fights, as menus within menus. The full screen and plain lines both walk them.
import {
  previewGear,
  type ActionView,
  type CampaignCommand,
  type CampaignState,
  type CampaignView,
  type EncounterInfo,
  type GearView,
  type HeroView,
  type OptionView,
} from '@turnwright/game-core';
import {
  capitalise,
  costsOf,
  describeChanges,
  describeForecast,
  describeLoss,
  describeSwap,
  formatList,
  formatPrice,
  say,
  whyClosed,
} from '@turnwright/protocols/internal/wording';
import { describeFailure } from '../../shared/rules.js';
import { withLevels, withNotes } from '../labels.js';
import type { Match } from '../match.js';

export interface Entry {
  /** What plain lines take, besides its number. */
  readonly name: string;
  readonly label: string;
  readonly detail?: string;
  /** Why it is closed. */
  readonly refusal?: string;
  readonly leadsTo: CampaignCommand | RoadMenu | 'leave';
}

export interface RoadMenu {
  readonly heading: string;
  readonly entries: readonly Entry[];
}

const fighters = ({ party }: CampaignView): HeroView[] =>
  party.filter(({ bystander }) => !bystander);

function fightEntry({ name, difficulty, teams }: EncounterInfo): Entry {
  const foes = teams.flatMap(({ members }) => members).filter(({ bystander }) => !bystander);
  return {
    name: 'fight',
    label: withNotes(`Fight: ${name}`, difficulty ? [difficulty] : []),
    detail: `Against ${withLevels(foes)}.`,
    leadsTo: { type: 'proceed' },
  };
}

/** Putting a piece on or taking it off, with what that would change. */
function gearEntry(
  match: Match,
  type: 'equip' | 'unequip',
  hero: HeroView,
  piece: GearView,
): Entry {
  const order = { type, character: hero.id, gear: piece.key };
  const preview = previewGear(match.ruleset, match.session.state as CampaignState, order);
  const swap = describeSwap(hero, piece);
  return {
    name: type === 'equip' ? hero.name : `${hero.name} ${piece.name}`,
    label:
      type === 'equip'
        ? hero.name + (hero.alive ? '' : ' (fallen)') + (swap ? `, ${swap}` : '')
        : `${hero.name}: ${piece.name}`,
    detail: preview.ok
      ? `${capitalise(formatList(describeChanges(preview)) || say('changes-none'))}.`
      : undefined,
    refusal: preview.ok ? undefined : capitalise(describeFailure(preview)),
    leadsTo: order,
  };
}

function optionEntry(match: Match, view: CampaignView, option: OptionView): Entry {
  const fittings = option.gear.flatMap((piece) =>
    fighters(view)
      .map((hero) => gearEntry(match, 'equip', hero, piece))
      .flatMap(({ name, detail }) => (detail ? [`${name}: ${detail}`] : [])),
  );
  const description = option.description ?? option.gear[0]?.description;
  return {
    name: option.name,
    label: withNotes(option.name, [formatPrice(option.spends)].filter(Boolean)),
    detail: [description, ...fittings].filter(Boolean).join(' '),
    refusal: whyClosed(option),
    leadsTo: { type: 'choose', option: option.option },
  };
}

/** An entry that opens a menu, or none if that would be empty. */
function submenu(
  entry: Omit<Entry, 'leadsTo'>,
  heading: string,
  entries: readonly Entry[],
): Entry[] {
  return entries.length > 0 ? [{ ...entry, leadsTo: { heading, entries } }] : [];
}

function gearMenu(match: Match, view: CampaignView): Entry[] {
  const heroes = fighters(view);
  const pieces = [...new Map(view.bag.map((piece) => [piece.key, piece])).values()];
  const toWear = pieces.flatMap((piece) =>
    submenu(
      { name: piece.name, label: `${piece.name} (${piece.slot})`, detail: piece.description ?? '' },
      `${piece.name}: for whom?`,
      heroes.map((hero) => gearEntry(match, 'equip', hero, piece)),
    ),
  );
  const toRemove = submenu(
    { name: 'remove', label: 'Take something off' },
    'Put what in the bag?',
    heroes.flatMap((hero) => hero.gear.map((piece) => gearEntry(match, 'unequip', hero, piece))),
  );
  const label = withNotes(
    'Change gear',
    view.bag.length > 0 ? [`${view.bag.length} in the bag`] : [],
  );
  return submenu({ name: 'gear', label }, 'Which piece?', [...toWear, ...toRemove]);
}

function actionEntry({ session }: Match, { party }: CampaignView, action: ActionView): Entry {
  const { actor, id, name, aimed, targets, description } = action;
  const move = { type: 'act', actor, action: id } as const;
  const user = party.find((hero) => hero.id === actor)!;
  const entries = party
    .filter((hero) => targets.includes(hero.id))
    .map((hero) => ({
      name: hero.name,
      label: `${hero.name} (${say('health-left', hero)})`,
      detail: session
        .forecast({ ...move, target: hero.id })
        .odds.map(describeForecast)
        .join(' '),
      leadsTo: { ...move, target: hero.id },
    }));
  return {
    name: `${user.name} ${name}`,
    label: withNotes(`${user.name}: ${name}`, costsOf(action, user)),
    detail: description ?? undefined,
    refusal: whyClosed(action),
    leadsTo: aimed && entries.length > 0 ? { heading: `${name}: on whom?`, entries } : move,
  };
}

const LEAVE: Entry = { name: 'leave', label: 'Leave', leadsTo: 'leave' };

function lossMenu(loss: NonNullable<CampaignView['loss']>, canRetry: boolean): RoadMenu {
  const { why, retry } = describeLoss(loss);
  const label = loss === 'road' ? 'Go back and try again' : 'Try the fight again';
  const again: Entry = { name: 'retry', label, detail: retry, leadsTo: { type: 'retry' } };
  return { heading: why, entries: canRetry ? [again, LEAVE] : [LEAVE] };
}

/** The way on comes first, so that its number stays the same whatever is in the bag. */
export function roadMenu(match: Match, view: CampaignView): RoadMenu {
  if (view.stage === 'won') return { heading: 'The end', entries: [LEAVE] };
  if (view.loss) return lossMenu(view.loss, view.canRetry);
  return {
    heading: view.nextFight ? 'A fight lies ahead' : 'What do you do?',
    entries: [
      ...(view.nextFight ? [fightEntry(view.nextFight)] : []),
      ...view.options.map((option) => optionEntry(match, view, option)),
      ...gearMenu(match, view),
      ...submenu(
        { name: 'use', label: 'Use an action' },
        'Who does what?',
        view.actions.map((action) => actionEntry(match, view, action)),
      ),
    ],
  };
}
