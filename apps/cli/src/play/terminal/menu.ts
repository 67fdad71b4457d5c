import { colours, fit, widthOf } from '../text.js';

export interface Item {
  readonly label: string;
  /** It can still be selected, to read why. */
  readonly closed?: boolean;
}

/** At most `size` of the rows, with the one at `focus` among them. */
export function windowOn<Row>(rows: readonly Row[], focus: number, size: number): Row[] {
  const first = Math.max(0, Math.min(focus - (size >> 1), rows.length - size));
  return rows.slice(first, first + size);
}

const MOST_COLUMNS = 3;
/** The cursor, and the gap before the next column. */
const CELL_MARGIN = 3;

/** As many columns as leave the longest label whole. */
export function columnsFor(items: readonly Item[], width: number): number {
  const cellWidth = widthOf(items.map(({ label }) => label)) + CELL_MARGIN;
  return Math.max(1, Math.min(MOST_COLUMNS, Math.floor((width - 1) / cellWidth)));
}

/** Items in columns, read downwards, with a cursor that the arrow keys move. */
export class Menu {
  private readonly rows: number;

  constructor(
    private readonly items: readonly Item[],
    private readonly columns: number,
    public selected = 0,
  ) {
    this.rows = Math.ceil(items.length / columns);
  }

  press(key: string): void {
    const { length } = this.items;
    const { selected, rows } = this;
    if (key === 'down') this.selected = (selected + 1) % length;
    else if (key === 'up') this.selected = (selected + length - 1) % length;
    else if (key === 'left' && selected >= rows) this.selected -= rows;
    else if (key === 'right' && selected - (selected % rows) + rows < length)
      this.selected = Math.min(selected + rows, length - 1);
  }

  /** An arrow at the edge says that there are more rows that way. */
  draw(width: number, mostRows: number): string[] {
    const cellWidth = Math.floor((width - 1) / this.columns);
    const rows = Array.from({ length: this.rows }, (_, row) =>
      Array.from({ length: this.columns }, (_, column) =>
        this.cell(column * this.rows + row, cellWidth),
      ).join(''),
    );
    const shown = windowOn([...rows.keys()], this.selected % this.rows, mostRows);
    return shown.map((row) => {
      if (row === shown[0] && row > 0) return `${rows[row]}↑`;
      return row === shown.at(-1) && row < this.rows - 1 ? `${rows[row]}↓` : rows[row]!;
    });
  }

  private cell(index: number, width: number): string {
    const item = this.items[index];
    if (!item) return ' '.repeat(width);
    // Both marks are characters, so that they show without colour.
    const text = `${fit(item.closed ? `× ${item.label}` : item.label, width - CELL_MARGIN)} `;
    if (index !== this.selected) return `  ${item.closed ? colours.dim(text) : text}`;
    return colours.bold((item.closed ? colours.yellow : colours.cyan)(`❯ ${text}`));
  }
}
