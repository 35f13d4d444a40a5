import { useState, useSyncExternalStore, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { Lectern, WatchedGame } from '../../../../classroom/live/lectern';
import { isUnused, troubleAt, type Trouble } from '../../../../classroom/live/table-status';
import { Alert } from '../../../kit/Alert';
import { Button } from '../../../kit/Button';
import { useNow } from '../../../shell/use-now';
import { problemText } from '../words';
import { JoinPanel } from './JoinPanel';
import { ProjectedTable } from './ProjectedTable';
import { Steering } from './Steering';
import { useWallFit } from './use-wall-fit';
import { WallCard, type WallTable } from './WallCard';
import './wall.css';

/** Milliseconds between looks at who is stuck. */
const LOOK_EVERY = 5000;

interface Props {
  lectern: Lectern;
  round: number;
  tables: readonly WallTable[];
  /** How many results are in. */
  count?: ReactNode;
  /** Goes under the code. */
  children?: ReactNode;
  /** Opens a table's result, to be entered by hand. It must stay the same. */
  onEnter?(table: number): void;
}

/** Every table's map as it is now, the way in for tablets, and the teacher's orders. */
export function Wall({ lectern, round, tables, count, children, onEnter }: Props): ReactNode {
  const { t } = useTranslation('live');
  const { code, orders, games, problem } = useSyncExternalStore(lectern.subscribe, () => lectern.state);
  const now = useNow(lectern.now, LOOK_EVERY);
  const [projected, setProjected] = useState<number | null>(null);
  const [wantsCode, setWantsCode] = useState<boolean | null>(null);

  const listed = new Map(
    (orders?.round === round ? orders.tables : []).map(({ table, game }) => [table, game]),
  );
  const gameAt = (table: number): WatchedGame | undefined => games[listed.get(table)!];
  const troubleOf = (game?: WatchedGame): Trouble | null => {
    const trouble = game ? troubleAt(game, orders!, now) : null;
    // Without the server, nobody knows who is away or stuck.
    return problem && trouble?.type !== 'unseated' ? null : trouble;
  };
  const lacksTablet = ({ table, result }: WallTable): boolean => !result && gameAt(table)?.free.length !== 0;
  const showsCode = wantsCode ?? tables.some(lacksTablet);
  const wall = useWallFit(
    JSON.stringify(tables.map(({ table, names, result }) => [names, result, isUnused(gameAt(table))])),
  );
  const chosen = tables.find(({ table }) => table === projected);
  const game = chosen && gameAt(chosen.table);
  const enter = (): void => (setProjected(null), onEnter!(projected!));
  return (
    <>
      <div className="row live-steering">
        {orders && <Steering lectern={lectern} orders={orders} />}
        <Alert>{problem && problemText(problem)}</Alert>
        {count}
        {code && (
          <Button
            aria-expanded={showsCode}
            aria-label={t('join.toggle')}
            title={t('join.toggle')}
            className="live-toggle"
            onClick={() => setWantsCode(!showsCode)}
          >
            {code}
          </Button>
        )}
      </div>
      <div className={showsCode ? 'live-round has-code' : 'live-round'}>
        {showsCode && (
          <div className="stack">
            {code && <JoinPanel code={code} />}
            {children}
          </div>
        )}
        <div>
          <div className="live-wall" ref={wall}>
            {tables.map((table) => {
              const game = gameAt(table.table);
              return (
                <WallCard
                  key={table.table}
                  {...table}
                  view={game?.view}
                  hasMap={!isUnused(game)}
                  trouble={troubleOf(game)}
                  onOpen={isUnused(game) && onEnter ? onEnter : setProjected}
                />
              );
            })}
          </div>
        </div>
      </div>
      {chosen && game && (
        <ProjectedTable
          {...chosen}
          view={game.view}
          trouble={troubleOf(game)}
          onEnter={onEnter && enter}
          onCount={
            onEnter && (() => (setProjected(null), void lectern.countAsSeen(listed.get(chosen.table)!)))
          }
          onRestart={() => lectern.restart(listed.get(chosen.table)!)}
          onClose={() => setProjected(null)}
        />
      )}
    </>
  );
}
