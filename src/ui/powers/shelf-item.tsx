import i18next from 'i18next';
import { Suspense, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { accept } from '../../base/outcome';
import { stateOf } from '../../game/match/match';
import type { Table } from '../../game/match/table';
import { ONLOOKER, viewFor, type PowersView } from '../../game/powers/view';
import type { Parsed } from '../../storage/format';
import { POWERS_FORMAT } from '../../storage/powers';
import { adoptGame } from '../app/shelf/games';
import type { Item } from '../app/shelf/kinds';
import { inPencil, pencilOf, playerName } from '../shell/players';
import { PlayerTag } from '../shell/PlayerTag';
import { Art } from './cards/Art';
import { verdictOf } from './table/verdict';
import './shelf-item.css';

interface Props {
  table: Table;
  view: PowersView;
}

function Progress({ table, view }: Props): ReactNode {
  const { t } = useTranslation('powers');
  if (view.stage === 'over') return <p>{verdictOf(table, view.winners)}</p>;
  return <p>{t('shelf', { turn: view.turn, name: playerName(table, view.mover) })}</p>;
}

/** A row of cards for each player: their regions, or backs while they have none. */
function Picture({ table, view }: Props): ReactNode {
  return (
    <div className="picture squared pw-picture" aria-hidden>
      {view.players.map(({ regions }, seat) => (
        <div key={seat} style={inPencil(pencilOf(table, seat))}>
          {regions.length === 0 && <Art id="back" />}
          {regions.map(({ id, printed }) => (
            <Art key={id} id={printed.terrain} />
          ))}
        </div>
      ))}
    </div>
  );
}

export default function readPowers(document: unknown): Parsed<Item> {
  const saved = POWERS_FORMAT.parse(document);
  if (!saved.ok) return saved;
  const { title, match } = saved.value;
  const { table } = match.setup;
  const view = viewFor(stateOf(match), ONLOOKER);
  return accept({
    title,
    untitled: i18next.t('box.powers.title'),
    picture: <Picture table={table} view={view} />,
    summary: (
      <>
        <p className="hand game-players">
          {table.seats.map((_, seat) => (
            <PlayerTag key={seat} table={table} seat={seat} />
          ))}
        </p>
        <Suspense>
          <Progress table={table} view={view} />
        </Suspense>
      </>
    ),
    adopt: () => adoptGame(POWERS_FORMAT, saved.value),
  });
}
