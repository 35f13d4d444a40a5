import { createReadStream, fstatSync } from 'node:fs';
import { unicodeOf } from '../../base/text';
import { BadInput, messageOf, systemCodeOf } from '../failure';

const STANDARD_INPUT = '-';

const CAUSES: Record<string, string> = {
  ENOENT: 'there is no such file',
  ENOTDIR: 'there is no such file',
  EISDIR: 'it is a folder, not a file',
  EACCES: 'you are not allowed to read it',
  EPERM: 'you are not allowed to read it',
};

export function nameOf(file: string): string {
  return file === STANDARD_INPUT ? 'standard input' : `"${file}"`;
}

function open(file: string): AsyncIterable<Buffer> {
  if (file !== STANDARD_INPUT) return createReadStream(file);
  // Node would present a folder on standard input as an empty stream.
  return fstatSync(0).isDirectory() ? createReadStream('', { fd: 0 }) : process.stdin;
}

function unreadable(file: string, error: unknown): BadInput {
  const cause = CAUSES[systemCodeOf(error)] ?? messageOf(error);
  return new BadInput('unreadable', `cannot read ${nameOf(file)}: ${cause}.`);
}

/** A whole file, or as much as shows that it has more than `limit` bytes. */
export async function readBytes(file: string, limit: number): Promise<Buffer> {
  const pieces: Buffer[] = [];
  let size = 0;
  try {
    for await (const bytes of open(file)) {
      pieces.push(bytes);
      size += bytes.length;
      if (size > limit) break;
    }
  } catch (error) {
    throw unreadable(file, error);
  }
  return Buffer.concat(pieces);
}

/** The text of a file, or of standard input for `-`, piece by piece as it arrives. It is UTF-8 or UTF-16. */
export async function* readText(file: string): AsyncGenerator<string> {
  let decoder: TextDecoder | undefined;
  let start = Buffer.alloc(0);
  try {
    for await (const bytes of open(file)) {
      if (decoder) {
        yield decoder.decode(bytes, { stream: true });
        continue;
      }
      start = Buffer.concat([start, bytes]);
      if (start.length < 2) continue;
      decoder = new TextDecoder(unicodeOf(start));
      yield decoder.decode(start, { stream: true });
    }
  } catch (error) {
    throw unreadable(file, error);
  }
  yield decoder ? decoder.decode() : start.toString();
}
