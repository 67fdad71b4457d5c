// Games and lab files, which would soon fill `localStorage`, are records in IndexedDB.
import { createEventHook } from '@vueuse/core';
import { createStore, get, promisifyRequest } from 'idb-keyval';
import { computed, ref, shallowReactive } from 'vue';

/** Values by their keys. `undefined` removes a record. */
export type Records = ReadonlyMap<string, unknown>;

/** As they are stored: JSON text, since IndexedDB refuses a value with one of Vue's proxies in it. */
type Texts = ReadonlyMap<string, string | undefined>;

const store = createStore('turnwright', 'records');

/** What is on its way to the database, or was refused by it. That lasts as long as the page. */
const unsaved = new Map<string, string | undefined>();
const refused = shallowReactive(new Set<string>());
const isOff = ref(false);

export const isDatabaseFailing = computed(() => isOff.value || refused.size > 0);

const changedElsewhere = createEventHook();
let tabs: BroadcastChannel | undefined;

/** Calls the listener whenever another tab has written. */
export const onOtherTabWrite = changedElsewhere.on;

async function reading<Value>(read: () => Promise<Value>): Promise<Value | undefined> {
  try {
    const value = await read();
    // A browser that forbids storage may forbid this too.
    tabs ??= new BroadcastChannel('turnwright');
    tabs.onmessage = () => void changedElsewhere.trigger();
    isOff.value = false;
    return value;
  } catch {
    isOff.value = true;
    return undefined;
  }
}

export async function readRecord(key: string): Promise<unknown> {
  const stored = await reading(() => get<string>(key, store));
  const text = unsaved.has(key) ? unsaved.get(key) : stored;
  return text === undefined ? undefined : JSON.parse(text);
}

/** The values of all records whose keys start with `prefix`. */
export async function readRecords(prefix: string): Promise<unknown[]> {
  const stored = await reading(() =>
    store('readonly', async (records) => {
      const range = IDBKeyRange.bound(prefix, `${prefix}\uffff`);
      const [keys, values] = await Promise.all([
        promisifyRequest(records.getAllKeys(range)),
        promisifyRequest(records.getAll(range)),
      ]);
      return keys.map((key, i): [string, string] => [key as string, values[i]]);
    }),
  );
  return [...new Map([...(stored ?? []), ...unsaved])]
    .filter(([key, value]) => key.startsWith(prefix) && value !== undefined)
    .map(([, text]) => JSON.parse(text!));
}

async function commit(changes: Texts): Promise<boolean> {
  let isStored = true;
  try {
    await store('readwrite', (records) => {
      for (const [key, value] of changes)
        if (value === undefined) records.delete(key);
        else records.put(value, key);
      return promisifyRequest(records.transaction);
    });
    tabs?.postMessage(null);
  } catch {
    isStored = false;
  }
  for (const [key, value] of changes) {
    // A later write answers for this key.
    if (!unsaved.has(key) || unsaved.get(key) !== value) continue;
    if (isStored) unsaved.delete(key);
    if (isStored || value === undefined) refused.delete(key);
    else refused.add(key);
  }
  return isStored;
}

/** Writes all or none, and says whether it could. It never rejects. */
export async function writeRecords(changes: Records): Promise<boolean> {
  const texts: Texts = new Map([...changes].map(([key, value]) => [key, JSON.stringify(value)]));
  for (const [key, text] of texts) unsaved.set(key, text);
  addEventListener('beforeunload', askBeforeLeaving);
  const isStored = await commit(texts);
  // There may be room for these now.
  if (isStored && refused.size > 0)
    await commit(new Map([...refused].map((key) => [key, unsaved.get(key)])));
  return isStored;
}

function askBeforeLeaving(leaving: Event): void {
  if ([...unsaved.values()].some((value) => value !== undefined)) leaving.preventDefault();
}
