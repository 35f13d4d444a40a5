import type { ReactNode } from 'react';
import { accept } from '../../../base/outcome';
import { damaged, openEnvelope, type Parsed } from '../../../storage/format';

interface Game {
  /** Empty when the players have not named it. */
  readonly title: string;
  /** What it goes by without a title. */
  readonly untitled: string;
  readonly picture: ReactNode;
  /** Who plays, and where the game stands. */
  readonly summary: ReactNode;
  /** The route that replays it, if there is anything to replay. */
  readonly replay?: string;
  /** Puts it on the shelf unless it is there already, and gives its route. */
  adopt(): Promise<string[]>;
}

/** Something that is shown in a dialog of its own, and stored only if that dialog offers to. */
interface Enclosure {
  dialog(onClose: () => void): ReactNode;
}

export type Item = Game | Enclosure;

export type Reader = (document: unknown) => Parsed<Item>;

/** Everything that a file, a link or the shelf can hold. A kind's code is fetched when one of its documents turns up. */
const KINDS = new Map<string, { isOnShelf: boolean; load(): Promise<{ default: Reader }> }>([
  ['battles', { isOnShelf: true, load: () => import('../../battles/shelf-item') }],
  ['powers', { isOnShelf: true, load: () => import('../../powers/shelf-item') }],
  ['siege', { isOnShelf: true, load: () => import('../../siege/shelf-item') }],
  ['lesson', { isOnShelf: false, load: () => import('../../classroom/lesson/lesson-item') }],
  ['result', { isOnShelf: false, load: () => import('../../classroom/class/result-item') }],
  ['puzzle', { isOnShelf: false, load: () => import('../../classroom/puzzles/puzzle-item') }],
  ['map', { isOnShelf: false, load: () => import('../../battles/gallery/map-item') }],
]);

export const SHELF_KINDS = [...KINDS].flatMap(([kind, { isOnShelf }]) => (isOnShelf ? [kind] : []));

export async function readItem(document: unknown): Promise<Parsed<Item>> {
  const opened = openEnvelope(document);
  if (!opened.ok) return opened;
  const kind = KINDS.get(opened.value.kind as string);
  return kind ? (await kind.load()).default(document) : damaged('kind');
}

export async function readGame(document: unknown): Promise<Parsed<Game>> {
  const item = await readItem(document);
  if (!item.ok) return item;
  return 'adopt' in item.value ? accept(item.value) : damaged('kind');
}
