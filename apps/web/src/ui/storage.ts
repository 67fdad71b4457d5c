// A release that changes a stored shape takes the next version, and carries the old values over.
const PREFIX = 'turnwright.v1.';

// A browser may refuse storage, or run out of it. What it refuses lasts as long as the page.
const unsaved = new Map<string, { text: string; precious: boolean }>();

export function readStored(key: string): unknown {
  try {
    return JSON.parse(unsaved.get(key)?.text ?? localStorage.getItem(PREFIX + key) ?? 'null');
  } catch {
    return null;
  }
}

/** What is `precious` is kept nowhere else, so the browser asks before it lets the page lose it. */
export function writeStored(key: string, value: unknown, { precious = false } = {}): void {
  unsaved.set(key, { text: JSON.stringify(value), precious });
  save(key);
  if (unsaved.size > 0) addEventListener('beforeunload', lastChance);
}

function save(key: string): void {
  try {
    localStorage.setItem(PREFIX + key, unsaved.get(key)!.text);
    unsaved.delete(key);
  } catch {
    // It stays in `unsaved`.
  }
}

function lastChance(leaving: Event): void {
  for (const key of unsaved.keys()) save(key);
  if ([...unsaved.values()].some(({ precious }) => precious)) leaving.preventDefault();
}
