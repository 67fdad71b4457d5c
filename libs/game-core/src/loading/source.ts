import type { Problem } from '../format/problems.js';
import { printable } from '../text/words.js';

/** A problem at its place in a file. Lines and columns start at 1. */
export interface FileProblem extends Problem {
  readonly file: string;
  readonly line: number;
  readonly column: number;
  /** The text of that line. */
  readonly excerpt: string;
}

/** A file's text, with line ends made `\n`. */
export class Source {
  readonly text: string;
  private lineStarts: number[] | undefined;

  constructor(
    readonly file: string,
    text: string,
  ) {
    this.text = text.replace(/^\ufeff/, '').replace(/\r\n?/g, '\n');
  }

  /** Whether it opens as JSON does, with a brace and a quoted key, past any comments. */
  get isJson(): boolean {
    return /^\s*\{\s*"/.test(this.text.slice(0, 10_000).replace(/\/\/.*|\/\*[^]*?\*\//g, ''));
  }

  problemAt(offset: number, message: string, path = ''): FileProblem {
    const starts = (this.lineStarts ??= [
      0,
      ...Array.from(this.text.matchAll(/\n/g), ({ index }) => index + 1),
    ]);
    const line = Math.max(
      0,
      starts.findLastIndex((start) => start <= offset),
    );
    const excerpt = this.text.slice(starts[line], (starts[line + 1] ?? this.text.length + 1) - 1);
    return {
      file: this.file,
      line: line + 1,
      column: offset - starts[line]! + 1,
      path,
      message,
      excerpt,
    };
  }
}

const WIDTH = 100;

/** `FILE:LINE:COLUMN: cause`, then the line, then a caret under the place. */
export function formatProblem({ file, line, column, message, excerpt }: FileProblem): string {
  const heading = `${printable(file)}:${line}:${column}: ${printable(message)}`;
  if (excerpt.trim() === '') return heading;
  const from = Math.max(0, column - 1 - WIDTH * 0.7);
  const show = (text: string): string => printable(text.replaceAll('\t', ' '));
  const before = show(excerpt.slice(from, column - 1));
  return `${heading}\n  ${show(excerpt.slice(from, from + WIDTH))}\n  ${' '.repeat(before.length)}^`;
}
