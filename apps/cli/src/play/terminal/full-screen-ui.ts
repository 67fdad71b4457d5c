import { say } from '@turnwright/protocols/internal/wording';
import { printLines } from '../../shared/output.js';
import { drawBoard, drawSummary, drawVerdict } from '../board.js';
import type { Match } from '../match.js';
import { narrateEvents } from '../narration.js';
import { drawParty } from '../road/road-text.js';
import { fit, widthOf, wrap } from '../text.js';
import type { GameChoice, Ui } from '../ui.js';
import { Controls } from './controls.js';
import { FightScreen } from './fight-screen.js';
import { Menu } from './menu.js';
import { encounterPage } from './pages.js';
import { RoadScreen } from './road-screen.js';
import { Screen } from './screen.js';

const USUAL_NAME_WIDTH = 32;

/** The game on a full screen, played with the arrow keys. What it prints at the end stays in the terminal. */
export class FullScreenUi implements Ui {
  private readonly screen = new Screen();
  private readonly lastActions = new Map<string, string>();

  async chooseGame(question: string, choices: readonly GameChoice[]): Promise<GameChoice | null> {
    // The cursor and the gaps take five columns.
    const room = this.screen.size.width - 5 - widthOf(choices.map((one) => one.difficulty ?? ''));
    const wanted = Math.max(USUAL_NAME_WIDTH, widthOf(choices.map(({ name }) => name)));
    const nameWidth = Math.min(wanted, Math.max(USUAL_NAME_WIDTH, room));
    const items = choices.map(({ name, difficulty }) => ({
      label: `${fit(name, nameWidth)} ${difficulty ?? ''}`.trimEnd(),
    }));
    for (const menu = new Menu(items, 1); ;) {
      const choice = choices[menu.selected]!;
      this.screen.show(encounterPage(question, menu, choice));
      const key = (await this.screen.key())!;
      if (key === 'enter') return choice;
      if (['q', 'escape', 'interrupt'].includes(key)) return null;
      menu.press(key);
    }
  }

  play(match: Match, isResumed: boolean): Promise<void> {
    const controls = new Controls(this.screen, match);
    return match.isCampaign ? this.playCampaign(controls, isResumed) : this.playFight(controls);
  }

  close(): void {
    this.screen.close();
  }

  private async playFight(controls: Controls): Promise<void> {
    const fight = new FightScreen(controls, this.lastActions);
    await fight.play();
    const { match } = controls;
    if (!match.isOver) return;
    this.screen.close();
    const { title, view, team, setup } = match;
    const { width } = this.screen.size;
    printLines([
      ...narrateEvents(fight.latest, { width }).slice(-8),
      '',
      ...drawSummary(match, width),
      '',
      ...drawBoard(view, team, width),
      ...wrap(
        say('terminal-fight-played', {
          title,
          round: view.round,
          seed: setup.seed,
          verdict: drawVerdict(match),
        }),
        width,
      ),
    ]);
  }

  private async playCampaign(controls: Controls, isResumed: boolean): Promise<void> {
    const { match } = controls;
    const road = new RoadScreen(controls);
    for (let told = isResumed ? match.events.length : 0; !controls.hasLeft;) {
      if (!match.isOnRoad) {
        // An undo shortens the events, but never past the start of its fight.
        told = match.events.length - match.fightEvents.length;
        await new FightScreen(controls, this.lastActions).play();
        continue;
      }
      const news = match.events.slice(told);
      told += news.length;
      await road.takeStep(news);
    }
    if (!match.isOver) return;
    this.screen.close();
    const { width } = this.screen.size;
    printLines([
      ...drawParty(match.campaign!, width),
      ...wrap(
        say('terminal-campaign-played', { title: match.title, seed: match.setup.seed }),
        width,
      ),
      ...narrateEvents(match.events.slice(-1), { width }),
    ]);
  }
}
