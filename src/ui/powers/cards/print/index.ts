import type { Edition } from '../../../../game/powers/editions';
import type { Pack } from '../../../../game/powers/nations';
import { bytesOf, openDocument } from '../../../../print/document';
import type { PaperName } from '../../../../print/sizes';
import { packName, say } from '../words';
import { cardsOf, playingCard } from './cards';
import { COIN_LAYOUT, COINS, printTally } from './counters';
import { printRules } from './rules';
import { CARD_LAYOUT, printSheets } from './sheets';

export interface PrintOrder {
  readonly edition: Edition;
  readonly pack: Pack;
  readonly paper: PaperName;
  /** The language that the words are in, for the PDF's own record. */
  readonly language: string;
  /** Leaves out the deck, the supply and the coins, which are the same in every pack. */
  readonly isNationsOnly: boolean;
}

export async function printAndPlay(order: PrintOrder): Promise<Uint8Array<ArrayBuffer>> {
  const { edition, pack, paper, language, isNationsOnly } = order;
  const nations = edition.packs[pack];
  const pdf = await openDocument({ paper, language, title: `${say('print.game')}: ${packName(pack)}` });
  pdf.viewerPreferences({ PrintScaling: 'None', Duplex: 'DuplexFlipLongEdge' });
  printRules(pdf, paper, pack, nations);
  const shared = isNationsOnly ? [] : [...edition.deck, ...edition.supply].map(playingCard);
  await printSheets(pdf, paper, [...nations.flatMap(cardsOf), ...shared], CARD_LAYOUT);
  if (!isNationsOnly) await printSheets(pdf, paper, COINS, COIN_LAYOUT);
  printTally(pdf, paper, nations);
  return bytesOf(pdf);
}
