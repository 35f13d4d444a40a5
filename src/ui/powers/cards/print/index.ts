import { DECK, SUPPLY } from '../../../../game/powers/cards';
import { PACKS, type Pack } from '../../../../game/powers/nations';
import { bytesOf, openDocument } from '../../../../print/document';
import type { PaperName } from '../../../../print/sizes';
import { packName, say } from '../words';
import { cardsOf, playingCard } from './cards';
import { COIN_LAYOUT, COINS, printTally } from './counters';
import { printRules } from './rules';
import { CARD_LAYOUT, printSheets } from './sheets';

export interface PrintOrder {
  readonly pack: Pack;
  readonly paper: PaperName;
  /** The language that the words are in, for the PDF's own record. */
  readonly language: string;
  /** Leaves out the deck, the supply and the coins, which are the same in every pack. */
  readonly isNationsOnly: boolean;
}

export async function printAndPlay(order: PrintOrder): Promise<Uint8Array<ArrayBuffer>> {
  const { pack, paper, language, isNationsOnly } = order;
  const pdf = await openDocument({ paper, language, title: `${say('print.game')}: ${packName(pack)}` });
  pdf.viewerPreferences({ PrintScaling: 'None', Duplex: 'DuplexFlipLongEdge' });
  printRules(pdf, paper, pack);
  const shared = isNationsOnly ? [] : [...DECK, ...SUPPLY].map(playingCard);
  await printSheets(pdf, paper, [...PACKS[pack].flatMap(cardsOf), ...shared], CARD_LAYOUT);
  if (!isNationsOnly) await printSheets(pdf, paper, COINS, COIN_LAYOUT);
  printTally(pdf, paper, PACKS[pack]);
  return bytesOf(pdf);
}
