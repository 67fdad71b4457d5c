import { say } from '@turnwright/protocols/internal/wording';
import { describeEveryone } from '../info.js';
import type { Match } from '../match.js';
import { narrateEvents } from '../narration.js';
import { wholeRoad } from '../road/road-text.js';
import { hint, padded } from './pages.js';
import { notice, type Panel } from './prompts.js';
import type { Page, Screen } from './screen.js';

/** The hints for a page's own keys, and then for those that always work. */
export const keyHints = (...own: string[]): string =>
  [...own, say('terminal-keys-always')].join(' · ');

type Text = (width: number) => string[];

/** The lines from `top` that fit these rows. A paragraph's later lines are indented, and stay with its first. */
function screenful(lines: readonly string[], top: number, rows: number): string[] {
  const shown = lines.slice(top, top + Math.max(1, rows));
  if (!lines[top + shown.length]?.startsWith(' ')) return shown;
  const last = shown.findLastIndex((line) => !line.startsWith(' '));
  return last > 0 ? shown.slice(0, last) : shown;
}

/** Shows a game's pages, and deals with the keys that work on all of them. */
export class Controls {
  hasLeft = false;

  constructor(
    readonly screen: Screen,
    readonly match: Match,
  ) {}

  /** Gives the next key. Null: time ran out, or it was a key that always works. */
  async ask(
    pageWith: (panel: Panel, keys: string) => Page,
    panel: Panel,
    keys: string,
    wait?: number,
  ): Promise<string | null> {
    this.screen.show(pageWith(panel, keys));
    const key = await this.screen.key(wait);
    if (key === 'l') await this.scroll((width) => this.log(width), Infinity);
    else if (key === 'i') await this.scroll((width) => this.info(width), 0);
    else if (key === 'q' || key === 'interrupt') this.hasLeft = await this.mayLeave(pageWith);
    else return key;
    return null;
  }

  /** Shows text that the player should read before going on, a screenful at a time. */
  async read(write: Text): Promise<void> {
    for (let top = 0; !this.hasLeft;) {
      const pageWith =
        (panel: Panel, hints: string): Page =>
        ({ width, height }) => {
          const rows = panel.heading
            ? panel.body(width, height)
            : screenful(write(width), top, height - 1);
          return [...padded(rows, height - 1), hint(hints, width)];
        };
      const keys = keyHints(say('terminal-keys-go-on'));
      if ((await this.ask(pageWith, notice(''), keys)) !== 'enter') continue;
      const { width, height } = this.screen.size;
      top += screenful(write(width), top, height - 1).length;
      if (top >= write(width).length) return;
    }
  }

  private log(width: number): string[] {
    return narrateEvents(this.match.events, { explain: true, width });
  }

  private info(width: number): string[] {
    const { campaign } = this.match;
    return [
      ...describeEveryone(this.match, width),
      ...(campaign ? wholeRoad(campaign, width) : []),
    ];
  }

  private get hasNothingToLose(): boolean {
    return this.match.setup.file !== undefined || !this.match.canGoOn;
  }

  private async mayLeave(pageWith: (panel: Panel, keys: string) => Page): Promise<boolean> {
    if (this.hasNothingToLose) return true;
    const question = notice(say('terminal-leave-question'), say('terminal-leave-unsaved'));
    this.screen.show(pageWith(question, say('terminal-keys-unsaved')));
    return ['q', 'y', 'interrupt'].includes((await this.screen.key())!);
  }

  /** Shows long text from the row `top`, until a key that does not scroll. */
  private async scroll(write: Text, top: number): Promise<void> {
    const written = new Map<number, string[]>();
    for (let rows = 0; ;) {
      this.screen.show(({ width, height }) => {
        const lines = written.get(width) ?? write(width);
        written.set(width, lines);
        rows = height - 1;
        top = Math.max(0, Math.min(top, lines.length - rows));
        const place = {
          first: top + 1,
          last: Math.min(top + rows, lines.length),
          lines: lines.length,
        };
        return [...lines.slice(top, top + rows), hint(say('terminal-keys-scroll', place), width)];
      });
      const key = (await this.screen.key())!;
      const moves = { up: -1, down: 1, left: -rows, right: rows, pageup: -rows, pagedown: rows };
      const move = new Map(Object.entries(moves)).get(key);
      this.hasLeft = key === 'interrupt' && this.hasNothingToLose;
      if (move === undefined) return;
      top += move;
    }
  }
}
