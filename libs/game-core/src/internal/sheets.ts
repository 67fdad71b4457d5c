// How a sheet is read, for whatever writes rules around one.
// No public interface: Turnwright's own packages are released in step, so any release may change it.
export { saysNothing } from '../loading/sheets/cells.js';
export { entryKeyFrom } from '../loading/sheets/columns.js';
export { Grid, headerTests, simplify, type Row } from '../loading/sheets/grid.js';
export { numberStyleOf, readNumber } from '../loading/sheets/numbers.js';
export { isWorkbook } from '../loading/sheets/tables.js';
