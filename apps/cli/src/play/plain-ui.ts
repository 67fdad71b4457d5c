import { createInterface } from 'node:readline';
import { legalActions } from '@turnwright/game-core';
import { printable } from '@turnwright/game-core/internal/text';
import { costsOf, say, timingOf } from '@turnwright/protocols/internal/wording';
import { withoutUndone } from '@turnwright/session';
import { fightOf } from '@turnwright/session/internal/hosts';
import { printLines, say as writeMessage } from '../shared/output.js';
import { drawBoard, drawOrder, drawSummary, drawVerdict } from './board.js';
import { describeEveryone } from './info.js';
import { withNotes } from './labels.js';
import type { Entry, RoadMenu } from './road/entries.js';
import { roadMenu } from './road/road-menu.js';
import { drawParty, drawRoad, storyBefore } from './road/road-text.js';
import type { GameChoice, Ui } from './ui.js';
import type { Match } from './match.js';
import { printEvents } from './narration.js';
import { paramWord } from './params.js';
import { flow, WIDTH, wrap } from './text.js';
import { readMove } from './typed-move.js';
import { findByWord, isCommand, mistyped } from './words.js';

/** Every legal move under its number, and every other action with its reason. */
function listMoves(match: Match): string[] {
  const moves = legalActions(match.ruleset, fightOf(match.session.state));
  const rows = match.view.actions.map((action) => {
    const params = action.params.map((param) => `${paramWord(param)}=${param.default}`);
    const label = withNotes(action.name, [
      ...costsOf(action, match.actor!),
      ...timingOf(action),
      ...params,
    ]);
    if (action.refusal) return wrap(`[-] ${label}: ${action.refusal.message}`, WIDTH - 2, '    ');
    const own = moves.flatMap(({ action: id, target }, i) =>
      id === action.id ? [`[${i + 1}] ${label}${target ? ` → ${match.nameOf(target)}` : ''}`] : [],
    );
    return flow(own, WIDTH - 2, '  ');
  });
  const wait = match.view.replacing
    ? []
    : wrap(`[${moves.length}] ${say('terminal-wait')}`, WIDTH - 2);
  return [...rows.flat(), ...wait].map((line) => `  ${line}`);
}

/** Carries out a typed line, or says why not. An action that the rules call `undo` comes first. */
function obey(match: Match, line: string): string | null {
  const move = readMove(match, line);
  if (typeof move !== 'string') return match.play({ ...move, type: 'act' });
  if (!isCommand(line, 'terminal-word-undo')) return move;
  return match.session.undo() ? null : say('terminal-nothing-to-undo');
}

function listEntries({ heading, entries }: RoadMenu, isInner: boolean): string[] {
  const rows = entries.flatMap(({ label, detail, refusal }, i) => {
    const text = [`[${refusal ? '-' : i + 1}] ${label}`, refusal ?? detail]
      .filter(Boolean)
      .join(' — ');
    return wrap(text, WIDTH - 2, '    ').map((line) => `  ${line}`);
  });
  const request = say(isInner ? 'terminal-give-inner-entry' : 'terminal-give-entry');
  return [...wrap(heading), ...rows, ...wrap(request)];
}

/** The entry with this number or name, or why there is none to take. */
function readEntry({ entries }: RoadMenu, line: string): Entry | string {
  const named = entries.map((entry) => ({ ...entry, id: entry.name }));
  const entry = /^\d+$/.test(line) ? entries[Number(line) - 1] : findByWord(named, line);
  const names = entries.map(({ name }) => name);
  return entry ? (entry.refusal ?? entry) : mistyped('terminal-unknown-choice', line, names);
}

/** Ask last, since a game may have an option or an action that is called as the language's word is. */
const wantsToQuit = (line: string): boolean => isCommand(line, 'terminal-word-quit');

/** For a pipe, a program or a screen reader: text out, and one choice on each line in. */
export class PlainUi implements Ui {
  private readonly input = createInterface({ input: process.stdin, crlfDelay: Infinity });
  private readonly lines = this.input[Symbol.asyncIterator]();
  private lineNumber = 0;
  /** How much of the session's history has been printed. */
  private told = 0;

