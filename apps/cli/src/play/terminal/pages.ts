import { stripVTControlCharacters } from 'node:util';
import type { CampaignView, GameEvent } from '@turnwright/game-core';
import { say, worthTelling } from '@turnwright/protocols/internal/wording';
import type { Board } from '@turnwright/session';
import { drawBoard, drawOrder } from '../board.js';
import type { Match } from '../match.js';
import { narrateEvents } from '../narration.js';
import { drawParty, drawRoad } from '../road/road-text.js';
import { clip, colours, fit, rule, widthOf, wrap } from '../text.js';
import type { GameChoice } from '../ui.js';
import { windowOn, type Menu } from './menu.js';
import type { Panel } from './prompts.js';
import type { Page, Size } from './screen.js';

const FEWEST_MENU_ROWS = 4;
const MOST_MENU_ROWS = 6;
const DETAIL_ROWS = 2;
const FEWEST_ROAD_DETAIL_ROWS = 3;
const MOST_ROAD_DETAIL_ROWS = 6;
const FEWEST_LOG_ROWS = 3;
/** The title, the order, the panel's heading and the keys. */
const FRAME_ROWS = 4;

export const hint = (keys: string, width: number): string => colours.dim(clip(keys, width));

/** Exactly this many rows, so that what follows never jumps. */
export const padded = (rows: readonly string[], count: number): string[] =>
  Array.from({ length: count }, (_, i) => rows[i] ?? '');

function drawPanel(
  { heading, body, detail = '', warning = '' }: Panel,
  width: number,
  mostRows: number,
  detailRows = DETAIL_ROWS,
): string[] {
  const menu = body(width, mostRows);
  const notes = [...wrap(warning, width).map(colours.yellow), ...wrap(detail, width)];
  if (notes.length > detailRows)
    notes[detailRows - 1] = clip(`${stripVTControlCharacters(notes[detailRows - 1]!)} …`, width);
  return [
    rule(heading, width),
    ...padded(menu, Math.max(FEWEST_MENU_ROWS, menu.length)),
    ...padded(notes, detailRows),
  ];
}

/** A fight as it stands, or stood part of the way through a round. */
export interface Moment {
  readonly view: Board;
  readonly events: readonly GameEvent[];
}

/** The end of the story, dimmed before the event at `fresh`. */
function drawLog({ events, view }: Moment, fresh: number, width: number, rows: number): string[] {
  // No paragraph has so many events that these would not fill the rows.
  const first = Math.max(0, events.length - rows * 12);
  const tell = (from: number, to?: number): string[] =>
    narrateEvents(
      worthTelling(events.slice(from, to), 'news').filter(({ type }) => type !== 'roundStarted'),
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
  readonly view: Board;
}

export function battlePage(
  match: Match,
  since: LastMove,
  panel: Panel,
  keys: string,
  moment: Moment = { view: match.view, events: match.fightEvents },
): Page {
  const { view } = moment;
  return ({ width, height }) => {
    const whole = drawBoard(view, match.team, width, {
      aimedAt: panel.aimedAt,
      before: since.view,
    });
    // A long menu may take rows from the log, but not from the board.
    const spare = height - whole.length - FEWEST_LOG_ROWS - DETAIL_ROWS - FRAME_ROWS;
    const menuRows = Math.max(FEWEST_MENU_ROWS, Math.min(MOST_MENU_ROWS, spare));
    const bottom = [...drawPanel(panel, width, menuRows), hint(keys, width)];
    const room = height - bottom.length - 2;
    const mark = panel.aimedAt ? '»' : '▸';
    const focus = whole.findIndex((row) => stripVTControlCharacters(row).startsWith(mark));
    const board = windowOn(whole, focus, Math.max(1, room - FEWEST_LOG_ROWS));
    const logRows = Math.max(1, room - board.length);
    const round = ` ${clip(say('round-number', { round: view.round }), width - 4)}`;
    return [
      colours.bold(fit(view.encounter?.name ?? match.title, width - widthOf([round]))) + round,
      ...board,
      rule(
        view.outcome
          ? say('terminal-the-end')
          : drawOrder({ ...view, order: panel.order ?? view.order }, width - 6),
        width,
      ),
      ...drawLog(moment, since.events, width, logRows),
      ...bottom,
    ].slice(-height);
  };
}

/** The rows that a road page leaves for the story, between the party and the panel. */
export function storyRows(view: CampaignView, panel: Panel, { width, height }: Size): number {
  const taken = drawParty(view, width).length + drawRoadPanel(panel, width).length;
  // The title, the road and the keys.
  return Math.max(1, height - taken - 3);
}

/** It has room for the longest detail of its menu, so that it stays in place as the cursor moves. */
function drawRoadPanel(panel: Panel, width: number): string[] {
  const rows = (panel.allDetails ?? []).reduce(
    (most, detail) => Math.max(most, wrap(detail, width).length),
    FEWEST_ROAD_DETAIL_ROWS,
  );
  return drawPanel(panel, width, MOST_MENU_ROWS, Math.min(rows, MOST_ROAD_DETAIL_ROWS));
}

/** Between fights: the party, the road, the end of the story, and a menu. */
export function roadPage(
  view: CampaignView,
  story: (width: number) => string[],
  panel: Panel,
  keys: string,
): Page {
  return (size) => {
    const { width, height } = size;
    const rows = storyRows(view, panel, size);
    return [
      colours.bold(clip(view.campaign.name, width)),
      ...drawParty(view, width),
      rule(drawRoad(view, width - 6), width),
      ...padded(story(width).slice(-rows), rows),
      ...drawRoadPanel(panel, width),
      hint(keys, width),
    ].slice(-height);
  };
}

export function encounterPage(
  title: string,
  menu: Menu,
  { name, description, roster }: GameChoice,
): Page {
  return ({ width, height }) => {
    const rows = [
      colours.bold(clip(title, width)),
      '',
      ...menu.draw(width, Math.max(3, height - 12)),
      '',
      rule(name, width),
      ...[description ?? '', ...roster].flatMap((text) => wrap(text, width, '  ')),
    ];
    return [...padded(rows, height - 1), hint(say('terminal-keys-games'), width)];
  };
}
