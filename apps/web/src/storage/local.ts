// Preferences, parties and seats are small, and are kept in `localStorage`.
import { useEventListener } from '@vueuse/core';
import { computed, ref, shallowReactive, watch, type Ref } from 'vue';

// A release that changes a stored shape takes the next version, and carries the old values over.
const PREFIX = 'turnwright.v1.';

// A browser may refuse storage, or run out of it. What it refuses lasts as long as the page.
const unsaved = new Map<string, { text: string; irreplaceable: boolean }>();
const refused = shallowReactive(new Set<string>());

export const isStorageFailing = computed(() => refused.size > 0);

export function readStored(key: string): unknown {
  try {
    return JSON.parse(unsaved.get(key)?.text ?? localStorage.getItem(PREFIX + key) ?? 'null');
  } catch {
    return null;
  }
}

export function storedKeys(): string[] {
  try {
    return Object.keys(localStorage)
      .filter((key) => key.startsWith(PREFIX))
      .map((key) => key.slice(PREFIX.length));
  } catch {
    return [];
  }
}

/** While something `irreplaceable` cannot be stored, the browser asks before it leaves the page. */
export function writeStored(key: string, value: unknown, { irreplaceable = false } = {}): void {
  unsaved.set(key, { text: JSON.stringify(value), irreplaceable });
  save(key);
  if (unsaved.size > 0) addEventListener('beforeunload', saveBeforeLeaving);
}

function save(key: string): void {
  try {
    localStorage.setItem(PREFIX + key, unsaved.get(key)!.text);
    unsaved.delete(key);
    refused.delete(key);
  } catch {
    refused.add(key);
  }
}

export function removeStored(key: string): void {
  unsaved.delete(key);
  refused.delete(key);
  try {
    localStorage.removeItem(PREFIX + key);
  } catch {
    // With storage off, there is nothing to remove.
  }
  // There may be room for these now.
  for (const waiting of unsaved.keys()) save(waiting);
}

function saveBeforeLeaving(leaving: Event): void {
  for (const key of unsaved.keys()) save(key);
  if ([...unsaved.values()].some(({ irreplaceable }) => irreplaceable)) leaving.preventDefault();
}

/**
 * A ref that is stored as it changes. `parse` is given anything at all, and null at first.
 * `followTabs` takes on what another tab stores: right for a preference, wrong for work in progress.
 */
export function useStored<Value>(
  key: string,
  parse: (stored: unknown) => Value,
  { followTabs = false } = {},
): Ref<Value> {
  const value = ref(parse(readStored(key))) as Ref<Value>;
  watch(value, (next) => writeStored(key, next), { deep: true });
  if (followTabs)
    useEventListener('storage', (change) => {
      if (change.key === PREFIX + key) value.value = parse(readStored(key));
    });
  return value;
}
