import type { GameEvent, Ruleset } from '@turnwright/game-core';
import { battleLines, heroLines } from '@turnwright/game-core/internal/text';
import type { PrintEvent } from './script/scripted-game.js';
import type { Protocol } from './script/types.js';

interface Dialect {
  /** The built-in ruleset that a script runs on when it is given no game. */
  readonly ruleset: 'heroes' | 'battle';
  readonly printEvent: PrintEvent;
  /** What its commands name in a ruleset. Each action is given with its params. */
  readonly classes: readonly string[];
  readonly stats: readonly string[];
  readonly actions: Readonly<Record<string, readonly string[]>>;
}

export const PROTOCOLS: Readonly<Record<Protocol, Dialect>> = {
  pipe: {
    ruleset: 'heroes',
    printEvent: heroLines.tell,
    classes: [],
    stats: ['strength', 'intelligence', 'agility', 'defense'],
    actions: { attack: [], ability: ['cost', 'damage'] },
  },
  colon: {
    ruleset: 'battle',
    printEvent: battleLines.tell,
    classes: ['warrior', 'mage', 'archer'],
    stats: ['strength', 'intelligence', 'agility'],
    actions: { attack: [], heal: ['amount'] },
  },
};

export function canDrive(protocol: Protocol, ruleset: Ruleset): boolean {
  const { classes, stats, actions } = PROTOCOLS[protocol];
  const paramsOf = (key: string): string | undefined =>
    ruleset.actionsByKey
      .get(key)
      ?.params.map((param) => param.key)
      .join();
  return (
    !ruleset.turns.isFight &&
    classes.every((key) => ruleset.traitsByKey.class.has(key)) &&
    stats.every((key) => ruleset.statIndexes.has(key)) &&
    Object.entries(actions).every(([key, params]) => paramsOf(key) === params.join())
  );
}

/** The protocol that can drive these rules: they have free turns and all that its commands name. */
export function protocolOf(ruleset: Ruleset): Protocol | null {
  return (['pipe', 'colon'] as const).find((protocol) => canDrive(protocol, ruleset)) ?? null;
}

/** The exact lines that a protocol prints for these events, without their line ends. */
export function protocolLines(protocol: Protocol, events: readonly GameEvent[]): string[] {
  const lines: string[] = [];
  for (const event of events) PROTOCOLS[protocol].printEvent(event, (line) => lines.push(line));
  return lines;
}
