import { decoderFor, encodeText } from '@turnwright/game-core/internal/decode';
import { LIMITS } from '@turnwright/game-core/internal/format';
import { formatNumber } from '@turnwright/protocols/internal/wording';

/** A rules file or a sheet. The editor's `text` has `\n` and no BOM, and `form` is how it came. */
export interface LabFile {
  readonly name: string;
  readonly text: string;
  /** Whether it has changed since it was opened, so that the lab may hold the only copy. */
  readonly edited: boolean;
  readonly form?: { readonly encoding: string; readonly bom: boolean; readonly lineEnd: string };
}

export const isSheet = (name: string): boolean => /\.(csv|tsv)$/i.test(name);

/** The lab keeps each tab of a workbook as a sheet of its own. */
export const tabFileName = (workbook: string, tab: string): string => `${workbook} - ${tab}.tsv`;

export function tabNamed(name: string): { workbook: string; tab: string } | undefined {
  const [, workbook, tab] = /^(.*?\.xls[xm]) - (.*)\.tsv$/i.exec(name) ?? [];
  return workbook === undefined ? undefined : { workbook, tab: tab! };
}

export async function readFile(file: File): Promise<LabFile> {
  const [kind, most] = isSheet(file.name)
    ? ['sheet', LIMITS.sheetBytes]
    : ['rules file', LIMITS.fileBytes];
  if (file.size > most) throw new Error(`a ${kind} may have ${formatNumber(most)} bytes`);
  const bytes = new Uint8Array(await file.arrayBuffer());
  const decoder = decoderFor(bytes);
  const saved = decoder.decode(bytes);
  if (saved.includes('\0'))
    throw new Error('it is not text. Choose a YAML, JSON, CSV or .xlsx file, a picture or a sound');
  return {
    name: file.name,
    text: saved.replace(/^\ufeff/, '').replace(/\r\n?/g, '\n'),
    edited: false,
    form: {
      encoding: decoder.encoding,
      bom: saved.startsWith('\ufeff'),
      lineEnd: /\r\n?|\n/.exec(saved)?.[0] ?? '\n',
    },
  };
}

/** The file in the form that it came in. Text, and so UTF-8, if its encoding lacks a character of it. */
export function savedForm({ text, form }: LabFile): Uint8Array | string {
  const { encoding = 'utf-8', bom = false, lineEnd = '\n' } = form ?? {};
  const saved = `${bom ? '\ufeff' : ''}${text.replaceAll('\n', lineEnd)}`;
  return encodeText(saved, encoding) ?? saved;
}

/** `ogre.yaml` if no file has that name, and else `ogre-2.yaml`, and so on. */
export function freeName(name: string, files: readonly LabFile[]): string {
  let free = name;
  for (let n = 2; files.some((file) => file.name === free); n++)
    free = name.replace(/(\.[^.]*)?$/, `-${n}$1`);
  return free;
}
