import { faceOf, isFromSupply, type Card } from '../../../../game/powers/cards';
import { DIFFICULTIES, type Goal, type Nation, type RegionCard } from '../../../../game/powers/nations';
import type { Pdf } from '../../../../print/document';
import { box, line, PEN } from '../../../../print/lines';
import { cutLeft, cutTop, grid, inset, type Frame } from '../../../../print/sizes';
import { heightOf, paragraph, widthOf, write } from '../../../../print/text';
import { BADGES, FIGURE_SIGNS, figuresOf, GOAL_SIGNS, type Figure, type Kind } from '../figures';
import { effectText, faceName, goalText, nationName, regionName, say, timingText } from '../words';
import type { Piece } from './sheets';
import { sketch, tracePath } from './sketch';

/** Millimetres by which scissors may stray, and by which a printer may shift the back against the front. */
const SLACK = { front: 2, back: 5 };
const PADDING = 1.6;
const MIDDLE = { align: 'center' } as const;
const TIMING = { ...MIDDLE, size: 7.5, isBold: true };
const EFFECT = { ...MIDDLE, size: 8.5 };

/** On one line if that leaves it large, and else on two. */
function headline(pdf: Pdf, text: string, frame: Frame): void {
  const type = { ...MIDDLE, face: 'hand', size: 19 } as const;
  const size = Math.min(type.size, (type.size * (frame.width - 0.5)) / widthOf(pdf, text, type));
  if (size < 13 && text.includes(' ')) paragraph(pdf, text, frame, { ...type, size: 12 }, 'middle');
  else write(pdf, text, frame.x + frame.width / 2, frame.y + frame.height / 2, { ...type, size });
}

/** Draws the border, the kind and the name, and gives the room that is left. */
function heading(pdf: Pdf, card: Frame, kind: Kind, name: string, note = ''): Frame {
  box(pdf, inset(card, SLACK.front), PEN.plain, 2.5);
  const [strip, rest] = cutTop(inset(card, SLACK.front + PADDING), 3);
  const [badge, words] = cutLeft(strip, strip.height, 1);
  tracePath(pdf, BADGES[kind], badge);
  pdf.setFillColor(0, 0, 0).fill();
  const y = strip.y + strip.height / 2;
  write(pdf, say(`kind.${kind}`), words.x, y, { size: 7 });
  if (note) write(pdf, note, words.x + words.width, y, { size: 7, align: 'right', isBold: true });
  const [title, body] = cutTop(rest, 10);
  headline(pdf, name, title);
  return body;
}

function picture(pdf: Pdf, art: string, figures: readonly Figure[], body: Frame): void {
  const [top, foot] = cutTop(body, body.height - 11.5, 1.5);
  sketch(pdf, art, top);
  grid(foot, figures.length, 1).forEach(({ x, y, width }, index) => {
    const [name, value] = figures[index]!;
    const type = { size: 20, face: 'hand' } as const;
    const left = x + (width - 6 - widthOf(pdf, String(value), type)) / 2;
    sketch(pdf, FIGURE_SIGNS[name], { x: left, y: y + 0.5, width: 5.5, height: 5.5 });
    write(pdf, String(value), left + 5.7, y + 3, type);
    write(pdf, say(`figure.${name}`), x + width / 2, y + 8.3, { ...MIDDLE, size: 6.5 });
  });
}

/** It has no border, so that a shifted back does not give its card away. */
function back(pdf: Pdf, card: Frame, art: string, name: string, note = ''): void {
  const [top, rest] = cutTop(inset(card, SLACK.back), 36);
  const [title, foot] = cutTop(rest, 11);
  sketch(pdf, art, inset(top, 2));
  headline(pdf, name, title);
  if (note) paragraph(pdf, note, foot, { ...MIDDLE, size: 9 });
}

/** A bought card has the deck's back, since it may lie face down. */
export function playingCard(card: Card): Piece {
  const face = faceOf(card);
  return {
    front(pdf, frame) {
      const body = heading(
        pdf,
        frame,
        face.kind,
        faceName(face.id),
        isFromSupply(card) ? say('print.supply') : '',
      );
      if (face.kind !== 'action') return picture(pdf, face.id, figuresOf(face), body);
      const needed =
        heightOf(pdf, timingText(face), body.width, TIMING) +
        heightOf(pdf, effectText(face), body.width, EFFECT);
      const [top, words] = cutTop(body, body.height - 1.5 - Math.min(22, needed), 1);
      sketch(pdf, face.id, top);
      const used = paragraph(pdf, timingText(face), words, TIMING);
      paragraph(pdf, effectText(face), cutTop(words, used, 0.4)[1], EFFECT);
    },
    back: (pdf, frame) => back(pdf, frame, 'back', say('print.game')),
  };
}

function regionCard(nation: string, region: RegionCard): Piece {
  return {
    front(pdf, frame) {
      const [owner, body] = cutTop(heading(pdf, frame, 'region', regionName(region.id)), 4);
      write(pdf, nationName(nation), owner.x + owner.width / 2, owner.y + 1.2, { ...MIDDLE, size: 7.5 });
      picture(pdf, region.terrain, figuresOf(region), body);
    },
    back: (pdf, frame) => back(pdf, frame, 'hills', nationName(nation), say('kind.region')),
  };
}

function goalCard(nation: string, difficulty: number, goals: readonly Goal[]): Piece {
  const level = say(`print.level${difficulty}`);
  return {
    front(pdf, frame) {
      const body = heading(pdf, frame, 'goal', nationName(nation), level);
      grid(body, 1, goals.length).forEach((row, index) => {
        const { x, y, width } = row;
        const [sign, words] = cutLeft(row, 9, 1.5);
        // prettier-ignore
        line(pdf, [[x, y], [x + width, y]], PEN.fine, [0.4, 1]);
        sketch(pdf, GOAL_SIGNS[goals[index]!.kind], sign);
        paragraph(pdf, goalText(goals[index]!), words, { size: 9 }, 'middle');
      });
    },
    back: (pdf, frame) => back(pdf, frame, 'goal', nationName(nation), `${say('kind.goal')} · ${level}`),
  };
}

export function cardsOf({ id, regions, goals }: Nation): Piece[] {
  return [
    ...regions.map((region) => regionCard(id, region)),
    ...DIFFICULTIES.flatMap((level, index) => goals[index]!.map((each) => goalCard(id, level, each))),
  ];
}
