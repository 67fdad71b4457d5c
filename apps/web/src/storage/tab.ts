// What one tab keeps for itself, through a reload. With storage off, it keeps nothing.
const PREFIX = 'turnwright.';

export function readForTab(key: string): string | null {
  try {
    return sessionStorage.getItem(PREFIX + key);
  } catch {
    return null;
  }
}

export function writeForTab(key: string, text: string): void {
  try {
    sessionStorage.setItem(PREFIX + key, text);
  } catch {
    // The caller stores it for all tabs too, and that failure is reported.
  }
}
