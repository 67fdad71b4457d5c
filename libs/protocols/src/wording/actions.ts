import type { ActionView, CharacterView, ChoiceView, GameView, Price } from '@turnwright/game-core';
import { capitalise, formatList, formatSigned } from './format.js';
import { say } from './language.js';

/** What something spends. Empty for what is free. */
export function formatPrice(price: readonly Pick<Price, 'name' | 'amount'>[]): string {
  const paid = price.filter(({ amount }) => amount > 0);
  return formatList(paid.map((one) => say(one.amount === 1 ? 'price-one' : 'price-several', one)));
}

/** What an action takes from its user, and how many uses it has left. */
export function costsOf(
  { cost, spends, usesLeft, carried }: Pick<ActionView, 'cost' | 'spends' | 'usesLeft' | 'carried'>,
  { mana }: Pick<CharacterView, 'mana'>,
): string[] {
  return [
    cost > 0 ? say(mana === null ? 'amount-health' : 'amount-mana', { amount: cost }) : '',
    formatPrice(spends),
    usesLeft === null ? '' : say('uses-left', { usesLeft }),
    carried === null ? '' : say('ware-carried', { carried }),
  ].filter(Boolean);
}

/** How an action differs from most in when it is played. */
export function timingOf({ endsTurn, priority, time }: ActionView): string[] {
  if (time === null) return [say('time-by-chance')];
  if (time !== 1) return [say(time < 1 ? 'time-quick' : 'time-slow', { time })];
  const notes = endsTurn ? [] : [say('keeps-turn')];
  if (priority === null) return [...notes, say('acts-by-chance')];
  if (priority === 0) return notes;
  return [
    ...notes,
    say(priority > 0 ? 'acts-early' : 'acts-late', { priority: formatSigned(priority) }),
  ];
}

export function cooldownOf({ cooldown, cooldownLeft }: ActionView): string[] {
  if (cooldownLeft > 0) return [say('ready-in', { turns: cooldownLeft })];
  return cooldown ? [say('cools-down', { turns: cooldown })] : [];
}

/** Why an action or an option is closed, if it is. */
export const whyClosed = ({ refusal }: Pick<ActionView, 'refusal'>): string | undefined =>
  refusal ? capitalise(refusal.message) : undefined;

/** The heading over a character's actions. */
export function describeTurn(
  name: string,
  { choosesFirst, replacing }: Partial<Pick<GameView, 'choosesFirst' | 'replacing'>> = {},
): string {
  return say(replacing ? 'member-replacing' : choosesFirst ? 'choice-of' : 'turn-of', { name });
}

/** A move that waits to be played. */
export function describeChoice(
  { actor, actionName, target }: ChoiceView,
  characters: GameView['characters'],
): string {
  const targetName = characters.find(({ id }) => id === target && id !== actor)?.name;
  return targetName === undefined ? actionName : say('choice-aimed', { actionName, targetName });
}
