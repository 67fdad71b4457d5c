import type { CampaignView, GameEvent } from '@turnwright/game-core';
import { say } from '@turnwright/protocols/internal/wording';
import { drawSummary } from '../board.js';
import { narrateEvents } from '../narration.js';
import type { RoadMenu } from '../road/entries.js';
import { roadMenu } from '../road/road-menu.js';
import { storyBefore } from '../road/road-text.js';
import { colours, rule, wrap } from '../text.js';
import { keyHints, type Controls } from './controls.js';
import { Menu } from './menu.js';
import { roadPage, storyRows } from './pages.js';
import type { Panel } from './prompts.js';

/** A menu that is open, with its cursor. */
interface Level extends RoadMenu {
  readonly menu: Menu;
}

/** The cursor starts on the entry called `usual` if that is open, else on the first that is. */
function open({ heading, entries }: RoadMenu, usual?: string): Level {
  const items = entries.map(({ label, refusal }) => ({ label, closed: refusal !== undefined }));
  const available = entries.filter(({ refusal }) => refusal === undefined);
  const first = available.find(({ name }) => name === usual) ?? available[0];
  return { heading, entries, menu: new Menu(items, 1, first ? entries.indexOf(first) : 0) };
}

function panelOf({ heading, entries, menu }: Level, failure?: string): Panel {
  const { detail, refusal } = entries[menu.selected]!;
  return {
    heading,
    body: (width, rows) => menu.draw(width, rows),
    detail,
    allDetails: entries.flatMap((entry) => entry.detail ?? []),
    warning: failure ?? refusal,
  };
}

/** Shows what a fight that was won came to, and gives the events that lie beyond its rewards. */
async function showSpoils(
  controls: Controls,
  news: readonly GameEvent[],
): Promise<readonly GameEvent[]> {
  const end = news.findIndex(({ type }) => ['story', 'joined', 'campaignEnded'].includes(type));
  const spoils = end < 0 ? news : news.slice(0, end);
  await controls.read((width) => [
    rule(say('terminal-after-fight'), width),
    ...drawSummary(controls.match, width),
    '',
    ...narrateEvents(spoils, { width }),
  ]);
  return news.slice(spoils.length);
}

/** A campaign between its fights, on the full screen. */
export class RoadScreen {
  /** The entry that the player last came back from, so that a second potion is one key away. */
  private usual: string | undefined;

  constructor(private readonly controls: Controls) {}

  /** Tells what has happened since the last command, and carries out the next, unless the player leaves. */
  async takeStep(events: readonly GameEvent[]): Promise<void> {
    const { controls } = this;
    const fightsEnd = events.findLastIndex(({ type }) => type === 'gameEnded');
    let news: readonly GameEvent[] = events.slice(fightsEnd + 1);
    if (fightsEnd >= 0 && controls.match.campaign!.stage !== 'lost')
      news = await showSpoils(controls, news);
    const ofRules = controls.match.takeOfferedRules();
    const view = controls.match.campaign!;
    const earlier = view.stage === 'lost' ? [] : storyBefore(view, news);
    const tell = (width: number): string[] => [
      ...narrateEvents(news, { width }),
      ...(ofRules ? wrap(ofRules, width) : []),
    ];
    const top = open(roadMenu(controls.match, view), this.usual);
    const { size } = controls.screen;
    if (tell(size.width).length > storyRows(view, panelOf(top), size)) await controls.read(tell);
    await this.choose(view, top, (width) => [
      ...narrateEvents(earlier, { width }).map(news.length > 0 ? colours.dim : String),
      ...tell(width),
    ]);
  }

  private async choose(
    view: CampaignView,
    top: Level,
    story: (width: number) => string[],
  ): Promise<void> {
    const { controls } = this;
    const levels = [top];
    let failure: string | undefined;
    while (!controls.hasLeft) {
      const level = levels.at(-1)!;
      const key = await controls.ask(
        (panel, keys) => roadPage(view, story, panel, keys),
        panelOf(level, failure),
        keyHints(
          say('terminal-keys-choose'),
          ...(levels.length > 1 ? [say('terminal-keys-back')] : []),
        ),
      );
      failure = undefined;
      if (key === 'escape' && levels.length > 1) levels.pop();
      else if (key !== null) level.menu.press(key);
      const { leadsTo, refusal } = level.entries[level.menu.selected]!;
      if (key !== 'enter' || refusal !== undefined) continue;
      if (leadsTo === 'leave') controls.hasLeft = true;
      else if ('entries' in leadsTo) levels.push(open(leadsTo));
      else {
        this.usual =
          levels.length > 1 || leadsTo.type === 'buy'
            ? top.entries[top.menu.selected]!.name
            : undefined;
        const problem = controls.match.play(leadsTo);
        if (problem === null) return;
        failure = problem;
      }
    }
  }
}
