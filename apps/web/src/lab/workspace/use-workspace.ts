import { isWorkbook } from '@turnwright/game-core/internal/sheets';
import { capitalise } from '@turnwright/protocols/internal/wording';
import { computed, markRaw, reactive, shallowRef, watch } from 'vue';
import { useSettled } from '../../editor/use-settled.js';
import { readStored, writeStored } from '../../storage/local.js';
import { download } from '../../browser/download.js';
import { EXAMPLE_FILE } from './example.js';
import { freeName, isSheet, readFile, savedForm, type LabFile } from './file.js';
import type { Files, KeptFile } from './files.js';
import type { Made } from './importing.js';
import { load, type Loaded, type Rules, type Values } from './rules.js';
import { isMedia, readMediaFile, type MediaFiles } from './media-files.js';
import { useDraftLook, type DraftLook } from './use-draft-look.js';

/** The lab's files: one is shown in the editor, and one is run, with those that it names. */
export interface Workspace extends Pick<Loaded, 'problems' | 'parts'> {
  readonly files: readonly LabFile[];
  readonly shown: KeptFile;
  /** Another tab has removed the file that is shown. An edit brings it back. */
  readonly isShownGone: boolean;
  /** The one that is run. There is none among sheets alone. */
  readonly main: LabFile | undefined;
  /** From the last time that `main` had no problem. */
  readonly rules: Rules | null;
  readonly look: DraftLook;
  readonly media: MediaFiles;
  /** What came of the last thing done to a file, if it needs saying. */
  readonly notice: { readonly text: string; readonly isError: boolean } | null;
  dismiss(): void;
  /** Also runs it, unless it is a sheet or a part of the file that is run. */
  show(name: string): void;
  run(name: string): void;
  /** Of the file that is shown. */
  edit(text: string): void;
  download(): void;
  rename(name: string): void;
  remove(): void;
  open(files: readonly File[]): Promise<void>;
  /** The files of an RPG Maker project's folder. */
  importProject(files: readonly File[]): Promise<void>;
  /** Writes starter rules for the sheet that is shown. */
  importSheet(): Promise<void>;
  create(name: string): void;
  openExample(): void;
  write(values: Values): void;
}

function namesOf(stored: unknown): { shown: string; main: string } {
  const { shown, main } = Object(stored) as Record<string, unknown>;
  return { shown: String(shown), main: String(main) };
}

const ENDING = /\.\w+$/;
const withEnding = (name: string, ending = '.yaml'): string =>
  ENDING.test(name) ? name : name + ending;

type Importing = typeof import('./importing.js');

const OF_A_PROJECT = /^(Actors|Enemies|System|Troops)\.(json|r[vx]data2?)$/;
const isTable = (name: string): boolean => isSheet(name) || isWorkbook(name);

const NOTHING: Loaded = { rules: null, problems: [], parts: new Set() };

