// From what the engine gives to what a screen shows: in the player's language, and with an address for each path.
import { inLanguage, OPAQUE, translated } from '@turnwright/protocols/internal/wording';
import type { Look } from '@turnwright/session/internal/look';
import { languageOf } from './look.js';

const PATHS = ['image', 'speakerImage', 'music', 'sound'];

const addresses = new WeakMap<Look, ReadonlyMap<string, string>>();

/** Null for a file that has gone. */
export function addressIn(look: Look, path: string | null): string | null {
  if (!addresses.has(look))
    addresses.set(look, new Map(look.files.map((file) => [file.path, file.url])));
  return addresses.get(look)!.get(path!) ?? null;
}

/** It edits `copy`. */
function putAddresses(copy: unknown, look: Look): void {
  if (typeof copy !== 'object' || copy === null) return;
  const fields = copy as Record<string, unknown>;
  for (const [key, part] of Object.entries(fields)) {
    if (typeof part === 'string' && PATHS.includes(key)) fields[key] = addressIn(look, part);
    else if (!OPAQUE.includes(key)) putAddresses(part, look);
  }
}

/** A copy, in which a `look` stays as it is. A computed that calls this follows the player's language. */
export function shown<Value>(value: Value, look: Look): Value {
  const copy = inLanguage(languageOf(look), () => translated(value));
  putAddresses(copy, look);
  return copy;
}
