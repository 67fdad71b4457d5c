import type { Diagnostic } from '@codemirror/lint';
import type { Text } from '@codemirror/state';
import { splitAtCode } from '../ui/code-spans.js';

/** Something wrong at a place in a text. Lines and columns start at 1. */
export interface Mark {
  readonly line: number;
  readonly column: number;
  readonly message: string;
  readonly isWarning?: boolean;
}

function render(message: string): Node {
  const line = document.createElement('span');
  for (const [index, piece] of splitAtCode(message).entries())
    line.appendChild(document.createElement(index % 2 ? 'code' : 'span')).append(piece);
  return line;
}

/** The word at the mark, or else the nearest character of its line. */
export function diagnosticOf(text: Text, { line, column, message, isWarning }: Mark): Diagnostic {
  const found = text.line(Math.min(line, text.lines));
  const start = Math.max(0, Math.min(column - 1, found.length - 1));
  const word = /^(?:[\p{L}\p{N}_.-]+|.?)/u.exec(found.text.slice(start))![0];
  const from = found.from + start;
  return {
    from,
    to: from + word.length,
    severity: isWarning ? 'warning' : 'error',
    message,
    renderMessage: () => render(message),
  };
}

/** The smallest change from one text to another, so that the cursor and the scroll stay put. */
export function changeBetween(
  old: string,
  next: string,
): { from: number; to: number; insert: string } {
  const shared = Math.min(old.length, next.length);
  let from = 0;
  while (from < shared && old[from] === next[from]) from++;
  let tail = 0;
  while (tail < shared - from && old.at(-1 - tail) === next.at(-1 - tail)) tail++;
  return { from, to: old.length - tail, insert: next.slice(from, next.length - tail) };
}