export function useWorkspace({ all: files, put, remove }: Files, media: MediaFiles): Workspace {
  const named = (name: string): KeptFile | undefined =>
    files.value.find((one) => one.name === name);
  const withId = (id?: string): KeptFile | undefined => files.value.find((one) => one.id === id);

  // A tab holds on to its files by id, since another may rename them.
  const names = namesOf(readStored('lab.open'));
  const shown = shallowRef(named(names.shown) ?? files.value[0]!);
  const mainId = shallowRef(named(names.main)?.id);
  watch(files, () => (shown.value = withId(shown.value.id) ?? shown.value), { flush: 'sync' });
  const main = computed(() => {
    const runnable = files.value.filter(({ name }) => !isSheet(name));
    return runnable.find(({ id }) => id === mainId.value) ?? runnable[0];
  });
  watch([() => shown.value.name, () => main.value?.name], () =>
    writeStored('lab.open', { shown: shown.value.name, main: main.value?.name }),
  );

  const settled = useSettled(() => files.value);
  const mainName = computed(() => main.value?.name);
  const loaded = computed(() => {
    const file = settled.value.find(({ name }) => name === mainName.value);
    return file ? load(file, settled.value) : NOTHING;
  });
  const rules = shallowRef<Rules | null>(null);
  watch(
    loaded,
    (next) => {
      if (next.rules || rules.value?.file !== mainName.value) rules.value = next.rules;
    },
    { immediate: true, flush: 'sync' },
  );

  const notice = shallowRef<Workspace['notice']>(null);
  function say(text: string, isError: boolean): void {
    const before = notice.value;
    notice.value = {
      text: before ? `${before.text} ${text}` : text,
      isError: isError || Boolean(before?.isError),
    };
  }
  const dismiss = (): void => void (notice.value = null);
  const settle = (): void => void (settled.value = files.value);

  const run = (name: string): void => void (mainId.value = named(name)?.id);
  const isShownGone = computed(() => !withId(shown.value.id));

  function show(name: string): void {
    settle();
    shown.value = named(name) ?? shown.value;
    if (!isSheet(name) && !loaded.value.parts.has(name)) run(name);
  }

  /** Takes the place of a file of its name. If that has edits, it is kept under another. */
  function add(file: LabFile): void {
    const old = named(file.name);
    if (old?.edited && old.text !== file.text) {
      const name = freeName(old.name, files.value);
      put({ ...old, name }, file);
      say(`Your edited \`${old.name}\` is kept as \`${name}\`.`, false);
    } else put({ ...file, id: old?.id });
    show(file.name);
  }

  async function addImport(make: (importing: Importing) => Made | Promise<Made>): Promise<void> {
    dismiss();
    try {
      const { file, pictures, news } = await make(await import('./importing.js'));
      if (pictures) void media.put(pictures);
      add({ ...file, name: freeName(file.name, files.value) });
      say(news, false);
    } catch (thrown) {
      // A problem's indented excerpt is for a terminal.
      say(`Cannot import: ${(thrown as Error).message.replace(/\n {2}.*/g, '')}.`, true);
    }
  }

  const importProject = (chosen: readonly File[]): Promise<void> =>
    addImport(({ rulesOfProject }) => rulesOfProject(chosen));

  async function open(chosen: readonly File[]): Promise<void> {
    if (chosen.some(({ name }) => OF_A_PROJECT.test(name))) return importProject(chosen);
    dismiss();
    // Sheets first, so that it is a rules file that stays in the editor.
    const sheetsFirst = chosen.toSorted((a, b) => +isTable(b.name) - +isTable(a.name));
    const read: LabFile[] = [];
    for (const file of sheetsFirst) {
      try {
        if (isMedia(file.name)) void media.put(new Map([[file.name, await readMediaFile(file)]]));
        else if (isWorkbook(file.name))
          read.push(...(await (await import('./importing.js')).tabsOf(file)));
        else read.push(await readFile(file));
      } catch (thrown) {
        say(`Cannot open ${file.name}: ${(thrown as Error).message}.`, true);
      }
    }
    read.forEach(add);
  }

  function write(values: Values): void {
    dismiss();
    settle();
    const result = loaded.value.rules?.withValues(values);
    if (!result?.ok) return say(capitalise(result?.reason ?? 'mend the errors first.'), true);
    put(
      ...files.value.flatMap((file) => {
        const text = result.edited.get(file.name);
        return typeof text === 'string' ? { ...file, text, edited: true } : [];
      }),
    );
    settle();
  }

  function rename(wanted: string): void {
    const old = shown.value.name;
    const name = withEnding(wanted, ENDING.exec(old)?.[0]);
    dismiss();
    if (name === old) return;
    if (named(name)) return say(`The lab has a \`${name}\` already. Remove that one first.`, true);
    put({ ...shown.value, name });
    settle();
  }

  function downloadShown(): void {
    dismiss();
    const { name, form } = shown.value;
    const contents = savedForm(shown.value);
    download(name, contents);
    if (typeof contents === 'string')
      say(
        `\`${name}\` was saved as UTF-8, since ${form?.encoding} lacks a character of it.`,
        false,
      );
  }

  return reactive({
    files,
    shown,
    isShownGone,
    main,
    rules,
    look: useDraftLook(() => loaded.value.rules, media),
    media: markRaw(media),
    problems: computed(() => loaded.value.problems),
    parts: computed(() => loaded.value.parts),
    notice,
    dismiss,
    show,
    open,
    importProject,
    importSheet: () => addImport(({ rulesOfSheet }) => rulesOfSheet(shown.value)),
    write,
    rename,
    download: downloadShown,
    run,
    edit(text: string) {
      const file = shown.value;
      const name = isShownGone.value ? freeName(file.name, files.value) : file.name;
      if (text !== file.text) put({ ...file, name, text, edited: true });
    },
    remove() {
      dismiss();
      remove(shown.value.id);
      shown.value = files.value[0]!;
      settle();
    },
    create(wanted: string) {
      const name = freeName(withEnding(wanted), files.value);
      dismiss();
      add({ name, text: isSheet(name) ? 'key\n' : 'format: 1\n', edited: false });
    },
    openExample() {
      dismiss();
      add(EXAMPLE_FILE);
    },
  });
}
