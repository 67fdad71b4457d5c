import { strToU8, zipSync } from 'fflate';

const MAIN = 'xmlns="http://schemas.openxmlformats.org/spreadsheetml/2006/main"';
const RELATIONS = 'http://schemas.openxmlformats.org/officeDocument/2006/relationships';

/** A cell is a number, text, or `{ xml }` for all that follows its address. */
function cell(value, at) {
  if (value.xml) return `<c r="${at}"${value.xml}</c>`;
  return typeof value === 'number'
    ? `<c r="${at}"><v>${value}</v></c>`
    : `<c r="${at}" t="inlineStr"><is><t>${value}</t></is></c>`;
}

function sheet(rows) {
  const row = (cells, i) =>
    `<row r="${i + 1}">${cells.map((value, j) => cell(value, 'ABCDEFGH'[j] + (i + 1))).join('')}</row>`;
  return `<worksheet ${MAIN}><sheetData>${typeof rows === 'string' ? rows : rows.map(row).join('')}</sheetData></worksheet>`;
}

/** The bytes of an .xlsx file. A tab is its rows, or their XML. */
export function workbookOf(tabs) {
  const names = Object.keys(tabs);
  const each = (write) => names.map((name, i) => write(name, i + 1)).join('');
  const parts = {
    'xl/workbook.xml': `<workbook ${MAIN} xmlns:r="${RELATIONS}"><sheets>${each((name, i) => `<sheet name="${name}" sheetId="${i}" r:id="r${i}"/>`)}</sheets></workbook>`,
    'xl/_rels/workbook.xml.rels': `<Relationships>${each((_, i) => `<Relationship Id="r${i}" Type="${RELATIONS}/worksheet" Target="worksheets/sheet${i}.xml"/>`)}</Relationships>`,
    ...Object.fromEntries(
      names.map((name, i) => [`xl/worksheets/sheet${i + 1}.xml`, sheet(tabs[name])]),
    ),
  };
  return zipSync(
    Object.fromEntries(Object.entries(parts).map(([name, xml]) => [name, strToU8(xml)])),
    { level: 1 },
  );
}
