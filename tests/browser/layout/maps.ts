import { randomMap } from '../../../src/geometry/generate/random-map';
import { makeKeptMap } from '../../../src/storage/kept-map';
import { NAMES } from './tour';

export async function mapEditor({ page, shelve, visit, press, check }) {
  const map = randomMap(8, 1);
  const countries = map.countries.map((country, at) => ({ ...country, ...(at > 0 && { name: NAMES[at] }) }));
  await shelve(makeKeptMap({ title: 'Wilhelminas Inseln', map: { ...map, countries, isReal: false } }));
  await visit('maps');
  await check('own maps', 'text=Wilhelminas Inseln');
  await press('text=Wilhelminas Inseln', 'maps:more');
  await check('a kept map', 'maps:forget');
  await press('maps:edit');
  await check('the editor', '.editor canvas');
  await page.locator('.editor select').selectOption('1');
  await check('a chosen country', '.editor .prompt-line .outline');
  await press('battles:correct.rubOut', 'battles:correct.name');
  await check('naming in a row', '.editor-name');
  await press('maps:editor.done');
  await check('replacing a map', 'maps:editor.replace.yes');
}
