export { ImportError, type Imported, type Omission } from './imported.js';
export {
  describeShares,
  importRpgMaker,
  type ImportedProject,
  type Share,
} from './rpg-maker/import.js';
export { isProjectFile, MOST_PROJECT_BYTES, whyNoProject } from './rpg-maker/read-project.js';
export { importSheet, type ImportedSheet, type SheetSource } from './sheets/starter.js';
export { tabOf, type Workbook } from './sheets/tabs.js';
export { readWorkbook, WORKBOOK_LIMITS } from './sheets/workbook.js';
export { isUntouchedImport } from './write.js';
export type { PictureSource } from './rpg-maker/pictures.js';
