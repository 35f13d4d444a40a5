import { t } from 'i18next';
import type { ReactNode } from 'react';
import { accept } from '../../../base/outcome';
import { ONLOOKER, sidesOf } from '../../../game/match/table';
import { isGameKind } from '../../../host/games';
import { damaged, openEnvelope, type Parsed } from '../../../storage/format';
import { parseSave } from '../../../storage/save';
import { adoptGame } from '../../shell/arrivals';
import type { Enclosure } from '../../shell/enclosure';
import type { GameFace } from '../../shell/game';
import { outgoingOf, type Outgoing } from '../../shell/outgoing';
import { loadPart } from '../../shell/parts';
import { SideLine } from '../../shell/SideLine';
import { loadGame } from '../games';

interface GameItem extends Omit<GameFace, 'progress' | 'news'> {
  /** Empty when the players have not named it. */
  readonly title: string;
  /** Who plays, and where the game stands. */
  readonly summary: ReactNode;
  outgoing(): Outgoing;
  /** Puts it on the shelf unless it is there already, and gives its route. */
  adopt(): Promise<string[]>;
}

export type Item = GameItem | Enclosure;

/** What a file or a link can hold besides a game. A kind's code is fetched when one of its documents turns up. */
const ENCLOSURES = new Map<unknown, () => Promise<{ default(document: unknown): Parsed<Enclosure> }>>([
  ['lesson', () => loadPart(() => import('../../classroom/lesson/lesson-item'))],
  ['result', () => loadPart(() => import('../../classroom/class/result-item'))],
  ['class-file', () => loadPart(() => import('../../classroom/class/class-item'))],
  ['puzzle', () => loadPart(() => import('../../classroom/puzzles/puzzle-item'))],
  ['map', () => loadPart(() => import('../../battles/gallery/map-item'))],
  ['backup', () => loadPart(() => import('./backup-item'))],
]);

export async function readGame(document: unknown): Promise<Parsed<GameItem>> {
  const opened = openEnvelope(document);
  if (!opened.ok) return opened;
  const { kind } = opened.value;
  if (!isGameKind(kind)) return damaged('kind');
  const game = await loadGame(kind);
  const { definition, faceOf } = game;
  const saved = parseSave(definition, document);
  if (!saved.ok) return saved;
  const { title, match } = saved.value;
  const { table } = match.setup;
  const { progress, ...face } = faceOf(definition.project(match, ONLOOKER), table);
  return accept({
    ...face,
    title,
    summary: (
      <>
        <p className="hand game-players">
          {sidesOf(table.seats).map((_, side) => (
            <SideLine key={side} table={table} side={side} />
          ))}
        </p>
        <p>
          {progress}
          {match.log.length > 0 && ` · ${t('post.move', { move: match.log.length })}`}
        </p>
      </>
    ),
    outgoing: () => outgoingOf(game, saved.value),
    adopt: async () => [kind, await adoptGame(definition, saved.value)],
  });
}

export async function readItem(document: unknown): Promise<Parsed<Item>> {
  const opened = openEnvelope(document);
  const load = opened.ok && ENCLOSURES.get(opened.value.kind);
  return load ? (await load()).default(document) : readGame(document);
}
