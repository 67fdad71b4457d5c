import { printable } from '@turnwright/game-core/internal/text';
import picocolors from 'picocolors';
import stringWidth from 'string-width';
import wrapAnsi from 'wrap-ansi';
import { hasColours } from '../shared/output.js';

export const WIDTH = 80;

export const colours = picocolors.createColors(hasColours);

export type Paint = (text: string) => string;

/** Text that is not yet coloured, made safe and cut to at most this many columns. */
export function clip(text: string, width: number): string {
  const safe = printable(text);
  if (stringWidth(safe) <= width) return safe;
  const lines = wrapAnsi(safe, width - 1, { hard: true, wordWrap: false, trim: false });
  return `${lines.split('\n', 1)[0]}…`;
}

/** The columns that the widest of these texts takes, once it is made safe. */
export const widthOf = (texts: readonly string[]): number =>
  texts.reduce((widest, text) => Math.max(widest, stringWidth(printable(text))), 0);

/** As `clip`, and filled out to exactly this many columns. */
export function fit(text: string, width: number): string {
  const clipped = clip(text, width);
  return clipped + ' '.repeat(Math.max(0, width - stringWidth(clipped)));
}

/** Text that is not yet coloured, made safe and broken between words. Later lines hang by `indent`. */
export function wrap(text: string, width = WIDTH, indent = ''): string[] {
  const words = printable(text.replace(/[ \n]+/g, ' ')).trim();
  if (words === '') return [];
  const lines = wrapAnsi(words, width - indent.length, { hard: true }).split('\n');
  return lines.map((line, i) => (i === 0 ? line : indent + line));
}

/** A designer's prose, whose own line breaks stay. */
export function paragraphs(text: string, width: number): string[] {
  return text.split('\n').flatMap((paragraph) => wrap(paragraph, width));
}

/** Fills lines with these pieces, of which only one that is wider than a line is split. */
export function flow(pieces: readonly string[], width: number, gap: string): string[] {
  const lines: string[] = [];
  for (const piece of pieces.map(printable)) {
    const fits = lines.length > 0 && stringWidth(lines.at(-1) + gap + piece) <= width;
    lines.push(...(fits ? [lines.pop() + gap + piece] : wrap(piece, width)));
  }
  return lines;
}

/** Steps on one line. If they do not fit, it starts from the one at `from`. */
export function trail(
  heading: string,
  steps: readonly string[],
  from: number,
  width: number,
): string {
  const whole = `${heading}: ${steps.join(' › ')}`;
  if (from <= 0 || stringWidth(whole) <= width) return clip(whole, width);
  return clip(`${heading}: … ${steps.slice(from).join(' › ')}`, width);
}

/** A rule across the screen, with a heading in it. */
export function rule(heading: string, width: number, line = '─'): string {
  const text = clip(heading, width - 6);
  const rest = line.repeat(Math.max(0, width - 4 - stringWidth(text)));
  return `${colours.dim(line.repeat(2))} ${colours.bold(text)} ${colours.dim(rest)}`;
}
