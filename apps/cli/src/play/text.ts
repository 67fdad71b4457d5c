import { printable } from '@turnwright/game-core/internal/text';
import picocolors from 'picocolors';
import stringWidth from 'string-width';

export const WIDTH = 80;

export const colours = picocolors.createColors(
  process.stdout.isTTY === true && picocolors.isColorSupported,
);

export type Paint = (text: string) => string;

const graphemes = new Intl.Segmenter();

/** The longest start of the text that fits, and never less than one character. */
function startOf(text: string, width: number): string {
  let [start, used] = ['', 0];
  for (const { segment } of graphemes.segment(text)) {
    used += stringWidth(segment);
    if (used > width && start !== '') break;
    start += segment;
  }
  return start;
}

/** Text that is not yet coloured, made safe and cut to at most this many columns. */
export function clip(text: string, width: number): string {
  const safe = printable(text);
  return stringWidth(safe) <= width ? safe : `${startOf(safe, width - 1)}…`;
}

/** As `clip`, and filled out to exactly this many columns. */
export function fit(text: string, width: number): string {
  const clipped = clip(text, width);
  return clipped + ' '.repeat(Math.max(0, width - stringWidth(clipped)));
}

/** Fills lines with these pieces, of which only one that is wider than a line is split. */
export function flow(pieces: readonly string[], width: number, gap = ' '): string[] {
  const lines: string[] = [];
  let used = Infinity;
  for (const piece of pieces.map(printable)) {
    const size = stringWidth(piece);
    used += gap.length + size;
    if (used <= width) {
      lines.push(lines.pop() + gap + piece);
      continue;
    }
    for (let rest = piece; rest !== ''; rest = rest.slice(lines.at(-1)!.length)) {
      lines.push(size <= width ? rest : startOf(rest, width));
    }
    used = stringWidth(lines.at(-1) ?? '');
  }
  return lines;
}

/** Text that is not yet coloured, made safe and broken between words. Later lines hang by `indent`. */
export function wrap(text: string, width = WIDTH, indent = ''): string[] {
  const words = text.split(/[ \n]+/).filter((word) => word !== '');
  return flow(words, width - indent.length).map((line, i) => (i === 0 ? line : indent + line));
}

/** A rule across the screen, with a heading in it. */
export function rule(heading: string, width: number): string {
  const text = clip(heading, width - 6);
  const rest = '─'.repeat(Math.max(0, width - 4 - stringWidth(text)));
  return `${colours.dim('──')} ${colours.bold(text)} ${colours.dim(rest)}`;
}

/** Health that is not quite gone never shows as 0. */
export function figure(value: number): string {
  return String(value > 0 && value < 0.1 ? 0.1 : Number(value.toFixed(1)));
}
