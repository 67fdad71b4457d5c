import type { EncounterInfo } from '@turnwright/game-core';
import { printLines } from '../../shared/output.js';
import { drawBoard, drawSummary, drawVerdict } from '../board.js';
import type { Match } from '../match.js';
import { narrateEvents } from '../narration.js';
import { drawParty } from '../road/road-text.js';
import { fit, WIDTH, wrap } from '../text.js';
import type { Ui } from '../ui.js';
import { Controls } from './controls.js';
import { FightScreen } from './fight-screen.js';
import { Menu } from './menu.js';
import { encounterPage } from './pages.js';
import { RoadScreen } from './road-screen.js';
import { Screen } from './screen.js';

/** The game on a full screen, played with the arrow keys. What it prints at the end stays in the terminal. */
export class FullScreenUi implements Ui {
  private readonly screen = new Screen();
  private readonly lastActions = new Map<string, string>();

  async chooseEncounter(
    title: string,
    encounters: readonly EncounterInfo[],
    question = 'choose an encounter',
  ): Promise<string | null> {
    const items = encounters.map(({ name, difficulty }) => ({
      label: `${fit(name, 32)} ${difficulty ?? ''}`,
    }));
    for (const menu = new Menu(items, 1); ;) {
      const encounter = encounters[menu.selected]!;
      this.screen.show(encounterPage(`${title}: ${question}`, menu, encounter));
      const key = (await this.screen.key())!;
      if (key === 'enter') return encounter.key;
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
    printLines([
      ...narrateEvents(fight.latest).slice(-8),
      '',
      ...drawSummary(match),
      '',
      ...drawBoard(view, team, WIDTH),
      ...wrap(`${title}, round ${view.round}, seed ${setup.seed}. ${drawVerdict(match)}`),
    ]);
  }

  private async playCampaign(controls: Controls, isResumed: boolean): Promise<void> {
    const { match } = controls;
    const { session } = match;
    const road = new RoadScreen(controls);
    for (let told = isResumed ? session.events.length : 0; !controls.hasLeft;) {
      if (!match.isOnRoad) {
        // An undo shortens the events, but never past the start of its fight.
        told = session.events.length - match.fightEvents.length;
        await new FightScreen(controls, this.lastActions).play();
        continue;
      }
      const news = session.events.slice(told);
      told += news.length;
      await road.takeStep(news);
    }
    if (!match.isOver) return;
    this.screen.close();
    printLines([
      ...drawParty(session.campaign!, WIDTH),
      ...wrap(`${match.title}, seed ${match.setup.seed}.`),
      ...narrateEvents(session.events.slice(-1)),
    ]);
  }
}
