import type { Fault, Ruleset } from '@turnwright/game-core';
import { placesOf, setValues } from '@turnwright/game-core/internal/files';
import { isWorkbook } from '@turnwright/game-core/internal/sheets';
import { loadRuleset, type FileProblem, type RulesText } from '@turnwright/game-core/yaml';
import { tabOf } from '@turnwright/import';
import { isMap, parseDocument } from 'yaml';
import { tabFileName, tabNamed, type LabFile } from './file.js';
import { type Flaw } from '@turnwright/protocols/internal/wording';

export type Values = readonly { readonly path: string; readonly value: number }[];

/** A file that loads, with all that it names. */
export interface Rules {
  readonly file: string;
  readonly ruleset: Ruleset;
  /** The first campaign or else encounter that the file itself names, and so the one that it is likeliest about. */
  readonly featured: string | undefined;
  readonly placesOf: (problems: readonly (Fault | Flaw)[]) => FileProblem[];
  /** The files' texts with these values in them, or why that cannot be. */
  withValues(values: Values): ReturnType<typeof setValues>;
}

export interface Loaded {
  readonly rules: Rules | null;
  readonly problems: readonly FileProblem[];
  /** The names of the files that it asked for. */
  readonly parts: ReadonlySet<string>;
}

function featuredIn(text: string): string | undefined {
  const document = parseDocument(text);
  const section = [document.get('campaigns'), document.get('encounters')].find((one) => isMap(one));
  return section?.items[0]?.key?.toString();
}

/** The workbook's own name where the lab has none of its tabs. */
function tabFileIn(files: readonly LabFile[], workbook: string, sheet?: string): string {
  const tabs = files.flatMap(({ name, text }) => {
    const named = tabNamed(name);
    return named?.workbook === workbook ? [[named.tab, text] as const] : [];
  });
  return tabs.length > 0 ? tabFileName(workbook, tabOf(new Map(tabs), sheet)) : workbook;
}

export function load({ name: file, text }: LabFile, files: readonly LabFile[]): Loaded {
  const parts = new Set<string>();
  const paths = new Map<string, string>();
  // A browser gives a file's name and not its folder, so the name alone finds it.
  function resolve(path: string, from: string, sheet?: string): RulesText {
    const base = path.split(/[/\\]/).at(-1)!;
    const name = isWorkbook(base) ? tabFileIn(files, base, sheet) : base;
    const whole = new URL(path, paths.get(from) ?? `file:///${'folder/'.repeat(20)}`).href;
    if (name === file || (paths.get(name) ?? whole) !== whole)
      throw new Error(`\`${name}\` is in use already, and the lab has no folders. Rename one`);
    paths.set(name, whole);
    parts.add(name);
    const found = files.find((one) => one.name === name);
    if (!found)
      throw new Error(`the lab has no \`${name}\`. Open that too, or rename a file to it`);
    return { file: name, contents: found.text };
  }
  const result = loadRuleset(text, { file, resolve });
  if (!result.ok) return { rules: null, problems: result.problems, parts };
  const own = { file, contents: text };
  const rules: Rules = {
    file,
    ruleset: result.ruleset,
    featured: featuredIn(text),
    placesOf: (problems) => placesOf(problems, own, resolve),
    withValues: (values) => setValues(own, values, resolve),
  };
  return { rules, problems: [], parts };
}
