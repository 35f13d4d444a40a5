import { reservesOn } from '../../game/battles/fair-start';
import type { HouseRules } from '../../game/battles/house-rules';
import type { SheetMap } from '../../geometry/map';
import { placeNames } from '../../geometry/place-names';
import { bytesOf, openDocument, type Pdf } from '../../print/document';
import { canPrint } from '../../print/fonts';
import type { PaperName } from '../../print/sizes';
import { addAnswerPages } from './answer-pages';
import { chosenPuzzles, type PuzzleChoice } from './choice';
import { addMapPages, addSquaredPage } from './map-pages';
import type { Press } from './page';
import { addPuzzlePages } from './puzzle-pages';
import { addRulesPage } from './rules-page';
import { worksheetWords, type LoadWords, type Say } from './words';

/** What the pupils play on. */
export type Ground =
  | { readonly type: 'drawn'; readonly countries: number }
  | { readonly type: 'random'; readonly seed: number; readonly map: SheetMap }
  | { readonly type: 'named'; readonly name: string; readonly map: SheetMap }
  | { readonly type: 'own'; readonly title?: string; readonly map: SheetMap };

export interface WorksheetOrder {
  readonly ground: Ground;
  readonly rules: HouseRules;
  readonly gentle: boolean;
  readonly puzzles: PuzzleChoice;
  readonly paper: PaperName;
  readonly language: string;
}

export interface Worksheet {
  readonly bytes: Uint8Array<ArrayBuffer>;
  readonly pages: number;
  /** Names that were left out because the fonts lack their letters. */
  readonly unprinted: readonly string[];
}

function titleOf(pdf: Pdf, say: Say, ground: Ground): string {
  if (ground.type === 'named') return say(`maps:names.${ground.name}`);
  if (ground.type === 'random') return say('maps:randomTitle', { seed: ground.seed });
  const title = ground.type === 'own' && ground.title?.trim();
  return title && canPrint(pdf, title) ? title : say('maps:untitled');
}

function printableMap({ pdf, rules }: Press, map: SheetMap, language: string): SheetMap {
  const countries = map.countries.map((country, index) => {
    const name = placeNames(map, language)[index]?.replace(/\s+/g, ' ').trim();
    return { ...country, name: name && canPrint(pdf, name) ? name : undefined };
  });
  return { ...map, countries, seaLanes: rules.seaLanes ? map.seaLanes : [] };
}

/** The map with its score boxes, the puzzles, the rules and last the answers, for the page and the command alike. */
export async function makeWorksheet(order: WorksheetOrder, load: LoadWords): Promise<Worksheet> {
  const { ground, rules, gentle, puzzles: choice, paper, language } = order;
  const say = await worksheetWords(load, language, gentle);
  const pdf = await openDocument({ paper, language, title: `Paper Battles: ${say('paper:title')}` });
  const countries = ground.type === 'drawn' ? ground.countries : ground.map.countries.length;
  const armies = reservesOn({ rules, sides: [[0], [1]], firstSide: 0 }, countries);
  const press: Press = { pdf, paper, say, rules, armies };

  const title = titleOf(pdf, say, ground);
  if (ground.type === 'drawn') addSquaredPage(press, title, ground.countries);
  else addMapPages(press, title, printableMap(press, ground.map, language));

  const puzzles = chosenPuzzles(choice);
  const heading = (key: string): string =>
    choice.type === 'seeded' ? say('paper:puzzles.seeded', { title: say(key), seed: choice.seed }) : say(key);
  addPuzzlePages(press, puzzles, heading('paper:puzzles.title'));
  addRulesPage(press);
  addAnswerPages(press, puzzles, heading('paper:puzzles.answers'));

  const names = ground.type === 'drawn' ? [] : placeNames(ground.map, language);
  const unprinted = [ground.type === 'own' ? ground.title : '', ...names].filter(
    (name): name is string => !!name && !canPrint(pdf, name),
  );
  return { bytes: bytesOf(pdf), pages: pdf.getNumberOfPages(), unprinted };
}
