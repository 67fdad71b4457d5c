import { printable } from '@turnwright/game-core/internal/text';
import stringWidth from 'string-width';

const isFigure = (cell: string): boolean => /^([+<>-]?\d[\d,.]*%?)?$/.test(cell);

/** Columns two spaces apart. Those that hold only figures are set right. */
export function table(heading: readonly string[], rows: readonly (readonly string[])[]): string[] {
  const cells = [heading, ...rows].map((row) => row.map(printable));
  const widths = heading.map((_, column) =>
    cells.reduce((widest, row) => Math.max(widest, stringWidth(row[column] ?? '')), 0),
  );
  const right = heading.map((_, column) => rows.every((row) => isFigure(row[column] ?? '')));
  const pad = (cell: string, column: number): string => {
    const gap = ' '.repeat(widths[column]! - stringWidth(cell));
    return right[column] ? gap + cell : cell + gap;
  };
  return cells.map((row) => row.map(pad).join('  ').trimEnd());
}

const EIGHTHS = ' ▏▎▍▌▋▊▉';

/** A bar for a share from 0 to 1. */
export function bar(share: number, width = 20): string {
  const eighths = Math.round(share * width * 8);
  return ('█'.repeat(Math.floor(eighths / 8)) + EIGHTHS[eighths % 8]).trimEnd();
}

/** Blocks of lines, with an empty line between each two. */
export const spaced = (blocks: readonly (readonly string[])[]): string[] =>
  blocks.flatMap((lines) => ['', ...lines]).slice(1);
