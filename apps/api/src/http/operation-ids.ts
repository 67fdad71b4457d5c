import { isMapping } from '@turnwright/game-core/internal/format';

type Handle = (message: string) => Promise<void>;

function read(message: string): Readonly<Record<string, unknown>> {
  try {
    const parsed: unknown = JSON.parse(message);
    return isMapping(parsed) ? parsed : {};
  } catch {
    // graphql-ws will say what is wrong with it.
    return {};
  }
}

/**
 * Gives each operation of one socket an id that never comes again. A client may reuse its own as soon
 * as it has sent `complete`, but graphql-ws would take the new operation for the one that is still
 * winding down: it would lose track of a feed, and end the wrong one.
 */
export function withUniqueIds(handle: Handle): Handle {
  const underWay = new Map<string, string>();
  let count = 0;
  return async (message) => {
    const fields = read(message);
    const { type, id } = fields;
    if (typeof id !== 'string' || id === '') return handle(message);
    const known = underWay.get(id);
    const unique = known ?? `${++count}:${id}`;
    const renamed = JSON.stringify({ ...fields, id: unique });
    if (type === 'complete') underWay.delete(id);
    if (type !== 'subscribe' || known) return handle(renamed);
    underWay.set(id, unique);
    try {
      await handle(renamed);
    } finally {
      if (underWay.get(id) === unique) underWay.delete(id);
    }
  };
}

/** The id that the client gave, from the one that `withUniqueIds` made of it. */
export function clientIdOf(unique: string): string {
  return unique.slice(unique.indexOf(':') + 1);
}

/** A JSON replacer for graphql-ws, which gives an outgoing message its client's id again. */
export function restoreClientId(key: string, value: unknown): unknown {
  const isMessage = key === '' && isMapping(value);
  return isMessage && typeof value.id === 'string' ? { ...value, id: clientIdOf(value.id) } : value;
}
