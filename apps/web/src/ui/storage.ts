// A browser may refuse storage, or run out of it. What it refuses lasts as long as the page.
const unsaved = new Map<string, string>();

export function readStored(key: string): unknown {
  try {
    return JSON.parse(unsaved.get(key) ?? localStorage.getItem(`turnwright.${key}`) ?? 'null');
  } catch {
    return null;
  }
}

export function writeStored(key: string, value: unknown): void {
  const text = JSON.stringify(value);
  try {
    localStorage.setItem(`turnwright.${key}`, text);
    unsaved.delete(key);
  } catch {
    unsaved.set(key, text);
  }
}
