import { isMapping } from '@turnwright/game-core/internal/format';
import { computed, shallowRef, type Ref } from 'vue';
import { newSecret } from '../../browser/secret.js';
import { onOtherTabWrite, readRecords, writeRecords } from '../../storage/database.js';
import { readStored, removeStored } from '../../storage/local.js';
import { EXAMPLE_FILE } from './example.js';
import { freeName, type LabFile } from './file.js';

export interface KeptFile extends LabFile {
  /** It stays through a rename. */
  readonly id: string;
  /** Files are listed by this. */
  readonly order: number;
}

/** The files that all of this browser's tabs share. Each is a record, so that a tab writes only what it changed. */
export interface Files {
  /** There is always at least one. */
  readonly all: Readonly<Ref<readonly KeptFile[]>>;
  /** Each takes the place of the file with its id, or else is added. */
  readonly put: (...files: (LabFile & { readonly id?: string })[]) => Promise<boolean>;
  readonly remove: (id: string) => Promise<boolean>;
}

const KEY = 'lab.file.';
const EXAMPLE: KeptFile = { ...EXAMPLE_FILE, id: 'example', order: 0 };

const isFile = (stored: unknown): stored is LabFile =>
  isMapping(stored) && typeof stored.name === 'string' && typeof stored.text === 'string';

/** Release 1.1 kept a list of files in `localStorage`, and release 1.0 one draft. */
function oldFiles(): LabFile[] {
  const [list, draft] = [readStored('lab.files'), readStored('lab.draft')];
  if (Array.isArray(list)) return list.filter(isFile);
  return isFile(draft) ? [{ ...draft, edited: true }] : [];
}

export async function openFiles(): Promise<Files> {
  const stored = shallowRef<readonly KeptFile[]>([]);
  const all = computed(() => (stored.value.length > 0 ? stored.value : [EXAMPLE]));

  async function read(): Promise<void> {
    stored.value = ((await readRecords(KEY)) as KeptFile[]).sort((a, b) => a.order - b.order);
  }

  function write(files: readonly (LabFile & { readonly id?: string })[]): Promise<boolean> {
    const kept = new Map(stored.value.map((file) => [file.id, file]));
    const changes = new Map<string, KeptFile>();
    let last = stored.value.at(-1)?.order ?? 0;
    for (const { id = newSecret(), ...rest } of files) {
      const file = { ...rest, id, order: kept.get(id)?.order ?? ++last };
      kept.set(id, file);
      changes.set(KEY + id, file);
    }
    stored.value = [...kept.values()];
    return writeRecords(changes);
  }

  /** Keeps every text, under another name if need be. Two tabs that do this at once write the same records. */
  async function moveIn(old: readonly LabFile[]): Promise<void> {
    const kept = stored.value;
    const moved: (LabFile & { id: string })[] = [];
    for (const file of old) {
      if (kept.some(({ name, text }) => name === file.name && text === file.text)) continue;
      const name = freeName(file.name, [...kept, ...moved]);
      moved.push({ ...file, name, id: `moved ${kept.length} ${name}` });
    }
    if (await write(moved)) ['lab.files', 'lab.draft'].forEach(removeStored);
  }

  const old = oldFiles();
  onOtherTabWrite(read);
  await read();
  if (old.length > 0) await moveIn(old);

  return {
    all,
    // The example is stored once it is edited, or has company.
    put: (...files) => write(stored.value.length > 0 ? files : [EXAMPLE, ...files]),
    remove(id) {
      stored.value = stored.value.filter((file) => file.id !== id);
      return writeRecords(new Map([[KEY + id, undefined]]));
    },
  };
}
