import { emitKeypressEvents, type Interface, type Key } from 'node:readline';
import { harmless } from '../../shared/output.js';
import { WIDTH } from '../text.js';

// The alternate screen, with no cursor and no wrapping, and back again.
const ENTER = '\x1b[?1049h\x1b[?25l\x1b[?7l';
const LEAVE = '\x1b[?7h\x1b[?25h\x1b[?1049l';
const SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const;

const ALIASES = new Map(
  Object.entries({ return: 'enter', space: 'enter', k: 'up', j: 'down', tab: 'down' }),
);

export interface Size {
  readonly width: number;
  readonly height: number;
}

export function screenSize(): Size {
  const { columns, rows } = process.stdout;
  return { width: Math.max(20, Math.min(WIDTH, columns || WIDTH)), height: rows || 24 };
}

/** What to show, for a screen of any size. */
export type Page = (size: Size) => readonly string[];

/** The whole terminal: it shows pages and gives keys, and is put back however the process ends. */
export class Screen {
  private page: Page | null = null;
  private readonly keys: string[] = [];
  private wake: (() => void) | null = null;
  private readonly input = process.stdin;
  private readonly output = process.stdout;

  get size(): Size {
    return screenSize();
  }

  show(page: Page): void {
    if (!this.page) this.open();
    this.page = page;
    this.draw();
  }

  /** The next key's name, where `interrupt` is Ctrl-C or Ctrl-D. Null if none comes in the time given. */
  async key(milliseconds?: number): Promise<string | null> {
    if (this.keys.length === 0) {
      let timer: NodeJS.Timeout | undefined;
      await new Promise<void>((resolve) => {
        this.wake = resolve;
        if (milliseconds !== undefined) timer = setTimeout(resolve, milliseconds);
      });
      clearTimeout(timer);
    }
    return this.keys.shift() ?? null;
  }

  readonly close = (): void => {
    if (!this.page) return;
    this.page = null;
    process.off('exit', this.close);
    for (const signal of SIGNALS) process.off(signal, this.die);
    this.output.off('resize', this.draw).write(LEAVE);
    this.input.off('keypress', this.press).off('end', this.interrupt).setRawMode(false).pause();
  };

  private open(): void {
    // By default Node waits half a second to tell Escape from the start of an arrow key.
    emitKeypressEvents(this.input, { escapeCodeTimeout: 50 } as unknown as Interface);
    this.input.setRawMode(true).on('keypress', this.press).on('end', this.interrupt).resume();
    this.output.on('resize', this.draw).write(ENTER);
    process.on('exit', this.close);
    for (const signal of SIGNALS) process.on(signal, this.die);
  }

  private readonly die = (signal: NodeJS.Signals): void => {
    this.close();
    process.kill(process.pid, signal);
  };

  private readonly draw = (): void => {
    const { width, height } = this.size;
    const lines = this.page!({ width, height }).slice(0, height);
    // One write that erases as it goes, so nothing flickers.
    const rows = Array.from({ length: height }, (_, i) => `\x1b[2K${harmless(lines[i] ?? '')}`);
    this.output.write(`\x1b[H${rows.join('\r\n')}`);
  };

  private readonly interrupt = (): void => this.press('', { ctrl: true, name: 'c' });

  private readonly press = (text: string | undefined, { name = text ?? '', ctrl }: Key): void => {
    if (ctrl && name !== 'c' && name !== 'd') return;
    this.keys.push(ctrl ? 'interrupt' : (ALIASES.get(name) ?? name));
    this.wake?.();
  };
}
