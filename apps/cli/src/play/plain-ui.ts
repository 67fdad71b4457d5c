import { createInterface } from 'node:readline';
import { legalActions, type EncounterInfo } from '@turnwright/game-core';
import { withoutUndone } from '@turnwright/session';
import { printLines } from '../shared/output.js';
import { describeFailure } from '../shared/rules.js';
import { drawBoard, drawOrder, drawSummary, priceOf, verdictOf } from './board.js';
import type { Ui } from './ui.js';
import type { Match } from './match.js';
import { printEvents } from './narration.js';
import { flow, WIDTH, wrap } from './text.js';
import { findByWord, readMove, unknownThing } from './typed-move.js';

/** Every legal move under its number, and every other action with its reason. */
function listMoves(match: Match): string[] {
  const moves = legalActions(match.ruleset, match.session.state);
  const rows = match.view.actions.map((action) => {
    const params = action.params.map((param) => `${param.key}=${param.default}`);
    const notes = [priceOf(action), ...params].filter(Boolean).join(', ');
    const label = notes ? `${action.name} (${notes})` : action.name;
    if (action.refusal) return wrap(`[-] ${label}: ${action.refusal.message}`, WIDTH - 2, '    ');
    const own = moves.flatMap(({ action: id, target }, i) =>
      id === action.id ? [`[${i + 1}] ${label}${target ? ` → ${match.nameOf(target)}` : ''}`] : [],
    );
    return flow(own, WIDTH - 2, '  ');
  });
  return [...rows.flat(), `[${moves.length}] Wait`].map((line) => `  ${line}`);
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

/** For a pipe, a program or a screen reader: text out, and one choice on each line in. */
export class PlainUi implements Ui {
  private readonly input = createInterface({ input: process.stdin, crlfDelay: Infinity });
  private readonly lines = this.input[Symbol.asyncIterator]();
  private lineNumber = 0;

  async chooseEncounter(
    title: string,
    encounters: readonly EncounterInfo[],
  ): Promise<string | null> {
    const choices = encounters.map(({ key, name }) => ({ id: key, name }));
    printLines([
      ...wrap(`${title}: choose an encounter.`),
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

  async fight(match: Match, isResumed: boolean): Promise<void> {
    printLines(wrap(`${match.title} (${isResumed ? 'resumed, ' : ''}seed ${match.setup.seed})`));
    if (!isResumed) printLines(wrap(match.view.encounter?.description ?? ''));
    const { session } = match;
    const lastRound = session.history.findLastIndex(({ type }) => type === 'roundStarted');
    for (let told = isResumed ? Math.max(0, lastRound) : 0; ;) {
      const news = session.history.slice(told);
      told = session.history.length;
      if (news[0]?.type === 'undone') printLines(['Your last move is taken back.']);
      else printEvents(withoutUndone(news));
      if (match.view.outcome) break;
      if (session.isBotsTurn) match.playBot();
      else if (!(await this.takeTurn(match))) return;
    }
    printLines(['', ...drawSummary(match), '', ...drawBoard(match, WIDTH), verdictOf(match)]);
  }

  close(): void {
    this.input.close();
    process.stdin.destroy();
  }

  /** False when the player leaves. */
  private async takeTurn(match: Match): Promise<boolean> {
    printLines([
      '',
      ...drawBoard(match, WIDTH),
      drawOrder(match, WIDTH),
      ...listMoves(match),
      ...wrap(`${match.actor!.name}'s move? Give a number, ACTION [TARGET], or quit.`),
    ]);
    for (let line; (line = await this.read()) !== null;) {
      const problem = obey(match, line);
      if (problem === null) return true;
      this.complain(problem);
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
    process.stderr.write(`<stdin>:${this.lineNumber}: ${problem}\n`);
  }
}
