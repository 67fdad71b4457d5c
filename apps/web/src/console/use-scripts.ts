import { useEventListener } from '@vueuse/core';
import { computed, shallowRef, type Ref } from 'vue';
import { readStored, writeStored } from '../storage/local.js';
import { readForTab, writeForTab } from '../storage/tab.js';
import { EXAMPLES } from './examples.js';

export interface Scripts {
  /** This tab's. A new tab opens on the one that was edited last. */
  readonly script: Ref<string>;
  /** What the visitor wrote, and an example or another tab took the place of. */
  readonly others: Readonly<Ref<readonly string[]>>;
  /** Shows another script, and keeps the one that was shown. */
  readonly swapFor: (text: string) => void;
}

const LATEST = 'console.script';
const SET_ASIDE = 'console.own';

const isOwn = (text: unknown): text is string =>
  typeof text === 'string' && text.trim() !== '' && !Object.values(EXAMPLES).includes(text);

// Release 1.1 set aside one script, and no list.
const readSetAside = (): string[] => [readStored(SET_ASIDE)].flat().filter(isOwn);

const setAside = (scripts: readonly string[]): void =>
  writeStored(SET_ASIDE, scripts, { irreplaceable: scripts.length > 0 });

/** Every script that was typed, and not typed over, is the latest or is set aside. */
export function useScripts(): Scripts {
  const first = readForTab(LATEST) ?? readStored(LATEST);
  const shown = shallowRef(typeof first === 'string' ? first : EXAMPLES.Pipe);
  const readAll = (): string[] =>
    [...new Set([readStored(LATEST), ...readSetAside()])].filter(isOwn);
  const all = shallowRef(readAll());
  useEventListener('storage', () => {
    // Another tab has typed over its copy of what was written here.
    const isOnlyHere = readForTab(LATEST) === shown.value && !readAll().includes(shown.value);
    if (isOnlyHere && isOwn(shown.value)) setAside([shown.value, ...readSetAside()]);
    all.value = readAll();
  });

  function show(text: string, typedOver?: string): void {
    const kept = new Set([shown.value, ...readAll()].filter(isOwn));
    const others = [...kept].filter((one) => one !== text && one !== typedOver);
    setAside(others);
    writeStored(LATEST, text, { irreplaceable: isOwn(text) });
    writeForTab(LATEST, text);
    [shown.value, all.value] = [text, others];
  }

  return {
    script: computed({ get: () => shown.value, set: (text) => show(text, shown.value) }),
    others: computed(() => all.value.filter((one) => one !== shown.value)),
    swapFor: (text) => show(text),
  };
}
