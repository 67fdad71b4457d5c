// The drawings of icons that are not in the page's sprite.
import type { Icon } from '@turnwright/session/internal/look';
import { shallowReactive } from 'vue';

type Fetch = (names: readonly string[]) => Promise<readonly Icon[]>;

const outlines = shallowReactive(new Map<string, string | null>());
const asked = new Set<string>();
let waiting: string[] = [];
let fetchMore: Fetch | undefined;

export function addIcons(icons: readonly Icon[]): void {
  for (const { name, outline } of icons) outlines.set(name, outline);
}

export const fetchIconsWith = (fetch: Fetch): void => void (fetchMore = fetch);

function askForWaiting(): void {
  const names = waiting;
  waiting = [];
  // After a failure, the next screen asks again.
  fetchMore?.(names).then(addIcons, () => names.forEach((name) => asked.delete(name)));
}

/** Null for an unknown name, and until its drawing has come. All that one screen lacks are asked for at once. */
export function outlineOf(name: string): string | null {
  if (!outlines.has(name) && !asked.has(name)) {
    asked.add(name);
    if (waiting.push(name) === 1) setTimeout(askForWaiting);
  }
  return outlines.get(name) ?? null;
}
