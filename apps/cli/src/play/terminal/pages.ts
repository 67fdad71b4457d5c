import { stripVTControlCharacters } from 'node:util';
import type { CharacterView, EncounterInfo, GameView, Label } from '@turnwright/game-core';
import { titleOf } from '@turnwright/game-core/internal/text';
import { conditionLabel, drawBoard, drawOrder } from '../board.js';
import type { Match } from '../match.js';
import { narrateEvents } from '../narration.js';
import { clip, colours, figure, fit, rule, wrap } from '../text.js';
import { windowOn, type Menu } from './menu.js';
import type { Panel } from './prompts.js';
import type { Page } from './screen.js';

const FEWEST_MENU_ROWS = 4;
const MOST_MENU_ROWS = 6;
const DETAIL_ROWS = 2;
const FEWEST_LOG_ROWS = 3;
/** The title, the order, the panel's heading and the keys. */
const FRAME_ROWS = 4;

export const hint = (keys: string, width: number): string => colours.dim(clip(keys, width));

/** Exactly this many rows, so that what follows never jumps. */
const padded = (rows: readonly string[], count: number): string[] =>
  Array.from({ length: count }, (_, i) => rows[i] ?? '');

function drawPanel(
  { heading, body, detail = '', warning = '' }: Panel,
  width: number,
  mostRows: number,
): string[] {
  const menu = body(width, mostRows);
  const notes = [...wrap(warning, width).map(colours.yellow), ...wrap(detail, width)];
  return [
    rule(heading, width),
    ...padded(menu, Math.max(FEWEST_MENU_ROWS, menu.length)),
    ...padded(notes, DETAIL_ROWS),
  ];
}

/** The end of the story, dimmed before the event at `fresh`. */
function drawLog({ session, view }: Match, fresh: number, width: number, rows: number): string[] {
  const { events } = session;
  // No paragraph has so many events that these would not fill the rows.
  const first = Math.max(0, events.length - rows * 12);
  const tell = (from: number, to?: number): string[] =>
    narrateEvents(
      events.slice(from, to).filter(({ type }) => type !== 'joined' && type !== 'roundStarted'),
      { width },
    );
  const old = tell(first, fresh).map(colours.dim);
  const story = [...old, ...tell(Math.max(first, fresh))];
  // Until someone moves, what the fight is about matters more than how it was set up.
  const hasBegun = events.some(({ type }) => type === 'acted' || type === 'waited');
  const goal = first === 0 ? wrap(view.encounter?.description ?? '', width) : [];
  const all = [...goal, ...story];
  return padded(hasBegun || goal.length === 0 ? all.slice(-rows) : all, rows);
}

/** Where the game stood when the player last moved. */
export interface LastMove {
  readonly events: number;
  readonly view: GameView;
}

export function battlePage(match: Match, since: LastMove, panel: Panel, keys: string): Page {
  return ({ width, height }) => {
    const whole = drawBoard(match, width, { aimedAt: panel.aimedAt, before: since.view });
    // A long menu may take rows from the log, but not from the board.
    const spare = height - whole.length - FEWEST_LOG_ROWS - DETAIL_ROWS - FRAME_ROWS;
    const menuRows = Math.max(FEWEST_MENU_ROWS, Math.min(MOST_MENU_ROWS, spare));
    const bottom = [...drawPanel(panel, width, menuRows), hint(keys, width)];
    const room = height - bottom.length - 2;
    const mark = panel.aimedAt ? '»' : '▸';
    const focus = whole.findIndex((row) => stripVTControlCharacters(row).startsWith(mark));
    const board = windowOn(whole, focus, Math.max(1, room - FEWEST_LOG_ROWS));
    const logRows = Math.max(1, room - board.length);
    const round = ` Round ${match.view.round}`;
    return [
      colours.bold(fit(match.title, width - round.length)) + round,
      ...board,
      rule(match.view.outcome ? 'The end' : drawOrder(match, width - 6), width),
      ...drawLog(match, since.events, width, logRows),
      ...bottom,
    ].slice(-height);
  };
}

function describeCharacter(character: CharacterView, width: number): string[] {
  const { name, className, level, stats, style, gear, conditions } = character;
  const entry = (label: string, { description }: Label): string =>
    description ? `${label}: ${description}` : label;
  const paragraphs = [
    stats.map((stat) => `${stat.name} ${Number(stat.value.toFixed(2))}`).join(', '),
    ...(style ? [entry(`${style.name} style`, style)] : []),
    ...gear.map((piece) => entry(piece.name, piece)),
    ...conditions.map((condition) => entry(conditionLabel(condition), condition)),
  ];
  return [
    rule(`${name}, level ${level} ${className}, ${figure(character.health)} health`, width),
    ...paragraphs.flatMap((text) => wrap(text, width, '  ')),
  ];
}

export function infoPage({ view, setup }: Match, width: number): string[] {
  return [
    ...wrap(`${view.encounter?.description ?? ''} Seed ${setup.seed}.`, width),
    ...view.characters.flatMap((character) => describeCharacter(character, width)),
  ];
}

export function encounterPage(
  title: string,
  menu: Menu,
  { name, description, teams }: EncounterInfo,
): Page {
  return ({ width, height }) => {
    const roster = teams.map(({ key, members }) => {
      const names = members.map((member) => `${member.name} (level ${member.level})`);
      return `${titleOf(key)}: ${names.join(', ')}`;
    });
    const rows = [
      colours.bold(clip(`${title}: choose an encounter`, width)),
      '',
      ...menu.draw(width, Math.max(3, height - 12)),
      '',
      rule(name, width),
      ...[description ?? '', ...roster].flatMap((text) => wrap(text, width, '  ')),
    ];
    return [...padded(rows, height - 1), hint('↑↓ choose · enter play · q quit', width)];
  };
}
