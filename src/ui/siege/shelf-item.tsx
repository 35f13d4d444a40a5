import i18next from 'i18next';
import { Suspense, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { accept } from '../../base/outcome';
import { stateOf } from '../../game/match/match';
import type { Table } from '../../game/match/table';
import { figuresOf, type SiegeState } from '../../game/siege/state';
import type { Parsed } from '../../storage/format';
import { SIEGE_FORMAT } from '../../storage/siege';
import { adoptGame } from '../app/shelf/games';
import type { Item } from '../app/shelf/kinds';
import { sideName } from '../shell/players';
import { PlayerTag } from '../shell/PlayerTag';
import { pencilsOf } from './build/side-pencils';
import { ScenePicture } from './scene/ScenePicture';

function Progress({ table, state }: { table: Table; state: SiegeState }): ReactNode {
  const { t } = useTranslation('siege-build');
  const { verdict, phase, round, pieces } = state;
  if (verdict?.winner === null) return t('shelf.draw');
  if (verdict) return t('shelf.won', { names: sideName(table, verdict.winner) });
  if (phase === 'build') return t('shelf.building');
  return t('shelf.round', { round, score: [0, 1].map((side) => figuresOf(pieces, side).length).join(' : ') });
}

export default function readSiege(document: unknown): Parsed<Item> {
  const saved = SIEGE_FORMAT.parse(document);
  if (!saved.ok) return saved;
  const { title, match } = saved.value;
  const { table, rules } = match.setup;
  const state = stateOf(match);
  return accept({
    title,
    untitled: i18next.t('box.siege.title'),
    picture: (
      <ScenePicture
        scene={{ pieces: state.pieces, pencils: pencilsOf(table), expansions: rules }}
        viewpoint={{ at: 'target', side: table.firstSide }}
      />
    ),
    summary: (
      <>
        <p className="hand game-players">
          {table.seats.map((_, seat) => (
            <PlayerTag key={seat} table={table} seat={seat} />
          ))}
        </p>
        <p>
          <Suspense>
            <Progress table={table} state={state} />
          </Suspense>
        </p>
      </>
    ),
    adopt: () => adoptGame(SIEGE_FORMAT, saved.value),
  });
}
