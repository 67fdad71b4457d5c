import type { EventType, GameEvent } from '@turnwright/game-core';
import { explainDamage, narrate } from '@turnwright/protocols';
import {
  describeChanges,
  say,
  withoutStop,
  worthTelling,
} from '@turnwright/protocols/internal/wording';
import { printLines } from '../shared/output.js';
import { colours, flow, paragraphs, rule, WIDTH, wrap } from './text.js';

export interface NarrationOptions {
  /** Follows each hit with its damage steps. */
  readonly explain?: boolean;
  readonly width?: number;
}

const OPENERS = new Set<EventType>([
  'turnStarted',
  'waited',
  'gameEnded',
  'optionChosen',
  'leveledUp',
  'campaignEnded',
  'turnedBack',
  'said',
  'arranged',
]);

/** A summons, or an action that another sets off, belongs to the deed that caused it. */
const opensParagraph = (event: GameEvent): boolean =>
  event.type === 'joined' || event.type === 'acted' || event.type === 'swapped'
    ? !event.cause
    : OPENERS.has(event.type);

/** The lines of an event that stands by itself, or null for a sentence in a paragraph. */
function standingAlone(event: GameEvent, width: number): string[] | null {
  if (event.type === 'roundStarted') return [rule(say('round-number', event), width)];
  if (event.type === 'fightStarted') return [rule(withoutStop(narrate(event)), width, '═')];
  if (event.type === 'grew') {
    const changes = flow(describeChanges(event), width - 2, ', ').map((line) => `  ${line}`);
    return [...wrap(say('terminal-level-reached', event), width).map(colours.bold), ...changes];
  }
  if (event.type !== 'story') return null;
  const title = wrap(event.title ?? '', width).map(colours.bold);
  return [...title, ...paragraphs(narrate({ ...event, title: undefined }), width)];
}

/** The events as prose that is safe for a terminal: a heading for each round, a paragraph for each deed. */
export function narrateEvents(
  events: readonly GameEvent[],
  { explain = false, width = WIDTH }: NarrationOptions = {},
): string[] {
  // In blocks, since one long text has more lines than a call takes arguments.
  const blocks: string[][] = [];
  let sentences: string[] = [];
  const endParagraph = (): void => {
    blocks.push(wrap(sentences.join(' '), width, '  '));
    sentences = [];
  };
  const told = worthTelling(events, 'detail');
  for (const [i, event] of told.entries()) {
    const alone = standingAlone(event, width);
    // Lost turns in a row share a paragraph, so that they do not push the news off the screen.
    const joinsSkips = [i - 1, i + 1].every((beside) => told[beside]?.type === 'turnSkipped');
    if (alone || (opensParagraph(event) && !joinsSkips)) endParagraph();
    if (alone) blocks.push(alone);
    else if (event.type !== 'turnStarted') sentences.push(narrate(event));
    if (event.type === 'gameEnded' || event.type === 'said') endParagraph();
    if (explain && event.type === 'damaged') {
      endParagraph();
      const steps = wrap(explainDamage(event).join(' · '), width - 4);
      blocks.push(steps.map((line) => `    ${line}`));
    }
  }
  endParagraph();
  return blocks.flat();
}

/** Prints events as narrated text, in 80 columns. */
export function printEvents(events: readonly GameEvent[], options?: NarrationOptions): void {
  printLines(narrateEvents(events, options));
}
