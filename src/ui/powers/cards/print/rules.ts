import type { Goal, Nation, Pack } from '../../../../game/powers/nations';
import { addPage, printArea, type Pdf } from '../../../../print/document';
import { cutLeft, cutTop, grid, type Frame, type PaperName } from '../../../../print/sizes';
import { heightOf, lineHeight, paragraph } from '../../../../print/text';
import { GOAL_SIGNS } from '../figures';
import { ruleBook, type Chapter } from '../rule-book';
import { nationCharacter, nationName, packName, say } from '../words';
import { sketch } from './sketch';

const PARADE = ['citadel', 'guards', 'island', 'money-3', 'spy', 'aircraft', 'ceasefire'];
const CHAPTER = { size: 19, face: 'hand' } as const;
/** Millimetres. */
const [BANNER, ART, GAP, GUTTER] = [42, 12, 2.5, 7];
/** Points. The largest that keeps the rules on one sheet is used. */
const SIZES = [12, 11.5, 11, 10.5, 10, 9.5, 9, 8.5, 8];

interface Placed {
  readonly column: number;
  readonly frame: Frame;
  /** The title of the chapter that begins here. */
  readonly chapter: string;
  readonly rule: Chapter['rules'][number];
}

/** Runs the rules down two columns a page. A rule is never split, nor parted from its chapter's title. */
function flow(pdf: Pdf, area: Frame, chapters: readonly Chapter[], size: number): Placed[] {
  const roomIn = (column: number): Frame =>
    grid(column < 2 ? cutTop(area, BANNER)[1] : area, 2, 1, GUTTER)[column % 2]!;
  let column = 0;
  let room = roomIn(column);
  return chapters.flatMap(({ title, rules }) =>
    rules.map((rule, index) => {
      const chapter = index === 0 ? title : '';
      const words = lineHeight(size) + heightOf(pdf, rule.text, room.width - ART - GAP, { size });
      const height = Math.max(ART, words) + (chapter ? heightOf(pdf, chapter, room.width, CHAPTER) : 0);
      if (height > room.height) room = roomIn(++column);
      const [frame, rest] = cutTop(room, height, GAP);
      room = rest;
      return { column, frame, chapter, rule };
    }),
  );
}

function banner(pdf: Pdf, area: Frame, pack: Pack): void {
  const [title, parade] = cutTop(cutTop(area, BANNER - 4)[0], 18);
  paragraph(pdf, `${say('print.game')} · ${packName(pack)}`, title, {
    size: 36,
    face: 'hand',
    align: 'center',
  });
  grid(parade, PARADE.length, 1).forEach((cell, index) => sketch(pdf, PARADE[index]!, cell));
}

/** A nation is drawn as the goal that its cards ask for most often. */
function signOf(cards: readonly (readonly Goal[])[]): string {
  const kinds = cards.flat().map(({ kind }) => kind);
  const times = (kind: string): number => kinds.filter((other) => other === kind).length;
  return GOAL_SIGNS[kinds.reduce((best, kind) => (times(kind) > times(best) ? kind : best))];
}

export function printRules(pdf: Pdf, paper: PaperName, pack: Pack, nations: readonly Nation[]): void {
  const portraits = nations.map(({ id, goals }) => ({
    art: signOf(goals.flat()),
    title: nationName(id),
    text: nationCharacter(id),
  }));
  const chapters = [...ruleBook('paper'), { title: say('print.nations'), rules: portraits }];
  const area = printArea(paper);
  const size = SIZES.find((each) => flow(pdf, area, chapters, each).at(-1)!.column < 4) ?? SIZES.at(-1)!;
  banner(pdf, addPage(pdf, paper), pack);
  for (const { column, frame, chapter, rule } of flow(pdf, area, chapters, size)) {
    if (column >= 2 * pdf.getNumberOfPages()) addPage(pdf, paper);
    const [, below] = cutTop(frame, chapter ? paragraph(pdf, chapter, frame, CHAPTER) : 0);
    const [art, words] = cutLeft(below, ART, GAP);
    const [title, text] = cutTop(words, lineHeight(size));
    sketch(pdf, rule.art, { ...art, height: ART });
    paragraph(pdf, rule.title, title, { size, isBold: true });
    paragraph(pdf, rule.text, text, { size });
  }
  // The cards must begin on the front of a sheet.
  if (pdf.getNumberOfPages() % 2 === 1) addPage(pdf, paper);
}
