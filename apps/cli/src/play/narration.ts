import type { GameEvent } from '@turnwright/game-core';
import { explainDamage, narrate } from '@turnwright/protocols';
import { printLines } from '../shared/output.js';
import { rule, WIDTH, wrap } from './text.js';

export interface NarrationOptions {
  /** Follows each hit with its damage steps. */
  readonly explain?: boolean;
  readonly width?: number;
}

const OPENS_PARAGRAPH = new Set(['turnStarted', 'joined', 'acted', 'waited', 'gameEnded']);

/** The events as prose that is safe for a terminal: a heading for each round, a paragraph for each deed. */
export function narrateEvents(
  events: readonly GameEvent[],
  { explain = false, width = WIDTH }: NarrationOptions = {},
): string[] {
  const lines: string[] = [];
  let sentences: string[] = [];
  const endParagraph = (): void => {
    lines.push(...wrap(sentences.join(' '), width, '  '));
    sentences = [];
  };
  for (const event of events) {
    if (OPENS_PARAGRAPH.has(event.type) || event.type === 'roundStarted') endParagraph();
    if (event.type === 'roundStarted') lines.push(rule(`Round ${event.round}`, width));
    else if (event.type !== 'turnStarted') sentences.push(narrate(event));
    if (explain && event.type === 'damaged') {
      endParagraph();
      const steps = wrap(explainDamage(event).join(' · '), width - 4);
      lines.push(...steps.map((line) => `    ${line}`));
    }
  }
  endParagraph();
  return lines;
}

/** Prints events as narrated text, in 80 columns. */
export function printEvents(events: readonly GameEvent[], options?: NarrationOptions): void {
  printLines(narrateEvents(events, options));
}
