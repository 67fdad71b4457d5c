import { createInterface } from 'node:readline';
import { legalActions, type EncounterInfo } from '@turnwright/game-core';
import { costsOf, describeTurn, timingOf } from '@turnwright/protocols/internal/wording';
import { withoutUndone } from '@turnwright/session';
import { fightOf } from '@turnwright/session/internal/hosts';
import { printLines, say } from '../shared/output.js';
import { describeFailure } from '../shared/rules.js';
import { drawBoard, drawOrder, drawSummary, drawVerdict } from './board.js';
import { describeEveryone } from './info.js';
import { withNotes } from './labels.js';
import type { Entry, RoadMenu } from './road/entries.js';
import { roadMenu } from './road/road-menu.js';
import { drawParty, drawRoad, storyBefore } from './road/road-text.js';
import type { Ui } from './ui.js';
import type { Match } from './match.js';
import { printEvents } from './narration.js';
import { flow, WIDTH, wrap } from './text.js';
import { findByWord, readMove, unknownThing } from './typed-move.js';

/** Every legal move under its number, and every other action with its reason. */
function listMoves(match: Match): string[] {
  const moves = legalActions(match.ruleset, fightOf(match.session.state));
  const rows = match.view.actions.map((action) => {
    const params = action.params.map((param) => `${param.key}=${param.default}`);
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
  const wait = match.view.replacing ? [] : [`[${moves.length}] Wait`];
  return [...rows.flat(), ...wait].map((line) => `  ${line}`);
}

/** Carries out a typed line, or says why not. An action that the rules call `undo` comes first. */
function obey(match: Match, line: string): string | null {
  const move = readMove(match, line);
  if (typeof move !== 'string') {
    const result = match.session.play({ ...move, type: 'act' });
    return result.ok ? null : describeFailure(result);
  }
  if (line.toLowerCase() !== 'undo') return move;
  return match.session.undo() ? null : 'there is no move to take back';
}

function listEntries({ heading, entries }: RoadMenu, isInner: boolean): string[] {
  const rows = entries.flatMap(({ label, detail, refusal }, i) => {
    const text = [`[${refusal ? '-' : i + 1}] ${label}`, refusal ?? detail]
      .filter(Boolean)
      .join(' — ');
    return wrap(text, WIDTH - 2, '    ').map((line) => `  ${line}`);
  });
  return [...wrap(heading), ...rows, `Give a number, ${isInner ? 'back, ' : ''}info, or quit.`];
}

/** The entry with this number or name, or why there is none to take. */
function readEntry({ entries }: RoadMenu, line: string): Entry | string {
  const named = entries.map((entry) => ({ ...entry, id: entry.name }));
  const entry = /^\d+$/.test(line) ? entries[Number(line) - 1] : findByWord(named, line);
  return entry ? (entry.refusal ?? entry) : unknownThing('choice', line, named);
}

/** For a pipe, a program or a screen reader: text out, and one choice on each line in. */
export class PlainUi implements Ui {
  private readonly input = createInterface({ input: process.stdin, crlfDelay: Infinity });
  private readonly lines = this.input[Symbol.asyncIterator]();
  private lineNumber = 0;
  /** How much of the session's history has been printed. */
  private told = 0;

  async chooseEncounter(
    title: string,
    encounters: readonly EncounterInfo[],
    question = 'Choose an encounter',
  ): Promise<string | null> {
    const choices = encounters.map(({ key, name }) => ({ id: key, name }));
    printLines([
      ...wrap(`${title}: ${question.toLowerCase()}.`),
      ...encounters.flatMap(({ key, name, difficulty }, i) =>
        wrap(`[${i + 1}] ${key}: ${name}${difficulty ? ` (${difficulty})` : ''}`),
      ),
    ]);
    for (let line; (line = await this.read()) !== null;) {
      const choice = findByWord(choices, line) ?? choices[Number(line) - 1];
      if (choice) return choice.id;
      this.complain(unknownThing('encounter', line, choices));
    }
    return null;
  }

  async play(match: Match, isResumed: boolean): Promise<void> {
    const { session } = match;
    printLines(wrap(`${match.title} (${isResumed ? 'resumed, ' : ''}seed ${match.setup.seed})`));
    const about = session.campaign?.campaign ?? match.view.encounter;
    if (!isResumed) printLines(wrap(about?.description ?? ''));
    else if (match.isOnRoad) {
      this.told = session.history.length;
      printEvents(storyBefore(session.campaign!, []));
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
    printLines(['', ...drawSummary(match), '', ...board, drawVerdict(match)]);
  }

  close(): void {
    this.input.close();
    process.stdin.destroy();
  }

  private tellNews({ session }: Match): void {
    const news = session.history.slice(this.told);
    this.told = session.history.length;
    if (news[0]?.type === 'undone') printLines(['Your last move is taken back.']);
    else printEvents(withoutUndone(news));
  }

  /** One command between fights. False when the player leaves, or nothing is left to do. */
  private async takeStep(match: Match): Promise<boolean> {
    const news = match.takeOfferedRules();
    if (news) printLines(wrap(news));
    const view = match.session.campaign!;
    printLines(['', ...drawParty(view, WIDTH), drawRoad(view, WIDTH)]);
    if (match.isOver && !view.canRetry) return false;
    const menus = [roadMenu(match, view)];
    printLines(listEntries(menus[0]!, false));
    for (let line; (line = await this.read()) !== null;) {
      const entry = readEntry(menus.at(-1)!, line);
      if (typeof entry === 'string') {
        if (line.toLowerCase() !== 'back' || menus.length === 1) {
          this.answer(match, line, entry);
          continue;
        }
        menus.pop();
      } else if (entry.leadsTo === 'leave') return false;
      else if ('entries' in entry.leadsTo) menus.push(entry.leadsTo);
      else {
        const result = match.session.play(entry.leadsTo);
        if (result.ok) return true;
        this.complain(describeFailure(result));
      }
      printLines(listEntries(menus.at(-1)!, menus.length > 1));
    }
    return false;
  }

  /** For a line that is no move: `info`, or else a mistake. */
  private answer(match: Match, line: string, problem: string): void {
    if (line.toLowerCase() === 'info') printLines(describeEveryone(match, WIDTH));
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
        `${match.view.replacing ? describeTurn(match.actor!.name, match.view) : `${match.actor!.name}'s move?`} Give a number, ACTION [TARGET], or quit.`,
      ),
    ]);
    for (let line; (line = await this.read()) !== null;) {
      const problem = obey(match, line);
      if (problem === null) return true;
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
    say(`<stdin>:${this.lineNumber}: ${problem}`);
  }
}
