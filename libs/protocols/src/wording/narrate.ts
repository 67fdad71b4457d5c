import type { Cause, EventType, Fault, GameEvent } from '@turnwright/game-core';
import { titleOf } from '@turnwright/game-core/internal/text';
import { describeStatChange, namesOf } from './characters.js';
import { capitalise, formatList, formatStat, withoutStop } from './format.js';
import {
  formatNumber,
  language,
  say,
  type MessageFor,
  type MessageId,
  nameOfKey,
} from './language.js';

function vitalsOf(event: GameEvent<'leveledUp' | 'vitalsChanged'>): string {
  const { mana, maxMana } = event;
  if (mana === null || !maxMana) return say('health-left', event);
  return say('health-and-mana', { ...event, mana, maxMana });
}

/** Names what lies behind a change, unless that is the action just told or the character's own nature. */
function from({ cause, character }: { cause: Cause | null; character: string }): string {
  if (cause === null || cause.kind === 'action') return '';
  const isOwn = cause.character === character;
  if (cause.kind === 'class')
    return isOwn ? '' : say('from-source', { source: cause.characterName });
  if (!isOwn) return say('from-other', cause);
  const isCondition = cause.kind === 'condition';
  const source = isCondition ? say('the-condition', { conditionName: cause.name }) : cause.name;
  return say('from-source', { source });
}

function joined({ name, className, level, team, cause }: GameEvent<'joined'>): string {
  if (cause) return say('member-summoned', { summoner: cause.characterName, name, level });
  const who = name.includes(className) ? name : say('with-class', { name, className });
  const side =
    team === null ? say('the-game') : team === 'party' ? say('the-party') : nameOfKey(team);
  return say('member-joins', { who, level, side });
}

function acted(event: GameEvent<'acted'>): string {
  const { name, character, action, actionName, target, targetName } = event;
  if (targetName === null || target === character) return say('action-used', event);
  const isPlain = action === 'attack' && actionName === say('name-attack');
  return say(isPlain ? 'action-attack' : 'action-aimed', { name, actionName, targetName });
}

function damaged(event: GameEvent<'damaged'>): string {
  const { name, amount, health, maxHealth, critical } = event;
  const id = amount === 0 ? 'damage-none' : critical ? 'damage-critical' : 'damage-taken';
  return say(id, { name, amount, health, maxHealth, from: from(event) });
}

function healed(event: GameEvent<'healed'>): string {
  if (event.amount > 0) return say('health-recovered', { ...event, from: from(event) });
  return say(event.health === event.maxHealth ? 'health-full' : 'health-unmoved', event);
}

function manaChanged(event: GameEvent<'manaChanged'>): string {
  const values = { ...event, amount: Math.abs(event.amount), from: from(event) };
  return say(event.amount < 0 ? 'mana-lost' : 'mana-gained', values);
}

function poolChanged(event: GameEvent<'poolChanged'>): string {
  const { shared, amount, paid } = event;
  const name = shared && !paid ? say('team-of', event) : event.name;
  const values = { ...event, name, amount: Math.abs(amount), from: from(event) };
  if (amount === 0) return say('pool-resized', values);
  return say(paid ? 'pool-paid' : amount < 0 ? 'pool-lost' : 'pool-gained', values);
}

const WARE_MOVED = {
  used: 'ware-used',
  bought: 'ware-bought',
  sold: 'ware-sold',
  dropped: 'ware-dropped',
} as const;

function bagChanged(event: GameEvent<'bagChanged'>): string {
  const { how, amount, wareName, count, cause } = event;
  const wares = say('so-many', { name: wareName, count: Math.abs(amount) });
  if (how !== 'given') return say(WARE_MOVED[how], { wares, wareName, count });
  const isPartys = event.team === 'party' || cause === null;
  const bag = isPartys ? say('the-bag') : say('bag-of', { team: nameOfKey(event.team) });
  return say(amount > 0 ? 'ware-gained' : 'ware-lost', { bag, wares });
}

function tellPassage({ text, title, speaker }: GameEvent<'story'>): string {
  const words = speaker ? say('story-spoken', { speaker, text }) : text;
  return title ? say('story-titled', { title, words }) : words;
}

const WHY_LOST = {
  UNKNOWN_ACTION: 'why-gone',
  ON_COOLDOWN: 'why-not-ready',
  NO_USES_LEFT: 'why-used-up',
  NOT_ENOUGH_MANA: 'why-no-mana',
  CANNOT_AFFORD: 'why-too-dear',
  FAULT: 'why-fault',
  CANNOT_FLEE: 'why-trapped',
  NO_TARGET: 'why-no-target',
  REQUIREMENT_NOT_MET: 'why-unsuited',
} as const;

function choiceLost(event: GameEvent<'choiceLost'>): string {
  const detail = withoutStop(event.detail ?? '');
  const isTheRules = event.reason === 'REQUIREMENT_NOT_MET' && detail !== '';
  // A stored game may hold reasons of a later release.
  const id = WHY_LOST[event.reason] ?? 'why-unsuited';
  return say('choice-lost', { ...event, why: isTheRules ? detail : say(id, { detail }) });
}

function grew({ name, stats, actionsGained }: GameEvent<'grew'>): string {
  const gains = formatList(stats.map((stat) => say('stat-grows', describeStatChange(stat))));
  const growth = say(stats.length > 0 ? 'member-grows-by' : 'member-grows', { name, stats: gains });
  if (actionsGained.length === 0) return growth;
  return `${growth} ${capitalise(say('actions-gained', { names: namesOf(actionsGained) }))}.`;
}

