import type { CharacterView } from '@turnwright/game-core';
import { printable } from '@turnwright/game-core/internal/text';
import {
  describeChoice,
  describePosition,
  formatNumber,
  formatOutOf,
  formatSigned,
  isListed,
  nameOfKey,
  ownPools,
  say,
  sharedPools,
  SUMMARY_COLUMNS,
  verdictOf,
} from '@turnwright/protocols/internal/wording';
import type { Board } from '@turnwright/session';
import stringWidth from 'string-width';
import { table } from '../shared/tables.js';
import { conditionLabel, poolLabel } from './labels.js';
import type { Match } from './match.js';
import { clip, colours, fit, flow, rule, trail, type Paint } from './text.js';

const HEALTH_BAR = 10;
const MANA_BAR = 5;

/** A name may take more columns where the screen has room for them beside the bars. */
const widestName = (width: number): number => Math.max(16, Math.min(24, width - 50));

/** It is empty only at 0, and full only at the maximum. */
function bar(value: number, most: number, cells: number, paint: Paint): string {
  const share = Math.min(cells - 1, Math.max(1, Math.round((value / most) * cells)));
  const filled = value <= 0 ? 0 : value >= most ? cells : share;
  return paint('█'.repeat(filled)) + colours.dim('░'.repeat(cells - filled));
}

const healthOf = ({ health, maxHealth }: CharacterView): string => formatOutOf(health, maxHealth);

const manaOf = ({ mana, maxMana }: CharacterView): string =>
  maxMana ? formatOutOf(mana!, maxMana) : '';

function healthColour({ health, maxHealth }: CharacterView): Paint {
  if (health > maxHealth / 2) return colours.green;
  return health > maxHealth / 4 ? colours.yellow : colours.red;
}

export interface Highlights {
  readonly aimedAt?: string;
  /** An earlier view, to show how each character's health has moved since. */
  readonly before?: Board;
}

function drawChange({ id, health }: CharacterView, before: Board): string {
  const change = health - (before.characters.find((other) => other.id === id)?.health ?? health);
  const text = fit(change === 0 ? '' : formatSigned(change), 6);
  return change === 0 ? text : (change > 0 ? colours.green : colours.red)(text);
}

/** Its own pools, then its conditions. */
function notesOn(character: CharacterView, everyone: readonly CharacterView[]): string[] {
  if (!character.alive) return [say('terminal-defeated')];
  return [
    ...describePosition(character),
    ...ownPools(character).map(poolLabel),
    ...character.conditions.map((condition) => conditionLabel(condition, character, everyone)),
  ];
}

/** Lays out characters in columns as wide as these need. A row's `lead` goes before its notes. */
export function characterRows(
  { characters, turn }: Pick<Board, 'characters' | 'turn'>,
  width: number,
  { aimedAt, before }: Highlights = {},
): (character: CharacterView, lead?: readonly string[]) => string[] {
  const widest = (text: (character: CharacterView) => string): number =>
    Math.max(...characters.map((character) => stringWidth(text(character))));
  const nameWidth = widest(({ name }) => clip(name, widestName(width)));
  // From the maximum, so that the columns stay put as health falls.
  const healthWidth = Math.max(
    widest(healthOf),
    widest((c) => healthOf({ ...c, health: c.maxHealth })),
  );
  const manaWidth = Math.max(
    widest(manaOf),
    widest((c) => manaOf({ ...c, mana: c.maxMana })),
  );
  return (character, lead = []) => {
    const { id, name, alive, health, maxHealth, mana, maxMana } = character;
    const marker = id === aimedAt ? colours.red('»') : id === turn ? colours.cyan('▸') : ' ';
    const isIdle = !alive || character.position !== 'field';
    const paint =
      id === aimedAt ? colours.bold : isIdle ? colours.dim : id === turn ? colours.bold : String;
    const pool = maxMana ? bar(mana!, maxMana, MANA_BAR, colours.blue) : ' '.repeat(MANA_BAR);
    const vitals = [
      `${marker} ${paint(fit(name, nameWidth))}`,
      bar(health, maxHealth, HEALTH_BAR, healthColour(character)),
      healthOf(character).padStart(healthWidth),
      ...(before ? [drawChange(character, before)] : []),
      ...(manaWidth > 0 ? [pool, manaOf(character).padStart(manaWidth)] : []),
    ].join(' ');
    const notes = [...lead, ...notesOn(character, characters)];
    const tint = alive ? colours.magenta : colours.dim;
    const room = width - stringWidth(vitals) - 2;
    const fitting = notes.findLastIndex(
      (_, i) => stringWidth(printable(notes.slice(0, i + 1).join(', '))) <= room,
    );
    const beside = printable(notes.slice(0, fitting + 1).join(', '));
    return [
      beside ? `${vitals}  ${tint(beside)}` : vitals.trimEnd(),
      ...flow(notes.slice(fitting + 1), width - 4, ', ').map((line) => `    ${tint(line)}`),
    ];
  };
}

