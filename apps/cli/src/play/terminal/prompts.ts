import { type ActionView, type Move, type Param } from '@turnwright/game-core';
import { WAIT } from '@turnwright/game-core/internal/format';
import {
  capitalise,
  cooldownOf,
  costsOf,
  describeForecast,
  describeTurn,
  nameOfKey,
  namesOf,
  say,
  timingOf,
  whyClosed,
} from '@turnwright/protocols/internal/wording';
import { canChoose } from '@turnwright/session';
import { tidy } from '@turnwright/game-core/internal/text';
import { withNotes } from '../labels.js';
import type { Match } from '../match.js';
import { rangeOf, valueProblem } from '../params.js';
import { clip, colours, wrap, type Paint } from '../text.js';
import { columnsFor, Menu } from './menu.js';
import { screenSize } from './screen.js';

/** What the bottom of the screen shows. */
export interface Panel {
  readonly heading: string;
  body(width: number, mostRows: number): string[];
  readonly detail?: string;
  /** Those of every line of the menu. */
  readonly allDetails?: readonly string[];
  readonly warning?: string;
  readonly aimedAt?: string;
  /** On a timeline, the next turns as the move in hand would leave them. */
  readonly order?: readonly string[];
}

/** One step of choosing a move: the action, each of its params, then its target. */
export interface Prompt {
  panel(): Panel;
  press(key: string): void;
  /** The next step, the whole move, or null when what is selected will not do. */
  choose(): Prompt | Move | null;
}

export const notice = (heading: string, text = '', paint: Paint = String): Panel => ({
  heading,
  body: (width) => ['', ...wrap(text, width - 2).map((line) => `  ${paint(line)}`)],
});

function describeAction(action: ActionView): string {
  const notes = [...timingOf(action), ...(action.refusal ? [] : cooldownOf(action))];
  return [...notes.map((note) => `${capitalise(note)}.`), action.description ?? ''].join(' ');
}

function orderAfter(match: Match, move: Move): Panel['order'] {
  return match.view.onTimeline ? match.oddsOf(move)[0]?.order : undefined;
}

function forecast(match: Match, move: Move): string | undefined {
  const [odds] = match.oddsOf(move);
  return (odds && describeForecast(odds)) || undefined;
}

function targetPrompt(
  match: Match,
  action: ActionView,
  move: Move,
  heading = say('terminal-on-whom', action),
): Prompt {
  const legal = match.reachOf(move).targets.map((target) => ({ ...move, target }));
  const items = legal.map(({ target }) => ({ label: match.nameOf(target) }));
  const menu = new Menu(items, columnsFor(items, screenSize().width));
  return {
    panel: () => ({
      heading,
      body: (width, mostRows) => menu.draw(width, mostRows),
      detail: forecast(match, legal[menu.selected]!) ?? action.description ?? undefined,
      aimedAt: legal[menu.selected]!.target,
      order: orderAfter(match, legal[menu.selected]!),
    }),
    press: (key) => menu.press(key),
    choose: () => legal[menu.selected]!,
  };
}

function paramPrompt(match: Match, action: ActionView, move: Move, param: Param): Prompt {
  let text = String(param.default);
  let isTyping = false;
  const filled = (): Move => ({ ...move, params: { ...move.params, [param.key]: Number(text) } });
  const problem = (): string | undefined =>
    valueProblem(nameOfKey(param.key), text === '' ? text : Number(text), param) ??
    (param === action.params.at(-1) ? whyClosed(match.reachOf(filled())) : undefined);
  return {
    panel: () => ({
      heading: say('terminal-how-much', action),
      body: (width) => [colours.cyan(clip(`❯ ${nameOfKey(param.key)}: ‹ ${text} ›`, width))],
      detail: say('terminal-param-range', rangeOf(param)),
      warning: problem(),
    }),
    press(key) {
      const step = ['up', 'right'].includes(key) ? 1 : ['down', 'left'].includes(key) ? -1 : 0;
      const stepped = Math.max(param.min, Math.min(param.max, (Number(text) || 0) + step));
      if (step !== 0) text = String(tidy(stepped));
      else if (key === 'backspace') text = text.slice(0, -1);
      else if (/^[\d.-]$/.test(key)) text = (isTyping ? text : '') + key;
      isTyping = step === 0;
    },
    choose: () => (problem() ? null : nextStep(match, action, filled())),
  };
}

function nextStep(match: Match, action: ActionView, move: Move): Prompt | Move {
  const param = action.params[Object.keys(move.params ?? {}).length];
  if (param) return paramPrompt(match, action, move, param);
  // With nobody to aim at, playing the move says why.
  const isAimed = action.aimed && match.reachOf(move).targets.length > 0;
  return isAimed ? targetPrompt(match, action, move) : move;
}

/** A line of the menu of moves. */
interface Line {
  readonly id?: string;
  readonly label: string;
  readonly closed: boolean;
  readonly detail: string;
  readonly warning?: string;
  order?(): Panel['order'];
  choose(): Prompt | Move;
}

const lineOf = (match: Match, action: ActionView): Line => ({
  id: action.id,
  label: withNotes(action.name, costsOf(action, match.actor!)),
  closed: !canChoose(action),
  detail: describeAction(action),
  warning: whyClosed(action),
  order: () => orderAfter(match, { actor: action.actor, action: action.id }),
  choose: () => nextStep(match, action, { actor: action.actor, action: action.id }),
});

/** The cursor starts on `usual` if that is open, else on the first that is. */
function linePrompt(heading: string, lines: readonly Line[], usual?: string): Prompt {
  const open = lines.filter(({ closed }) => !closed);
  const first = open.find(({ id }) => id !== undefined && id === usual) ?? open[0] ?? lines[0]!;
  const menu = new Menu(lines, columnsFor(lines, screenSize().width), lines.indexOf(first));
  return {
    panel() {
      const { detail, warning, order } = lines[menu.selected]!;
      return {
        heading,
        body: (width, mostRows) => menu.draw(width, mostRows),
        detail,
        warning,
        order: order?.(),
      };
    },
    press: (key) => menu.press(key),
    choose: () => (lines[menu.selected]!.closed ? null : lines[menu.selected]!.choose()),
  };
}

export function actionPrompt(match: Match, usual: string | undefined): Prompt {
  const { actions, replacing } = match.view;
  const { id: actor, name } = match.actor!;
  const heading = describeTurn(name, match.view);
  if (replacing)
    return targetPrompt(match, actions[0]!, { actor, action: actions[0]!.id }, heading);
  const items = actions.filter(({ carried }) => carried !== null);
  const bag: Line = {
    label: say('terminal-items'),
    closed: false,
    detail: `${namesOf(items)}.`,
    choose: () =>
      linePrompt(
        say('terminal-which-item'),
        items.map((item) => lineOf(match, item)),
      ),
  };
  const lines = [
    ...actions.filter(({ carried }) => carried === null).map((action) => lineOf(match, action)),
    ...(items.length > 0 ? [bag] : []),
    {
      id: WAIT,
      label: say('terminal-wait'),
      closed: false,
      detail: say('terminal-wait-detail'),
      choose: (): Move => ({ actor, action: WAIT }),
    },
  ];
  return linePrompt(heading, lines, usual);
}