function conditionApplied(event: GameEvent<'conditionApplied'>): string {
  const lasting = event.turns === null ? '' : say('condition-lasting', { turns: event.turns });
  return say('condition-gained', { ...event, lasting });
}

function gameEnded({ winner, round, fled = [] }: GameEvent<'gameEnded'>): string {
  const verdict =
    winner === null
      ? say('fight-drawn', { round })
      : say(fled.length > 0 ? 'field-held' : 'fight-won', { team: nameOfKey(winner), round });
  return [...fled.map((team) => say('ended-fled', { team: nameOfKey(team) })), verdict].join(' ');
}

/** A message whose values are the event's own fields, or a function that picks one. */
type Narrator<Event> = MessageFor<Event> | ((event: Event) => string);

const NARRATORS: { readonly [Type in EventType]: Narrator<GameEvent<Type>> } = {
  joined,
  learned: 'member-learns',
  leveledUp: (event) => say('level-up', { ...event, vitals: vitalsOf(event) }),
  equipped: 'gear-equipped',
  roundStarted: 'round-started',
  turnStarted: 'turn-started',
  chose: 'choice-made',
  turnsOrdered: 'choices-made',
  choiceLost,
  acted,
  covered: 'action-covered',
  deflected: (event) => say(event.reflected ? 'action-reflected' : 'action-parried', event),
  interrupted: 'turn-interrupted',
  poolChanged,
  waited: 'turn-waited',
  turnSkipped: 'turn-skipped',
  missed: ({ character, name, cause }) =>
    cause.character === character
      ? say('action-failed', { name })
      : say('action-missed', { name, attacker: cause.characterName }),
  damaged,
  healed,
  healthPaid: 'health-paid',
  manaPaid: 'mana-paid',
  manaChanged,
  defeated: 'member-defeated',
  revived: 'member-revived',
  conditionApplied,
  conditionResisted: 'condition-resisted',
  conditionReduced: 'condition-reduced',
  conditionEnded: 'condition-ended',
  styleChanged: 'style-changed',
  statChanged: (event) =>
    say(event.show === 'hidden' ? 'stat-hidden' : 'stat-changed', {
      ...event,
      value: formatStat(event),
    }),
  vitalsChanged: (event) => say('vitals-changed', { ...event, vitals: vitalsOf(event) }),
  bagChanged,
  talentGained: 'talent-gained',
  classChanged: 'class-changed',
  arrived: 'member-arrives',
  benched: 'member-benched',
  replacing: 'member-replacing',
  swapped: (event) => say(event.cause ? 'member-swapped' : 'member-replaced', event),
  fled: 'member-fled',
  dismissed: 'member-dismissed',
  delayed: ({ name, amount }) =>
    say(amount > 0 ? 'turn-later' : 'turn-sooner', { name, amount: Math.abs(amount) }),
  said: ({ speaker, words }) => (speaker ? say('words-spoken', { speaker, words }) : words),
  arranged: ({ names }) => say('party-arranged', { names: formatList(names) }),
  story: tellPassage,
  shopLeft: 'shop-left',
  left: 'member-leaves',
  fightStarted: (event) => say(event.isRetry ? 'fight-retried' : 'fight-started', event),
  optionChosen: 'option-chosen',
  experienceGained: 'experience-gained',
  grew,
  gearFound: 'gear-found',
  unequipped: 'gear-unequipped',
  campaignEnded: (event) => say(event.won ? 'campaign-won' : 'campaign-lost', event),
  turnedBack: 'campaign-turned-back',
  conceded: ({ team }) => say('fight-conceded', { team: nameOfKey(team) }),
  gameEnded,
};

/** The events that a session or a server adds, which the engine does not know. */
const AROUND_A_GAME = new Map<string, MessageId>([
  ['undone', 'move-undone'],
  ['seatClaimed', 'seat-claimed'],
  ['rematchOffered', 'rematch-offered'],
  ['botsStopped', 'bots-stopped'],
  ['rulesUpdated', 'rules-updated'],
  ['timedOut', 'timed-out'],
]);

function narrateOther({
  type,
  team = '',
  fault,
}: {
  type: string;
  team?: string;
  fault?: Fault;
}): string {
  const id = AROUND_A_GAME.get(type);
  // A stored game may hold events of a later release.
  return id ? language().message(id, { team: nameOfKey(team), ...fault }) : `${titleOf(type)}.`;
}

/** One line of English. Names are as users gave them, so escape it for where it is shown. */
export function narrate<Type extends EventType>(event: GameEvent<Type>): string {
  const { type } = event as GameEvent;
  if (!Object.hasOwn(NARRATORS, type))
    return narrateOther({ ...(event as object), type: String(type) });
  const narrator = NARRATORS[type] as MessageId | ((event: GameEvent<Type>) => string);
  return typeof narrator === 'function' ? narrator(event) : language().message(narrator, event);
}

/** Why a hit was what it was: its base, each damage step that changed it, and the total. */
export function explainDamage({ base, steps, amount }: GameEvent<'damaged'>): string[] {
  const changes = steps.flatMap(({ name, amount: after }, i) => {
    const before = steps[i - 1]?.amount ?? base;
    if (formatNumber(after) === formatNumber(before)) return [];
    const values = { step: nameOfKey(name), change: Math.abs(after - before), after };
    return say(after > before ? 'damage-raised' : 'damage-lowered', values);
  });
  return [say('damage-base', { base }), ...changes, say('damage-total', { amount })];
}