const nameIn = ({ characters }: Board, id: string): string =>
  characters.find((character) => character.id === id)?.name ?? id;

const teamOf = ({ characters }: Board, id: string | null): string =>
  characters.find((character) => character.id === id)?.team ?? '';

/** The player's own choice that waits to be played. */
function choiceOf(view: Board, id: string): string[] {
  return view.choices
    .filter(({ actor }) => actor === id)
    .map((choice) => `✓ ${describeChoice(choice, view.characters)}`);
}

/** In a line or two, so that six against six fit a small terminal. */
function drawBench(bench: readonly CharacterView[], width: number): string[] {
  const entries = bench.map(
    (one, i) =>
      `${i === 0 ? `${say('in-reserve')}: ` : ''}${clip(one.name, widestName(width))} ${healthOf(one)}`,
  );
  return flow(entries, width - 2, ', ').map((line) => `  ${colours.dim(line)}`);
}

/** Every team with what it shares, and its members' bars. Those on the field come first. */
export function drawBoard(
  view: Board,
  playersTeam: string,
  width: number,
  highlights: Highlights = {},
): string[] {
  const rowsOf = characterRows(view, width, highlights);
  return view.teams.flatMap((team) => {
    const isOwn = team === playersTeam;
    const name = nameOfKey(team);
    const members = view.characters.filter((character) => character.team === team);
    const pools = sharedPools(members).filter(({ value }) => isOwn || value > 0);
    const listed = members.filter((one) => isListed(one) || one.id === highlights.aimedAt);
    const bench = listed.filter(
      (one) => one.position === 'reserve' && one.id !== highlights.aimedAt,
    );
    return [
      rule(
        [isOwn ? say('terminal-own-team', { team: name }) : name, ...pools.map(poolLabel)].join(
          ' · ',
        ),
        width,
      ),
      ...listed
        .filter((one) => !bench.includes(one))
        .sort((a, b) => Number(a.position !== 'field') - Number(b.position !== 'field'))
        .flatMap((member) => rowsOf(member, choiceOf(view, member.id))),
      ...drawBench(bench, width),
    ];
  });
}

/** This round's order, with whoever is to act in brackets. If it is long, those who have acted go. */
export function drawOrder(view: Board, width: number): string {
  const { order, turn, chosen, choosesFirst, playingChoices } = view;
  const heading =
    choosesFirst && !playingChoices
      ? 'terminal-order-choosing'
      : view.onTimeline
        ? 'terminal-order-next'
        : 'terminal-order';
  if (view.replacing)
    return trail(say('terminal-order-choosing'), [`[${nameOfKey(teamOf(view, turn))}]`], 0, width);
  const now = order.indexOf(turn ?? '');
  const names = order.map((id, place) =>
    place === now ? `[${nameIn(view, id)}]` : nameIn(view, id) + (chosen.includes(id) ? ' ✓' : ''),
  );
  return trail(say(heading), names, now, width);
}

/** What each character did in the fight. */
export function drawSummary(match: Match, width: number): string[] {
  const headings = SUMMARY_COLUMNS.map(([, heading]) => say(heading));
  const room = Math.max(8, width - stringWidth(['', ...headings].join('  ')));
  const rows = match.session
    .summary()
    .map((row) => [
      clip(match.nameOf(row.id), Math.min(room, widestName(width))),
      ...SUMMARY_COLUMNS.map(([figure]) => formatNumber(row[figure])),
    ]);
  return table(['', ...headings], rows);
}

export const drawVerdict = ({ view, team }: Match): string =>
  printable(verdictOf(view.outcome!, [team]).sentence);
