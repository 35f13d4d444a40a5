import { codePageOf, ENCODINGS } from '../../base/encodings';
import { decodeText, unicodeOf, type DecodedText } from '../../base/text';
import { Refusal, type RosterOptions } from './result';

const SNIFFED_LENGTH = 4096;
/** Controls that no text has, and the share of them from which a file is binary. */
const CONTROL = /[^\P{Cc}\t\n\v\f\r\u0080-\u009f]|[\p{Co}\p{Cs}]/gu;
const BINARY_SHARE = 0.02;
const STRAY_CONTROLS = 2;
const END_OF_FILE = '\u001a';

const SIGNATURES: readonly (readonly [string, RegExp])[] = [
  ['PDF', /^\s*%PDF-/],
  ['RTF', /^\{\\rtf/],
  ['XML', /^\s*<\?xml/],
  ['HTML', /^\s*<(?:!doctype|html|head|meta|table)\b/i],
  ['JSON', /^\s*(?:\[\s*[{["]|\{\s*")/],
];

const isUtf16 = (encoding = ''): boolean => encoding.startsWith('utf-16');

/** The text of a list's file, in the encoding that was chosen if it can be in that one. */
export function decodeList(bytes: Uint8Array, { encoding: chosen, language }: RosterOptions): DecodedText {
  if (chosen === undefined) return decodeText(bytes, { likely: codePageOf(language) });
  const encoding = ENCODINGS.find((name) => name === chosen.toLowerCase());
  if (!encoding || isUtf16(encoding) !== isUtf16(unicodeOf(bytes)))
    throw new Refusal('wrong-encoding', { encoding: chosen });
  return decodeText(bytes, { encoding });
}

/** The text with plain line ends, unless it is some other kind of file. */
export function checkText(raw: string): string {
  const text = raw
    .replaceAll('\uFEFF', '')
    .replaceAll(END_OF_FILE, '')
    .replace(/\r\n?|[\u0085\u2028\u2029\f]/g, '\n');
  const start = text.slice(0, SNIFFED_LENGTH);
  const [format] = SIGNATURES.find(([, signature]) => signature.test(start)) ?? [];
  if (format) throw new Refusal('other-format', { format });
  if ((start.match(CONTROL)?.length ?? 0) > STRAY_CONTROLS + BINARY_SHARE * start.length)
    throw new Refusal('not-text');
  return text;
}
