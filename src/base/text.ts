import { analyse } from 'chardet';
import { CODE_PAGES, ENCODINGS, isCodePage, type CodePage, type Encoding } from './encodings';

export interface DecodedText {
  readonly text: string;
  readonly encoding: Encoding;
  /** Whether a code page was picked, which can be wrong, so that the person should be told. */
  readonly guessed: boolean;
}

interface Hints {
  /** Taken on trust. */
  readonly encoding?: Encoding;
  /** Wins among the code pages that fit equally well. */
  readonly likely?: CodePage;
}

/** How much is looked at, since chardet goes over every byte some forty times. */
const SAMPLE_BYTES = 16_384;
/** chardet's names for the first two code pages, in text with none of the letters that Windows added. */
const ALIASES: Record<string, Encoding> = { 'iso-8859-1': 'windows-1252', 'iso-8859-2': 'windows-1250' };
/** chardet's confidence in a byte-order mark, and in UTF-8 that has a few damaged letters. */
const CONFIDENCE = { mark: 100, damaged: 25 } as const;

/** chardet knows running prose, and misjudges a few names. These spellings give a wrong code page away. */
const MISSPELLINGS = [
  /[£¥¯³¹¼¾¿]\p{L}|\p{L}[£¥¯³¹¼¾¿\x80-\x9f]/gu, // Micha³ for Michał
  /[a-z]\p{sc=Cyrillic}|\p{sc=Cyrillic}[a-z]/giu, // Jцrg for Jörg
  /(?:^|\P{L})[À-ž]{2}(?:[À-ž]|\P{L}|$)/gu, // Àííà for Анна
  /[aiouáí][øæò]|ø[áí]|[èń][aeiouáí]/giu, // Dvoøák for Dvořák, Muńoz for Muñoz
  /œ(?![iu])|iê[bcd]|[bdmnptv]ì\p{L}|ùž|õ(?!e)/giu, // Jaœ for Jaś, Zdenìk for Zdeněk
];

function candidatesFor(bytes: Uint8Array, leastConfidence = 0): Encoding[] {
  return analyse(bytes)
    .filter(({ confidence }) => confidence >= leastConfidence)
    .map(({ name }) => name.toLowerCase())
    .flatMap((name) => ALIASES[name] ?? ENCODINGS.filter((known) => known === name));
}

function decodeAs(bytes: Uint8Array, encoding: Encoding, fatal = false): string {
  const decoder = new TextDecoder(encoding, { fatal });
  // Unless it is streaming, Node 20 takes Windows-1252 for Latin-1, and loses Š, Ž and Œ.
  return decoder.decode(bytes, { stream: true }) + decoder.decode();
}

/** The form of Unicode that the start of a text shows, if it shows any. Two bytes are enough for JSON. */
export function unicodeOf(bytes: Uint8Array): Encoding | undefined {
  const [marked] = candidatesFor(bytes.subarray(0, 3), CONFIDENCE.mark);
  if (marked) return marked;
  // chardet knows UTF-16 only by its mark. The high half of a Latin or Cyrillic letter is a byte from 0 to 4.
  const start = bytes.subarray(0, SAMPLE_BYTES);
  const highHalves = (side: number): number =>
    start.filter((byte, at) => at % 2 === side && byte <= 4).length;
  const lean = highHalves(1) - highHalves(0);
  if (Math.abs(lean) <= start.length / 8) return undefined;
  return lean > 0 ? 'utf-16le' : 'utf-16be';
}

/** For bytes that are not sound UTF-8. */
function guess(bytes: Uint8Array, likely?: CodePage): Encoding {
  const from = Math.max(0, bytes.findIndex((byte) => byte > 0x7f) - SAMPLE_BYTES / 4);
  const sample = bytes.subarray(from, from + SAMPLE_BYTES);
  if (candidatesFor(sample, CONFIDENCE.damaged).includes('utf-8')) return 'utf-8';
  const ranked = [likely, ...candidatesFor(sample), ...CODE_PAGES];
  const texts = ranked.filter(isCodePage).map((page) => decodeAs(sample, page));
  const faults = texts.map((text) => MISSPELLINGS.flatMap((spelling) => text.match(spelling) ?? []).length);
  const best = texts[faults.indexOf(Math.min(...faults))];
  // Where several give the same letters, the one that the person expects is named.
  return [likely, ...CODE_PAGES].filter(isCodePage).find((page) => decodeAs(sample, page) === best)!;
}

/** The text of a file, without its byte-order mark. */
export function decodeText(bytes: Uint8Array, hints: Hints = {}): DecodedText {
  const known = hints.encoding ?? unicodeOf(bytes);
  if (known) return { text: decodeAs(bytes, known), encoding: known, guessed: false };
  try {
    return { text: decodeAs(bytes, 'utf-8', true), encoding: 'utf-8', guessed: false };
  } catch {
    const encoding = guess(bytes, hints.likely);
    return { text: decodeAs(bytes, encoding), encoding, guessed: isCodePage(encoding) };
  }
}
