import type { GameState } from '@turnwright/game-core';

/** How many commands in a row can be taken back. */
export const UNDO_DEPTH = 20;

/** A game just before a person's command. */
export interface Checkpoint<State = GameState> {
  /** How many steps it had taken. */
  readonly version: number;
  /** How many events it had. They are numbered from 1. */
  readonly lastSequence: number;
  readonly state: State;
}

/** History only grows, so an undo is an event too. It names those that count no more. */
export interface UndoneEvent {
  readonly type: 'undone';
  readonly fromSequence: number;
  readonly toSequence: number;
}

/** The step that takes back a command and the bots' replies. */
export interface UndoStep<State = GameState> {
  readonly command: { readonly type: 'undo'; readonly toVersion: number };
  readonly byBot: false;
  readonly events: readonly UndoneEvent[];
  readonly state: State;
}

/** Takes a game that has `lastSequence` events back to a checkpoint, dice included. */
export function undoStep<State>(to: Checkpoint<State>, lastSequence: number): UndoStep<State> {
  return {
    command: { type: 'undo', toVersion: to.version },
    byBot: false,
    events: [{ type: 'undone', fromSequence: to.lastSequence + 1, toSequence: lastSequence }],
    state: to.state,
  };
}

const isUndone = (event: { readonly type: string }): event is UndoneEvent =>
  event.type === 'undone';

/** The events that still count, given all of a game's from its first. */
export function withoutUndone<Event extends { readonly type: string }>(
  history: readonly Event[],
): Exclude<Event, { readonly type: 'undone' }>[] {
  const standing: Event[] = [];
  for (let i = history.length - 1; i >= 0; i--) {
    const event = history[i]!;
    if (isUndone(event)) i = Math.min(i, event.fromSequence - 1);
    else standing.push(event);
  }
  return standing.reverse() as Exclude<Event, { readonly type: 'undone' }>[];
}
