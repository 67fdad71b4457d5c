import type { EncounterInfo } from '@turnwright/game-core';
import { printLines } from '../../shared/output.js';
import { describeFailure } from '../../shared/rules.js';
import { drawBoard, drawSummary, verdictOf } from '../board.js';
import type { Ui } from '../ui.js';
import type { Match } from '../match.js';
import { narrateEvents } from '../narration.js';
import { colours, fit, WIDTH, wrap } from '../text.js';
import { Menu } from './menu.js';
import { battlePage, encounterPage, hint, infoPage, type LastMove } from './pages.js';
import { actionPrompt, type Panel, type Prompt } from './prompts.js';
import { Screen } from './screen.js';

/** Milliseconds to read one move before a bot makes the next. */
const BOT_PAUSE = 700;

const ALWAYS = 'l log · i info · q quit';

const notice = (heading: string, line = ''): Panel => ({ heading, body: () => ['', line] });

/** The game on a full screen, played with the arrow keys. */
export class FullScreenUi implements Ui {
  private readonly screen = new Screen();
  /** Each character's last action, where its cursor starts. */
  private readonly lastActions = new Map<string, string>();
  private since!: LastMove;
  private hasLeft = false;

  async chooseEncounter(
    title: string,
    encounters: readonly EncounterInfo[],
  ): Promise<string | null> {
    const items = encounters.map(({ name, difficulty }) => ({
      label: `${fit(name, 32)} ${difficulty ?? ''}`,
    }));
    for (const menu = new Menu(items, 1); ;) {
      const encounter = encounters[menu.selected]!;
      this.screen.show(encounterPage(title, menu, encounter));
      const key = (await this.screen.key())!;
      if (key === 'enter') return encounter.key;
      if (['q', 'escape', 'interrupt'].includes(key)) return null;
      menu.press(key);
    }
  }

  async fight(match: Match): Promise<void> {
    this.showFromRound(match);
    while (!match.view.outcome && !this.hasLeft) {
      await (match.session.isBotsTurn ? this.watchBots(match) : this.takeTurn(match));
    }
    if (!match.view.outcome) return;
    const verdict = verdictOf(match);
    const ending = notice('The fight is over', `  ${colours.bold(verdict)}`);
    while (!this.hasLeft && (await this.ask(match, ending, `enter leave · ${ALWAYS}`)) !== 'enter');
    this.screen.close();
    const { title, view, setup } = match;
    const summary = `${title}, round ${view.round}, seed ${setup.seed}. ${verdict}`;
    const lastMoves = narrateEvents(match.session.events.slice(this.since.events)).slice(-8);
    printLines([
      ...lastMoves,
      '',
      ...drawSummary(match),
      '',
      ...drawBoard(match, WIDTH),
      ...wrap(summary),
    ]);
  }

  close(): void {
    this.screen.close();
  }

  private showFromRound({ session, view }: Match): void {
    const lastRound = session.events.findLastIndex(({ type }) => type === 'roundStarted');
    this.since = { events: Math.max(0, lastRound), view };
  }

  private async watchBots(match: Match): Promise<void> {
    let pause = BOT_PAUSE;
    while (match.session.isBotsTurn) {
      const waiting = notice(`${match.actor!.name}'s turn`);
      const key = await this.ask(match, waiting, `enter hurry · ${ALWAYS}`, pause);
      if (this.hasLeft) return;
      if (key !== null) pause = 0;
      match.playBot();
    }
  }

  private async takeTurn(match: Match): Promise<void> {
    const steps: Prompt[] = [actionPrompt(match, this.lastActions.get(match.view.turn!))];
    let failure: Partial<Panel> = {};
    while (!this.hasLeft) {
      const prompt = steps.at(-1)!;
      const back =
        steps.length > 1 ? 'esc back · ' : match.session.undoDepth > 0 ? 'u undo · ' : '';
      const keys = `arrows choose · enter confirm · ${back}${ALWAYS}`;
      const key = await this.ask(match, { ...prompt.panel(), ...failure }, keys);
      failure = {};
      if (key === 'u' && match.session.undo()) return this.showFromRound(match);
      if (key === 'escape' && steps.length > 1) steps.pop();
      else if (key !== null && key !== 'enter') prompt.press(key);
      const chosen = key === 'enter' ? prompt.choose() : null;
      if (chosen === null) continue;
      if ('panel' in chosen) {
        steps.push(chosen);
        continue;
      }
      this.since = { events: match.session.events.length, view: match.view };
      this.lastActions.set(chosen.actor, chosen.action);
      const result = match.session.play({ ...chosen, type: 'act' });
      if (result.ok) return;
      failure = { warning: describeFailure(result) };
    }
  }

  /** Shows the battle and gives the next key. Null: time ran out, or it was a key that always works. */
  private async ask(
    match: Match,
    panel: Panel,
    keys: string,
    wait?: number,
  ): Promise<string | null> {
    this.screen.show(battlePage(match, this.since, panel, keys));
    const key = await this.screen.key(wait);
    if (key === 'l') {
      await this.scroll(
        (width) => narrateEvents(match.session.events, { explain: true, width }),
        Infinity,
      );
    } else if (key === 'i') await this.scroll((width) => infoPage(match, width), 0);
    else if (key === 'q') this.hasLeft = await this.mayLeave(match);
    else if (key === 'interrupt') this.hasLeft = true;
    else return key;
    return null;
  }

  private async mayLeave(match: Match): Promise<boolean> {
    if (match.setup.file !== undefined || match.view.outcome) return true;
    const question = notice('Leave?', '  This game is not saved. Next time, add --save FILE.');
    this.screen.show(battlePage(match, this.since, question, 'q leave · any other key stays'));
    return ['q', 'y', 'interrupt'].includes((await this.screen.key())!);
  }

  /** Shows long text from the row `top`, until a key that does not scroll. */
  private async scroll(write: (width: number) => string[], top: number): Promise<void> {
    const written = new Map<number, string[]>();
    for (let rows = 0; ;) {
      this.screen.show(({ width, height }) => {
        const lines = written.get(width) ?? write(width);
        written.set(width, lines);
        rows = height - 1;
        top = Math.max(0, Math.min(top, lines.length - rows));
        const place = `lines ${top + 1}–${Math.min(top + rows, lines.length)} of ${lines.length}`;
        return [
          ...lines.slice(top, top + rows),
          hint(`arrows scroll · esc back · ${place}`, width),
        ];
      });
      const key = (await this.screen.key())!;
      const moves = { up: -1, down: 1, left: -rows, right: rows, pageup: -rows, pagedown: rows };
      const move = new Map(Object.entries(moves)).get(key);
      this.hasLeft = key === 'interrupt';
      if (move === undefined) return;
      top += move;
    }
  }
}
