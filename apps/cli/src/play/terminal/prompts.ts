import { type ActionView, type Move, type Param } from '@turnwright/game-core';
import { WAIT } from '@turnwright/game-core/internal/format';
import { numberProblem, titleOf } from '@turnwright/game-core/internal/text';
import {
  capitalise,
  cooldownOf,
  costsOf,
  describeForecast,
  describeTurn,
  namesOf,
  timingOf,
  whyClosed,
} from '@turnwright/protocols/internal/wording';
import { canChoose } from '@turnwright/session';
import stringWidth from 'string-width';
import { withNotes } from '../labels.js';
import type { Match } from '../match.js';
import { clip, colours } from '../text.js';
import { Menu } from './menu.js';

/** What the bottom of the screen shows. */
export interface Panel {
  readonly heading: string;
  body(width: number, mostRows: number): string[];
  readonly detail?: string;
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

const COLUMNS = 3;
/** The longest label that a third of the screen holds. */
const NARROW_LABEL = 23;

export const notice = (heading: string, line = ''): Panel => ({ heading, body: () => ['', line] });

function describeAction(action: ActionView): string {
  const notes = [...timingOf(action), ...(action.refusal ? [] : cooldownOf(action))];
  return [...notes.map((note) => `${capitalise(note)}.`), action.description ?? ''].join(' ');
}

function orderAfter({ session, view }: Match, move: Move): Panel['order'] {
  return view.onTimeline ? session.forecast(move).odds[0]?.order : undefined;
}

function forecast({ session }: Match, move: Move): string | undefined {
  const [odds] = session.forecast(move).odds;
  return (odds && describeForecast(odds)) || undefined;
}

function targetPrompt(
  match: Match,
  action: ActionView,
  move: Move,
  heading = `${action.name}: on whom?`,
): Prompt {
  const legal = match.session.reachOf(move).targets.map((target) => ({ ...move, target }));
  const menu = new Menu(
    legal.map(({ target }) => ({ label: match.nameOf(target) })),
    COLUMNS,
  );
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
    numberProblem(titleOf(param.key), text === '' ? text : Number(text), param) ??
    (param === action.params.at(-1) ? whyClosed(match.session.reachOf(filled())) : undefined);
  return {
    panel: () => ({
      heading: `${action.name}: how much?`,
      body: (width) => [colours.cyan(clip(`❯ ${titleOf(param.key)}: ‹ ${text} ›`, width))],
      detail: `From ${param.min} to ${param.max}. Use the arrows, or type a number.`,
      warning: problem(),
    }),
    press(key) {
      const step = ['up', 'right'].includes(key) ? 1 : ['down', 'left'].includes(key) ? -1 : 0;
      const stepped = Math.max(param.min, Math.min(param.max, (Number(text) || 0) + step));
      if (step !== 0) text = String(Number(stepped.toPrecision(12)));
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
  const isAimed = action.aimed && match.session.reachOf(move).targets.length > 0;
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
  const columns = lines.some(({ label }) => stringWidth(label) > NARROW_LABEL) ? 2 : COLUMNS;
  const menu = new Menu(lines, columns, lines.indexOf(first));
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
    label: 'Items',
    closed: false,
    detail: `${namesOf(items)}.`,
    choose: () =>
      linePrompt(
        'Which item?',
        items.map((item) => lineOf(match, item)),
      ),
  };
  const lines = [
    ...actions.filter(({ carried }) => carried === null).map((action) => lineOf(match, action)),
    ...(items.length > 0 ? [bag] : []),
    {
      id: WAIT,
      label: 'Wait',
      closed: false,
      detail: 'Do nothing more this turn.',
      choose: (): Move => ({ actor, action: WAIT }),
    },
  ];
  return linePrompt(heading, lines, usual);
}