  async chooseGame(question: string, choices: readonly GameChoice[]): Promise<GameChoice | null> {
    printLines([
      ...wrap(`${question}.`),
      ...choices.flatMap(({ id, name, difficulty }, i) =>
        wrap(`[${i + 1}] ${id}: ${withNotes(name, difficulty ? [difficulty] : [])}`),
      ),
    ]);
    const ids = choices.map(({ id }) => id);
    for (let line; (line = await this.read()) !== null;) {
      const choice = findByWord(choices, line) ?? choices[Number(line) - 1];
      if (choice) return choice;
      if (wantsToQuit(line)) break;
      this.complain(mistyped('terminal-unknown-encounter', line, ids));
    }
    return null;
  }

  async play(match: Match, isResumed: boolean): Promise<void> {
    const { session, title, setup } = match;
    const heading = isResumed ? 'terminal-title-resumed' : 'terminal-title';
    printLines(wrap(say(heading, { title, seed: setup.seed })));
    const about = match.campaign?.campaign ?? match.view.encounter;
    if (!isResumed) printLines(wrap(about?.description ?? ''));
    else if (match.isOnRoad) {
      this.told = session.history.length;
      printEvents(storyBefore(match.campaign!, []));
    } else
      this.told = Math.max(
        0,
        session.history.findLastIndex(({ type }) => type === 'roundStarted'),
      );
    for (;;) {
      this.tellNews(match);
      if (match.isOnRoad) {
        if (!(await this.takeStep(match))) return;
      } else if (match.isOver) break;
      else if (session.isBotsTurn) match.playBot();
      else if (!(await this.takeTurn(match))) return;
    }
    const board = drawBoard(match.view, match.team, WIDTH);
    printLines(['', ...drawSummary(match, WIDTH), '', ...board, drawVerdict(match)]);
  }

  close(): void {
    this.input.close();
    process.stdin.destroy();
  }

  private tellNews({ history }: Match): void {
    const news = history.slice(this.told);
    this.told = history.length;
    if (news[0]?.type === 'undone') printLines(wrap(say('terminal-move-undone')));
    else printEvents(withoutUndone(news));
  }

  /** One command between fights. False when the player leaves, or nothing is left to do. */
  private async takeStep(match: Match): Promise<boolean> {
    const news = match.takeOfferedRules();
    if (news) printLines(wrap(news));
    const view = match.campaign!;
    printLines(['', ...drawParty(view, WIDTH), drawRoad(view, WIDTH)]);
    if (!match.canGoOn) return false;
    const menus = [roadMenu(match, view)];
    printLines(listEntries(menus[0]!, false));
    for (let line; (line = await this.read()) !== null;) {
      const entry = readEntry(menus.at(-1)!, line);
      if (typeof entry === 'string') {
        if (wantsToQuit(line)) break;
        if (!isCommand(line, 'terminal-word-back') || menus.length === 1) {
          this.answer(match, line, entry);
          continue;
        }
        menus.pop();
      } else if (entry.leadsTo === 'leave') return false;
      else if ('entries' in entry.leadsTo) menus.push(entry.leadsTo);
      else {
        const problem = match.play(entry.leadsTo);
        if (problem === null) return true;
        this.complain(problem);
      }
      printLines(listEntries(menus.at(-1)!, menus.length > 1));
    }
    return false;
  }

  /** For a line that is no move: `info`, or else a mistake. */
  private answer(match: Match, line: string, problem: string): void {
    if (isCommand(line, 'terminal-word-info')) printLines(describeEveryone(match, WIDTH));
    else this.complain(problem);
  }

  /** False when the player leaves. */
  private async takeTurn(match: Match): Promise<boolean> {
    printLines([
      '',
      ...drawBoard(match.view, match.team, WIDTH),
      drawOrder(match.view, WIDTH),
      ...listMoves(match),
      ...wrap(
        say(match.view.replacing ? 'terminal-ask-reserve' : 'terminal-ask-move', match.actor!),
      ),
    ]);
    for (let line; (line = await this.read()) !== null;) {
      const problem = obey(match, line);
      if (problem === null) return true;
      if (wantsToQuit(line)) break;
      this.answer(match, line, problem);
    }
    return false;
  }

  /** The next line that says something, or null at `quit` or the end of the input. */
  private async read(): Promise<string | null> {
    for (;;) {
      const next = await this.lines.next();
      this.lineNumber++;
      if (next.done) return null;
      const line = next.value.trim().slice(0, 1000);
      if (line.toLowerCase() === 'quit') return null;
      if (line !== '' && !line.startsWith('#')) return line;
    }
  }

  private complain(problem: string): void {
    writeMessage(`<stdin>:${this.lineNumber}: ${printable(problem)}`);
  }
}
