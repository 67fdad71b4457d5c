import { lstatSync } from 'node:fs';
import type { GameEvent } from '@turnwright/game-core';
import { isMapping } from '@turnwright/game-core/internal/format';
import { decodeText } from '@turnwright/game-core/internal/decode';
import { printable } from '@turnwright/game-core/internal/text';
import { explainDamage, narrate } from '@turnwright/protocols';
import writeFileAtomic from 'write-file-atomic';
import * as z from 'zod';
import { FileError, fileError, readTextFile } from '../shared/files.js';

const MARK = 'turnwright-save';
const FORMAT = 1;
const MOST_BYTES = 500_000_000;

function canBeTold(value: unknown): boolean {
  const event = value as GameEvent;
  try {
    if (event.type === 'damaged') explainDamage(event);
    return typeof event.type === 'string' && narrate(event) !== '';
  } catch {
    return false;
  }
}

const saveSchema = z.object({
  title: z.string(),
  seed: z.string(),
  team: z.string(),
  bot: z.string(),
  // The engine checks these two, and only when the game is played on: a replay needs neither.
  // The rules are text, since the state counts on the order of their keys, which JSON tools may change.
  rules: z.string(),
  state: z.unknown(),
  events: z.array(z.custom<GameEvent>(canBeTold, 'not an event')),
});

export type Save = z.infer<typeof saveSchema>;

export function damagedSave(file: string, problem: string): FileError {
  return new FileError(file, `this saved game is damaged (${printable(problem)})`);
}

/** A link that leads nowhere counts too, since a write would replace it. */
export function isTaken(file: string): boolean {
  try {
    return lstatSync(file, { throwIfNoEntry: false }) !== undefined;
  } catch (error) {
    throw fileError(file, error);
  }
}

function parse(file: string, text: string): unknown {
  try {
    return JSON.parse(text);
  } catch (error) {
    if (text.includes(`"${MARK}"`)) throw damagedSave(file, (error as Error).message);
    return null;
  }
}

export function readSave(file: string): Save {
  const json = parse(file, decodeText(readTextFile(file, MOST_BYTES)));
  if (!isMapping(json) || json.type !== MARK) {
    throw new FileError(file, 'this is not a saved game, and was left as it is');
  }
  if (typeof json.format === 'number' && json.format > FORMAT) {
    const problem = `this game is saved in format ${json.format}, and this release reads ${FORMAT}`;
    throw new FileError(file, `${problem}. Upgrade Turnwright`);
  }
  const parsed = saveSchema.extend({ format: z.literal(FORMAT) }).safeParse(json);
  if (parsed.success) return parsed.data;
  const { path, message } = parsed.error.issues[0]!;
  throw damagedSave(file, `${path.join('.')}: ${message}`);
}

/** The file holds the old game or the new one, whenever the process or the power goes. */
export function writeSave(file: string, save: Save): void {
  try {
    writeFileAtomic.sync(file, `${JSON.stringify({ type: MARK, format: FORMAT, ...save })}\n`);
  } catch (error) {
    throw fileError(file, error);
  }
}
