import { isMapping } from '@turnwright/game-core/internal/format';
import { useEventListener } from '@vueuse/core';
import { shallowRef, type Ref } from 'vue';
import { readStored, writeStored } from '../../ui/storage.js';
import { EXAMPLE_FILE } from './example.js';
import type { LabFile } from './file.js';

type Files = readonly LabFile[];

const isFile = (stored: unknown): stored is LabFile =>
  isMapping(stored) && typeof stored.name === 'string' && typeof stored.text === 'string';

function readFiles(): Files {
  const stored = readStored('lab.files');
  if (Array.isArray(stored)) return stored.some(isFile) ? stored.filter(isFile) : [EXAMPLE_FILE];
  // Release 1.0 kept one file.
  const draft = readStored('lab.draft');
  return [isFile(draft) ? { ...draft, edited: true } : EXAMPLE_FILE];
}

/** The files that all of this browser's tabs share. There is always at least one. */
export function useFiles(): {
  files: Readonly<Ref<Files>>;
  change: (edit: (files: Files) => Files) => void;
} {
  const files = shallowRef(readFiles());
  useEventListener('storage', ({ key }) => {
    if (key?.endsWith('.lab.files')) files.value = readFiles();
  });
  // An edit starts from what is stored, in case word of another tab's is still on its way.
  function change(edit: (files: Files) => Files): void {
    writeStored('lab.files', edit(readStored('lab.files') ? readFiles() : files.value), {
      irreplaceable: true,
    });
    files.value = readFiles();
  }
  return { files, change };
}
