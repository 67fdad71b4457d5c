// What a player can do between fights, as menus within menus. The full screen and plain lines both walk them.
import type { ActionView, CampaignView, EncounterInfo, OptionView } from '@turnwright/game-core';
import {
  costsOf,
  describeForecast,
  describeLoss,
  describePosition,
  formatPrice,
  say,
  whyClosed,
} from '@turnwright/protocols/internal/wording';
import { withLevels, withNotes } from '../labels.js';
import type { Match } from '../match.js';
import { command } from '../words.js';
import { submenu, type Entry, type RoadMenu } from './entries.js';
import { describeFittings, gearMenu } from './gear-menu.js';
import { shopEntries } from './shop-menu.js';
import { talentMenu } from './talent-menu.js';

function fightEntry({ name, difficulty, teams }: EncounterInfo): Entry {
  const foes = teams.flatMap(({ members }) => members).filter(({ bystander }) => !bystander);
  return {
    ...command('terminal-word-fight'),
    label: withNotes(say('terminal-fight', { name }), difficulty ? [difficulty] : []),
    detail: say('terminal-against', { foes: withLevels(foes) }),
    leadsTo: { type: 'proceed' },
  };
}

function optionEntry(match: Match, view: CampaignView, option: OptionView): Entry {
  const fittings = option.gear.flatMap((piece) => describeFittings(match, view, piece.key));
  const description = option.description ?? option.gear[0]?.description;
  return {
    name: option.name,
    aliases: match.session
      .campaign!.options.filter((original) => original.option === option.option)
      .map(({ name }) => name),
    label: withNotes(option.name, [formatPrice(option.spends)].filter(Boolean)),
    detail: [description, ...fittings].filter(Boolean).join(' '),
    refusal: whyClosed(option),
    leadsTo: { type: 'choose', option: option.option },
  };
}

function actionEntry(match: Match, { party }: CampaignView, action: ActionView): Entry {
  const { actor, id, name, aimed, targets, description } = action;
  const move = { type: 'act', actor, action: id } as const;
  const user = party.find((hero) => hero.id === actor)!;
  const entries = party
    .filter((hero) => targets.includes(hero.id))
    .map((hero) => ({
      name: hero.name,
      aliases: [hero.id],
      label: `${hero.name} (${say('health-left', hero)})`,
      detail: match
        .oddsOf({ ...move, target: hero.id })
        .map(describeForecast)
        .join(' '),
      leadsTo: { ...move, target: hero.id },
    }));
  return {
    name: `${user.name} ${name}`,
    aliases: [`${actor} ${id}`],
    label: withNotes(`${user.name}: ${name}`, costsOf(action, user)),
    detail: description ?? undefined,
    refusal: whyClosed(action),
    leadsTo:
      aimed && entries.length > 0 ? { heading: say('terminal-on-whom', action), entries } : move,
  };
}

function itemMenu(match: Match, view: CampaignView): Entry[] {
  const entries = view.items.flatMap(({ key, name, description, count }) =>
    submenu(
      {
        name,
        aliases: [key],
        label: say('so-many', { name, count }),
        detail: description ?? undefined,
      },
      say('terminal-who-uses', { name }),
      view.actions.filter(({ id }) => id === key).map((action) => actionEntry(match, view, action)),
    ),
  );
  return submenu(
    { ...command('terminal-word-items'), label: say('terminal-use-item') },
    say('terminal-which-item'),
    entries,
  );
}

function orderMenu({ party }: CampaignView): Entry[] {
  if (party.every(({ position }) => position === 'field')) return [];
  const entries = party.slice(1).map((hero): Entry => ({
    name: hero.name,
    aliases: [hero.id],
    label: withNotes(hero.name, describePosition(hero)),
    leadsTo: { type: 'arrange', order: [hero.id] },
  }));
  return submenu(
    { ...command('terminal-word-order'), label: say('terminal-choose-first') },
    say('terminal-who-first'),
    entries,
  );
}

const leaving = (): Entry => ({
  ...command('terminal-word-leave'),
  label: say('terminal-leave'),
  leadsTo: 'leave',
});

function lossMenu(loss: NonNullable<CampaignView['loss']>, canRetry: boolean): RoadMenu {
  const { why, retry } = describeLoss(loss);
  const again: Entry = {
    ...command('terminal-word-retry'),
    label: say('terminal-retry'),
    detail: retry,
    leadsTo: { type: 'retry' },
  };
  return { heading: why, entries: canRetry ? [again, leaving()] : [leaving()] };
}

/** The way on comes first, so that its number stays the same whatever is in the bag. */
export function roadMenu(match: Match, view: CampaignView): RoadMenu {
  if (view.stage === 'won') return { heading: say('terminal-the-end'), entries: [leaving()] };
  if (view.loss) return lossMenu(view.loss, view.canRetry);
  return {
    heading: view.nextFight
      ? say('terminal-fight-ahead')
      : view.shop
        ? say('terminal-shop-question')
        : say('terminal-what-to-do'),
    entries: [
      ...(view.nextFight ? [fightEntry(view.nextFight)] : []),
      ...view.options.map((option) => optionEntry(match, view, option)),
      ...shopEntries(match, view),
      ...orderMenu(view),
      ...talentMenu(view),
      ...gearMenu(match, view),
      ...itemMenu(match, view),
      ...submenu(
        { ...command('terminal-word-use'), label: say('terminal-use-action') },
        say('terminal-who-does-what'),
        view.actions
          .filter(({ carried }) => carried === null)
          .map((action) => actionEntry(match, view, action)),
      ),
    ],
  };
}
