import { accept, refuse } from '../base/outcome';
import { decodeText, unicodeOf } from '../base/text';
import { jsonIn } from '../geometry/import/json';
import { Unusable } from '../geometry/import/result';
import { openEnvelope, type Parsed } from './format';

/** A whole game on 200 countries is about 0.15 MB, and some twenty times that when indented and in UTF-16. */
export const MAX_FILE_BYTES = 20_000_000;

/** A backup or a class holds years of them. */
export const MAX_BACKUP_BYTES = 200_000_000;

/** How much of an oversized file is looked at to see whose it is. */
const HEAD_BYTES = 65_536;

/** Works on a file that is cut short. The words looked for are the same in UTF-8 and in every code page. */
function has(bytes: Uint8Array, field: string, value: string): boolean {
  const { text } = decodeText(bytes, { encoding: unicodeOf(bytes) ?? 'utf-8' });
  return new RegExp(`"${field}"\\s*:\\s*"${value}"`).test(text);
}

/** The document in one of our files, which has yet to be validated. A `foreign` file may still be a map. */
export async function parseFile(file: Blob): Promise<Parsed<unknown>> {
  const head = new Uint8Array(await file.slice(0, HEAD_BYTES).arrayBuffer());
  const isTooLarge =
    file.size > (has(head, 'kind', '(backup|class-file)') ? MAX_BACKUP_BYTES : MAX_FILE_BYTES);
  const bytes = isTooLarge ? head : new Uint8Array(await file.arrayBuffer());
  if (!has(bytes, 'format', 'paper-battles')) return refuse('foreign');
  if (isTooLarge) return refuse('too-large');
  try {
    const document = jsonIn(bytes);
    const opened = openEnvelope(document);
    return opened.ok ? accept(document) : opened;
  } catch (error) {
    if (!(error instanceof Unusable)) throw error;
    return refuse(error.code === 'unknown-format' ? 'foreign' : 'truncated');
  }
}
