import type { Cause, EventType, GameEvent } from '@turnwright/game-core';
import { titleOf } from '@turnwright/game-core/internal/text';
import { amountOf, condition, count, figure } from './words.js';

const outOf = (value: number, most: number, what: string): string =>
  `${figure(value)}/${figure(most)} ${what}`;

const healthOf = (event: { health: number; maxHealth: number }): string =>
  outOf(event.health, event.maxHealth, 'health');

function vitalsOf(event: GameEvent<'leveledUp' | 'vitalsChanged'>): string {
  const { mana, maxMana } = event;
  const pool = mana === null || !maxMana ? '' : ` and ${outOf(mana, maxMana, 'mana')}`;
  return healthOf(event) + pool;
}

/** Names what lies behind a change, unless that is the action just told or the character's own nature. */
function from({ cause, character }: { cause: Cause; character: string }): string {
  if (cause.kind === 'action') return '';
  if (cause.kind === 'class')
    return cause.character === character ? '' : ` from ${cause.characterName}`;
  if (cause.character !== character) return ` from ${cause.characterName} (${cause.name})`;
  return ` from ${cause.kind === 'condition' ? condition(cause.name) : cause.name}`;
}

function joined({ name, className, level, team, cause }: GameEvent<'joined'>): string {
  if (cause) return `${cause.characterName} summons ${name} (level ${level}).`;
  const who = name.includes(className) ? name : `${name} the ${className}`;
  return `${who} (level ${level}) joins ${team === null ? 'the game' : team === 'party' ? 'the party' : titleOf(team)}.`;
}

function acted(event: GameEvent<'acted'>): string {
  const { name, character, action, actionName, target, targetName } = event;
  if (target === null || target === character) return `${name} uses ${actionName}.`;
  if (action === 'attack' && actionName === 'Attack') return `${name} attacks ${targetName}.`;
  return `${name} uses ${actionName} on ${targetName}.`;
}

function damaged(event: GameEvent<'damaged'>): string {
  const { name, amount, critical } = event;
  if (amount === 0) return `${name} takes no damage${from(event)}.`;
  const hit = `${name} takes ${figure(amount)} damage${from(event)} (${healthOf(event)}).`;
  return critical ? `A critical hit! ${hit}` : hit;
}

function healed(event: GameEvent<'healed'>): string {
  const { name, amount, health, maxHealth } = event;
  if (amount > 0)
    return `${name} recovers ${figure(amount)} health${from(event)} (${healthOf(event)}).`;
  return health === maxHealth ? `${name} is already unhurt.` : `${name} recovers nothing.`;
}

function manaChanged(event: GameEvent<'manaChanged'>): string {
  const { name, amount, mana, maxMana } = event;
  const change = `${amount < 0 ? 'loses' : 'regains'} ${figure(Math.abs(amount))} mana`;
  return `${name} ${change}${from(event)} (${outOf(mana, maxMana, 'mana')}).`;
}

function poolChanged(event: GameEvent<'poolChanged'>): string {
  const { name, character, poolName, shared, amount, value, max, paid, cause } = event;
  const owner = shared && !paid ? `${name}'s team` : name;
  if (amount === 0) return `${owner} now has ${poolName} at ${figure(value)}/${figure(max)}.`;
  const change = `${paid ? 'spends' : amount < 0 ? 'loses' : 'gains'} ${amountOf(Math.abs(amount), poolName)}`;
  const why = cause ? from({ cause, character }) : '';
  return `${owner} ${change}${why} (${figure(value)}/${figure(max)}${paid ? ' left' : ''}).`;
}

function choiceLost({ name, actionName, reason, detail }: GameEvent<'choiceLost'>): string {
  const why = {
    UNKNOWN_ACTION: 'it is gone',
    ON_COOLDOWN: 'it is not ready',
    NO_USES_LEFT: 'it has no uses left',
    NOT_ENOUGH_MANA: 'not enough mana',
    CANNOT_AFFORD: `not enough ${detail}`,
    FAULT: `the rules fail at ${detail?.replace(/\.$/, '')}`,
    NO_TARGET: 'no target is left',
    REQUIREMENT_NOT_MET: detail?.replace(/\.$/, '') ?? 'it no longer suits any target',
  }[reason];
  return `${name} cannot use ${actionName}: ${why}.`;
}

const shown = (value: number, show?: string): string =>
  show === 'percent' ? `${figure(value * 100)}%` : figure(value);

function statChanged({ name, statName, value, show }: GameEvent<'statChanged'>): string {
  if (show === 'hidden') return `Something changes in ${name}.`;
  return `${name} now has ${statName} at ${shown(value, show)}.`;
}

