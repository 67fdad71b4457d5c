import { kindOf } from '@turnwright/session/internal/hosts';
import { printJson, printLines } from '../shared/output.js';
import { readSave } from './save-file.js';
import { printEvents } from './narration.js';
import { wrap } from './text.js';

export interface ReplayFlags {
  readonly explain?: boolean;
  readonly json?: boolean;
}

/** Tells the stored events, and plays nothing again, so no change to the engine can alter the story. */
export function replay(file: string, { explain, json }: ReplayFlags): void {
  const { title, seed, team, state, events } = readSave(file);
  if (json) return printJson({ title, seed, team, events });
  printLines(wrap(`${title} (seed ${seed})`));
  printEvents(events, { explain });
  const kind = kindOf(state).name;
  const ending = { fight: 'gameEnded', campaign: 'campaignEnded' }[kind];
  const last = events.findLast(({ type }) => [ending, 'fightStarted', 'turnedBack'].includes(type));
  if (last?.type !== ending) printLines([`The ${kind} goes on.`]);
}
