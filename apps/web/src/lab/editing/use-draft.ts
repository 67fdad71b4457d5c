import type { Ruleset } from '@turnwright/game-core';
import { isMapping, LIMITS } from '@turnwright/game-core/internal/format';
import { decodeText } from '@turnwright/game-core/internal/decode';
import { loadRuleset, setValue, type FileProblem } from '@turnwright/game-core/yaml';
import { computed, reactive, ref, shallowRef, watch } from 'vue';
import { isMap, parseDocument } from 'yaml';
import { useSettled } from '../../editor/use-settled.js';
import { capitalise, formatNumber } from '../../ui/format.js';
import { useStored } from '../../ui/storage.js';
import { EXAMPLE } from './example.js';

interface RulesFile {
  readonly name: string;
  readonly text: string;
}

export interface Rules {
  readonly ruleset: Ruleset;
  /** The first campaign or else encounter that the file itself names, and so the one that it is likeliest about. */
  readonly featured: string | undefined;
}

/** The rules file that is being edited. */
export interface Draft {
  readonly name: string;
  text: string;
  readonly problems: readonly FileProblem[];
  /** Likely slips in a text that has no problem. */
  readonly warnings: readonly FileProblem[];
  /** From the last text that had no problem. */
  readonly rules: Rules | null;
  /** The edited file that another has just taken the place of. */
  readonly replaced: RulesFile | null;
  /** Why the last file could not be opened, or the last value written. */
  readonly error: string | null;
  open(file: File): Promise<void>;
  startOver(): void;
  bringBack(): void;
  write(path: string, value: number): void;
}

const EXAMPLE_FILE: RulesFile = { name: 'ogre.yaml', text: EXAMPLE };

function fileOf(stored: unknown): { name: string; text: string } {
  return isMapping(stored) && typeof stored.name === 'string' && typeof stored.text === 'string'
    ? { name: stored.name, text: stored.text }
    : { ...EXAMPLE_FILE };
}

async function readFile(file: File): Promise<RulesFile> {
  if (file.size > LIMITS.fileBytes)
    throw new Error(`a rules file may have ${formatNumber(LIMITS.fileBytes)} bytes`);
  const text = decodeText(new Uint8Array(await file.arrayBuffer()));
  if (text.includes('\0')) throw new Error('it is not text. Choose a YAML or JSON file');
  return { name: file.name, text: text.replace(/\r\n?/g, '\n') };
}

function featuredIn(text: string): string | undefined {
  const document = parseDocument(text);
  const section = [document.get('campaigns'), document.get('encounters')].find((one) => isMap(one));
  return section?.items[0]?.key?.toString();
}

export function useDraft(): Draft {
  const file = useStored('lab.draft', fileOf, { irreplaceable: true }).value;

  const settled = useSettled(() => file.text);
  const loaded = computed(() => loadRuleset(settled.value));
  const rules = shallowRef<Rules | null>(null);
  watch(
    loaded,
    (result) => {
      if (result.ok) rules.value = { ruleset: result.ruleset, featured: featuredIn(settled.value) };
    },
    { immediate: true, flush: 'sync' },
  );

  const replaced = shallowRef<RulesFile | null>(null);
  const error = ref<string | null>(null);

  function show(next: RulesFile): void {
    replaced.value = file.text === EXAMPLE || file.text === next.text ? null : { ...file };
    error.value = null;
    Object.assign(file, next);
    settled.value = next.text;
  }

  async function open(chosen: File): Promise<void> {
    try {
      show(await readFile(chosen));
    } catch (thrown) {
      error.value = `Cannot open ${chosen.name}: ${(thrown as Error).message}.`;
    }
  }

  function write(path: string, value: number): void {
    const result = setValue(file.text, path, value);
    error.value = result.ok ? null : capitalise(result.reason);
    if (result.ok) settled.value = file.text = result.contents;
  }

  return reactive({
    name: computed(() => file.name),
    text: computed({ get: () => file.text, set: (text) => (file.text = text) }),
    problems: computed(() => (loaded.value.ok ? [] : loaded.value.problems)),
    warnings: computed(() => (loaded.value.ok ? loaded.value.warnings : [])),
    rules,
    replaced,
    error,
    open,
    startOver: () => show(EXAMPLE_FILE),
    bringBack: () => replaced.value && show(replaced.value),
    write,
  });
}
