import { isMapping } from '@turnwright/game-core/internal/format';
import { computed, reactive, shallowRef, watch } from 'vue';
import { useSettled } from '../../editor/use-settled.js';
import { capitalise } from '../../ui/format.js';
import { useStored } from '../../ui/storage.js';
import { download } from '../../ui/download.js';
import { EXAMPLE_FILE } from './example.js';
import { freeName, isSheet, readFile, savedForm, type LabFile } from './file.js';
import { load, type Loaded, type Rules, type Values } from './rules.js';
import { useFiles } from './use-files.js';

/** The lab's files: one is shown in the editor, and one is run, with those that it names. */
export interface Workspace extends Pick<Loaded, 'problems' | 'warnings'> {
  readonly files: readonly LabFile[];
  readonly shown: LabFile;
  /** The one that is run. There is none among sheets alone. */
  readonly main: LabFile | undefined;
  /** From the last time that `main` had no problem. */
  readonly rules: Rules | null;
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
  create(name: string): void;
  openExample(): void;
  write(values: Values): void;
}

function namesOf(stored: unknown): { shown: string; main: string } {
  const { shown, main } = isMapping(stored) ? stored : ({} as Record<string, unknown>);
  return { shown: String(shown), main: String(main) };
}

const ENDING = /\.\w+$/;
const withEnding = (name: string, ending = '.yaml'): string =>
  ENDING.test(name) ? name : name + ending;

const NOTHING: Loaded = { rules: null, problems: [], warnings: [], parts: new Set() };

export function useWorkspace(): Workspace {
  const { files, change } = useFiles();
  const names = useStored('lab.open', namesOf).value;
  const named = (name: string): LabFile | undefined => files.value.find((one) => one.name === name);
  const shown = computed(() => named(names.shown) ?? files.value[0]!);
  const main = computed(() => named(names.main) ?? files.value.find(({ name }) => !isSheet(name)));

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

  function show(name: string): void {
    settle();
    names.shown = name;
    if (!isSheet(name) && !loaded.value.parts.has(name)) names.main = name;
  }

  function put(file: LabFile): void {
    change((all) => {
      const at = all.findIndex(({ name }) => name === file.name);
      return at < 0 ? [...all, file] : all.with(at, file);
    });
  }

  /** Takes the place of a file of its name. If that has edits, they move to a file of their own. */
  function add(file: LabFile): void {
    const old = named(file.name);
    if (old?.edited && old.text !== file.text) {
      const name = freeName(old.name, files.value);
      put({ ...old, name });
      say(`Your edited \`${old.name}\` is kept as \`${name}\`.`, false);
    }
    put(file);
    show(file.name);
  }

  async function open(chosen: readonly File[]): Promise<void> {
    dismiss();
    // Sheets first, so that it is a rules file that stays in the editor.
    const sheetsFirst = chosen.toSorted((a, b) => +isSheet(b.name) - +isSheet(a.name));
    const read: LabFile[] = [];
    for (const file of sheetsFirst) {
      try {
        read.push(await readFile(file));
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
    change((all) =>
      all.map((file) => {
        const text = result.edited.get(file.name);
        return typeof text === 'string' ? { ...file, text, edited: true } : file;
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
    if (main.value?.name === old) names.main = isSheet(name) ? '' : name;
    change((all) => all.map((file) => (file.name === old ? { ...file, name } : file)));
    names.shown = name;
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
    main,
    rules,
    problems: computed(() => loaded.value.problems),
    warnings: computed(() => loaded.value.warnings),
    notice,
    dismiss,
    show,
    open,
    write,
    rename,
    download: downloadShown,
    run: (name: string) => void (names.main = name),
    edit(text: string) {
      if (text !== shown.value.text) put({ ...shown.value, text, edited: true });
    },
    remove() {
      const { name } = shown.value;
      dismiss();
      change((all) => all.filter((file) => file.name !== name));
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
