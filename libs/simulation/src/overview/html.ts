import { escape } from 'html-escaper';

/** Markup that is safe as it is. */
export class Html {
  constructor(readonly text: string) {}
}

export type Part = Html | string | number | false | readonly Part[];

function write(part: Part): string {
  if (part instanceof Html) return part.text;
  return typeof part === 'object'
    ? part.map(write).join('')
    : part === false
      ? ''
      : escape(String(part));
}

/** Whatever is put into it stays text, unless it came from here too. */
export const markup = (strings: TemplateStringsArray, ...parts: Part[]): Html =>
  new Html(String.raw({ raw: strings }, ...parts.map(write)));

/** The first cell of each row names it. */
export function table(
  label: string,
  columns: readonly string[],
  rows: readonly (readonly Part[])[],
): Html {
  const head = columns.map((column) => markup`<th scope="col">${column}</th>`);
  const body = rows.map(
    ([name = '', ...cells]) =>
      markup`<tr><th scope="row"><bdi>${name}</bdi></th>${cells.map((cell) => markup`<td>${cell}</td>`)}</tr>\n`,
  );
  return markup`<div class="table" role="group" aria-label="${label}" tabindex="0"><table><thead><tr>${head}</tr></thead><tbody>${body}</tbody></table></div>`;
}

export const bar = (share: number, text: string): Html =>
  markup`<span class="bar" style="--share:${Math.round(share * 100)}%">${text}</span>`;