function grew({ name, stats, actionsGained }: GameEvent<'grew'>): string {
  const gains = stats.map(
    ({ name: stat, show, before, after }) =>
      `${stat} ${shown(before, show)} to ${shown(after, show)}`,
  );
  const learned =
    actionsGained.length > 0
      ? ` New: ${actionsGained.map((action) => action.name).join(', ')}.`
      : '';
  return `${name} grows${gains.length > 0 ? `: ${gains.join(', ')}` : ''}.${learned}`;
}

function conditionApplied(event: GameEvent<'conditionApplied'>): string {
  const { name, conditionName, stacks, turns } = event;
  const piled = stacks > 1 ? ` (${count(stacks, 'stack')})` : '';
  const lasting = turns === null ? '' : ` for ${count(turns, 'turn')}`;
  return `${name} gains ${condition(conditionName)}${piled}${lasting}.`;
}

const NARRATORS: { readonly [Type in EventType]: (event: GameEvent<Type>) => string } = {
  joined,
  learned: ({ name, actionName }) => `${name} learns ${actionName}.`,
  leveledUp: (event) => `${event.name} reaches level ${event.level}, with ${vitalsOf(event)}!`,
  equipped: ({ name, gearName }) => `${name} equips ${gearName}.`,
  roundStarted: ({ round }) => `Round ${round} begins.`,
  turnStarted: ({ name }) => `It is ${name}'s turn.`,
  chose: ({ name }) => `${name} has chosen.`,
  turnsOrdered: () => 'All have chosen.',
  choiceLost,
  acted,
  covered: ({ name, targetName }) => `${name} steps in front of ${targetName}!`,
  poolChanged,
  waited: ({ name }) => `${name} waits.`,
  turnSkipped: ({ name, conditionName }) =>
    `${name} loses the turn to ${condition(conditionName)}.`,
  missed: ({ name, cause }) => `${cause.characterName} misses ${name}.`,
  damaged,
  healed,
  healthPaid: (event) =>
    `${event.name} has no mana, and pays ${figure(event.amount)} health instead (${healthOf(event)}).`,
  manaPaid: ({ name, amount, mana, maxMana }) =>
    `${name} spends ${figure(amount)} mana (${outOf(mana, maxMana, 'left')}).`,
  manaChanged,
  defeated: ({ name }) => `${name} is defeated!`,
  revived: (event) => `${event.name} rises again (${healthOf(event)})!`,
  conditionApplied,
  conditionResisted: ({ name, conditionName }) => `${name} resists ${condition(conditionName)}.`,
  conditionReduced: ({ name, conditionName, stacks }) =>
    `${name} is down to ${count(stacks, 'stack')} of ${condition(conditionName)}.`,
  conditionEnded: ({ name, conditionName }) => `${name} loses ${condition(conditionName)}.`,
  styleChanged: ({ name, styleName }) => `${name} switches to the ${styleName} style.`,
  statChanged,
  vitalsChanged: (event) => `${event.name} now has ${vitalsOf(event)}.`,
  story: ({ text }) => text,
  fightStarted: ({ encounterName, isRetry }) => `${encounterName}${isRetry ? ', once more' : ''}.`,
  optionChosen: ({ optionName }) => `You choose: ${optionName}.`,
  experienceGained: ({ name, amount }) => `${name} gains ${figure(amount)} experience.`,
  grew,
  gearFound: ({ gearName }) => `The bag gains: ${gearName}.`,
  unequipped: ({ name, gearName }) => `${name} puts away ${gearName}.`,
  campaignEnded: ({ won, retries }) =>
    won
      ? `The campaign is won, with ${retries === 0 ? 'no' : retries} ${retries === 1 ? 'retry' : 'retries'}!`
      : 'The campaign is lost.',
  turnedBack: () => 'The party is back at its last stop, and all since then is undone.',
  conceded: ({ team }) => `The team ${titleOf(team)} concedes.`,
  gameEnded: ({ winner, round }) =>
    winner === null
      ? `The fight ends in a draw after ${count(round, 'round')}.`
      : `Victory for ${titleOf(winner)} in round ${round}!`,
};

/** One line of English. Names are as users gave them, so escape it for where it is shown. */
export function narrate<Type extends EventType>(event: GameEvent<Type>): string {
  const { type } = event as GameEvent;
  // A stored game may hold events of a later release.
  if (!Object.hasOwn(NARRATORS, type)) return `${titleOf(String(type))}.`;
  return NARRATORS[type as Type](event);
}
