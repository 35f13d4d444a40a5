import { strToU8, zipSync } from 'fflate';
import { readRoster } from '../../../src/classroom/roster';

export async function read(...args: Parameters<typeof readRoster>) {
  const result = await readRoster(...args);
  if (!result.ok) throw new Error(`Refused: ${result.code}`);
  const leftOut = result.entries.flatMap(({ name, leftOut }) =>
    leftOut && leftOut.code !== 'headings' ? [`${name}: ${leftOut.code}`] : [],
  );
  return { ...result, leftOut, codes: result.notes.map(({ code }) => code) };
}

export function zip(files: Record<string, string>): Uint8Array {
  return zipSync(Object.fromEntries(Object.entries(files).map(([path, text]) => [path, strToU8(text)])));
}

export function inlineRows(...rows: string[][]): string {
  const cell = (text: string) => `<c t="inlineStr"><is><t>${text}</t></is></c>`;
  return rows.map((cells) => `<row>${cells.map(cell).join('')}</row>`).join('');
}

const OFFICE = 'http://schemas.openxmlformats.org';
const LINK = `${OFFICE}/officeDocument/2006/relationships`;
const MAIN = `${OFFICE}/spreadsheetml/2006/main`;
const NAMESPACES = `xmlns="${MAIN}" xmlns:r="${LINK}"`;

/** Sheets are stored against the order of their tabs, as they are once a teacher has moved them. */
export function workbookParts(sheets: Record<string, string>, strings = '', suffix = '') {
  const names = Object.keys(sheets);
  const [book, shared] = [`workbook${suffix}.xml`, `sharedStrings${suffix}.xml`];
  const path = (at: number) => `worksheets/sheet${names.length - at}.xml`;
  const tab = (name: string, at: number) =>
    `<sheet name="${name}" sheetId="${at + 1}" r:id="rId${at}"${name === 'Hidden' ? ' state="hidden"' : ''}/>`;
  const link = (id: string, type: string, target: string) =>
    `<Relationship Id="${id}" Type="${LINK}/${type}" Target="${target}"/>`;
  const links = (...all: string[]) =>
    `<Relationships xmlns="${OFFICE}/package/2006/relationships">${all.join('')}</Relationships>`;
  const kind = (part: string, type: string) =>
    `<Override PartName="/xl/${part}" ContentType="application/vnd.openxmlformats-officedocument.spreadsheetml.${type}+xml"/>`;
  const kinds = [
    kind(book, 'sheet.main'),
    kind(shared, 'sharedStrings'),
    ...names.map((_, at) => kind(path(at), 'worksheet')),
  ];
  const part = (name: string, at: number) => [
    `xl/${path(at)}`,
    `<worksheet ${NAMESPACES} xmlns:x="${MAIN}"><sheetData>${sheets[name]}</sheetData></worksheet>`,
  ];
  return {
    '[Content_Types].xml': `<Types xmlns="${OFFICE}/package/2006/content-types">${kinds.join('')}</Types>`,
    '_rels/.rels': links(link('rId1', 'officeDocument', `xl/${book}`)),
    [`xl/${book}`]: `<workbook ${NAMESPACES}><sheets>${names.map(tab).join('')}</sheets></workbook>`,
    [`xl/_rels/${book}.rels`]: links(
      ...names.map((_, at) => link(`rId${at}`, 'worksheet', path(at))),
      link('strings', 'sharedStrings', shared),
    ),
    [`xl/${shared}`]: `<sst ${NAMESPACES}>${strings}</sst>`,
    ...Object.fromEntries(names.map(part)),
  };
}

export function workbook(...args: Parameters<typeof workbookParts>): Uint8Array {
  return zip(workbookParts(...args));
}
