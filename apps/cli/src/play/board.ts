import type { ActionView, CharacterView, ConditionView, GameView } from '@turnwright/game-core';
import { titleOf } from '@turnwright/game-core/internal/text';
import stringWidth from 'string-width';
import { table } from '../shared/tables.js';
import type { Match } from './match.js';
import { clip, colours, figure, fit, flow, rule, type Paint } from './text.js';

const WIDEST_NAME = 16;
const HEALTH_BAR = 10;
const MANA_BAR = 5;

/** It is empty only at 0, and full only at the maximum. */
function bar(value: number, most: number, cells: number, paint: Paint): string {
  const share = Math.min(cells - 1, Math.max(1, Math.round((value / most) * cells)));
  const filled = value <= 0 ? 0 : value >= most ? cells : share;
  return paint('█'.repeat(filled)) + colours.dim('░'.repeat(cells - filled));
}

const healthOf = ({ health, maxHealth }: CharacterView): string =>
  `${figure(health)}/${figure(maxHealth)}`;

const manaOf = ({ mana, maxMana }: CharacterView): string =>
  maxMana ? `${figure(mana!)}/${figure(maxMana)}` : '';

export function conditionLabel({ name, stacks, turns }: ConditionView): string {
  return name + (stacks > 1 ? ` ×${stacks}` : '') + (turns === null ? '' : ` (${turns})`);
}

/** What an action costs, and how many uses it has left. */
export function priceOf({ cost, usesLeft }: ActionView): string {
  const parts = [cost > 0 && `${figure(cost)} mana`, usesLeft !== null && `${usesLeft} left`];
  return parts.filter(Boolean).join(', ');
}

function healthColour({ health, maxHealth }: CharacterView): Paint {
  if (health > maxHealth / 2) return colours.green;
  return health > maxHealth / 4 ? colours.yellow : colours.red;
}

export interface Highlights {
  readonly aimedAt?: string;
  /** An earlier view, to show how each character's health has moved since. */
  readonly before?: GameView;
}

function drawChange({ id, health }: CharacterView, before: GameView): string {
  const change = health - (before.characters.find((other) => other.id === id)?.health ?? health);
  const text = fit(change === 0 ? '' : (change > 0 ? '+' : '-') + figure(Math.abs(change)), 5);
  return change === 0 ? text : (change > 0 ? colours.green : colours.red)(text);
}

/** Lays out characters in columns as wide as this fight needs. */
function characterRows(
  { characters, turn }: GameView,
  width: number,
  { aimedAt, before }: Highlights,
): (character: CharacterView) => string[] {
  const widest = (text: (character: CharacterView) => string): number =>
    Math.max(...characters.map((character) => stringWidth(text(character))));
  const nameWidth = widest(({ name }) => clip(name, WIDEST_NAME));
  // From the maximum, so that the columns stay put as health falls.
  const healthWidth = Math.max(
    widest(healthOf),
    widest((c) => healthOf({ ...c, health: c.maxHealth })),
  );
  const manaWidth = Math.max(
    widest(manaOf),
    widest((c) => manaOf({ ...c, mana: c.maxMana })),
  );
  return (character) => {
    const { id, name, alive, health, maxHealth, mana, maxMana, conditions } = character;
    const marker = id === aimedAt ? colours.red('»') : id === turn ? colours.cyan('▸') : ' ';
    const paint = !alive ? colours.dim : id === turn || id === aimedAt ? colours.bold : String;
    const pool = maxMana ? bar(mana!, maxMana, MANA_BAR, colours.blue) : ' '.repeat(MANA_BAR);
    const vitals = [
      `${marker} ${paint(fit(name, nameWidth))}`,
      bar(health, maxHealth, HEALTH_BAR, healthColour(character)),
      healthOf(character).padStart(healthWidth),
      ...(before ? [drawChange(character, before)] : []),
      ...(manaWidth > 0 ? [pool, manaOf(character).padStart(manaWidth)] : []),
    ].join(' ');
    const notes = alive ? conditions.map(conditionLabel) : ['Defeated'];
    const tint = alive ? colours.magenta : colours.dim;
    const [beside = '', ...more] = flow(notes, Math.max(1, width - stringWidth(vitals) - 2), ', ');
    if (more.length === 0) return [beside ? `${vitals}  ${tint(beside)}` : vitals.trimEnd()];
    return [vitals.trimEnd(), ...flow(notes, width - 4, ', ').map((line) => `    ${tint(line)}`)];
  };
}

/** Every team with its members' bars and conditions. */
export function drawBoard(
  { view, setup }: Match,
  width: number,
  highlights: Highlights = {},
): string[] {
  const rowsOf = characterRows(view, width, highlights);
  return view.teams.flatMap((team) => [
    rule(titleOf(team) + (team === setup.team ? ' (you)' : ''), width),
    ...view.characters.filter((character) => character.team === team).flatMap(rowsOf),
  ]);
}

/** This round's order, with whoever is to act in brackets. If it is long, those who have acted go. */
export function drawOrder(match: Match, width: number): string {
  const { order, turn } = match.view;
  const names = order.map((id) => (id === turn ? `[${match.nameOf(id)}]` : match.nameOf(id)));
  const whole = `Order: ${names.join(' › ')}`;
  const place = order.indexOf(turn ?? '');
  if (place <= 0 || stringWidth(whole) <= width) return clip(whole, width);
  return clip(`Order: … ${names.slice(place).join(' › ')}`, width);
}

/** What each character did in the fight. */
export function drawSummary(match: Match): string[] {
  const rows = match.session
    .summary()
    .map(({ id, dealt, taken, healed, felled }) => [
      clip(match.nameOf(id), WIDEST_NAME),
      ...[dealt, taken, healed, felled].map(figure),
    ]);
  return table(['', 'Dealt', 'Taken', 'Healed', 'Felled'], rows);
}

export function verdictOf({ view, setup }: Match): string {
  const winner = view.outcome!.winner;
  if (winner === null) return 'A draw.';
  return winner === setup.team ? 'You win!' : 'You lose.';
}
