import type { EventType, GameEvent } from '@turnwright/game-core';
import { explainDamage, narrate } from '@turnwright/protocols';
import { printLines } from '../shared/output.js';
import { changesIn } from './labels.js';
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
]);

/** The board and the order show these. */
const UNTOLD = new Set<EventType>(['turnStarted', 'chose', 'turnsOrdered']);

/** A summons, or an action that another sets off, belongs to the deed that caused it. */
const opensParagraph = (event: GameEvent): boolean =>
  event.type === 'joined' || event.type === 'acted' ? !event.cause : OPENERS.has(event.type);

/** The lines of an event that stands by itself, or null for a sentence in a paragraph. */
function standingAlone(event: GameEvent, width: number): string[] | null {
  if (event.type === 'roundStarted') return [rule(`Round ${event.round}`, width)];
  if (event.type === 'fightStarted') return [rule(narrate(event).replace(/\.$/, ''), width, '═')];
  if (event.type === 'grew') {
    const changes = flow(changesIn(event), width - 2, ', ').map((line) => `  ${line}`);
    return [
      ...wrap(`${event.name} reaches level ${event.level}!`, width).map(colours.bold),
      ...changes,
    ];
  }
  return event.type === 'story' ? paragraphs(event.text, width) : null;
}

/** Leaves out what a player need not read: a hidden stat's change, and the level-ups that a `grew` sums up. */
function worthTelling(events: readonly GameEvent[]): GameEvent[] {
  const growing = new Set<string>();
  const isTold = (event: GameEvent): boolean => {
    if (event.type === 'grew') growing.add(event.character);
    if (event.type === 'experienceGained') growing.delete(event.character);
    if (event.type === 'leveledUp') return !growing.has(event.character);
    return event.type !== 'statChanged' || event.show !== 'hidden';
  };
  return events.toReversed().filter(isTold).reverse();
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
  for (const event of worthTelling(events)) {
    const alone = standingAlone(event, width);
    if (alone || opensParagraph(event)) endParagraph();
    if (alone) blocks.push(alone);
    else if (!UNTOLD.has(event.type)) sentences.push(narrate(event));
    if (event.type === 'gameEnded') endParagraph();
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
