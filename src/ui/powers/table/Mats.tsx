import { useEffect, useRef, useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { Table } from '../../../game/match/table';
import { measure } from '../../../game/powers/holdings';
import type { SeenPlayer } from '../../../game/powers/view';
import type { PowersScreenView } from '../../../host/powers/definition';
import { inPencil, pencilOf, playerName } from '../../shell/players';
import { PlayerTag } from '../../shell/PlayerTag';
import { Art } from '../cards/Art';
import { nationName } from '../cards/words';
import type { Split } from './draft';
import { RegionDialog } from './RegionDialog';
import { RegionTile } from './RegionTile';
import { atLeast } from './stakes';
import { MatchPoints } from './Standings';
import { useFit } from './use-fit';

function ComputerMark(): ReactNode {
  const { t } = useTranslation();
  return (
    <small className="pw-computer" title={t('seats.computer')}>
      <svg className="icon" viewBox="0 0 24 24" aria-hidden>
        <path d="M4 8H20V21H4ZM12 8V3M9 12V13.5M15 12V13.5M9 17.5H15M1 13V16M23 13V16" />
      </svg>
      <span>{t('seats.computer')}</span>
    </small>
  );
}

function Totals({ player }: { player: SeenPlayer }): ReactNode {
  const { t } = useTranslation('powers');
  if (player.isOut) return <span>{t('mat.out')}</span>;
  const totals = [
    ['attack', atLeast(measure(player, 'attack'), player.regions)],
    ['coin', measure(player, 'money')],
    ['back', player.handSize],
  ] as const;
  return (
    <span className="pw-figures">
      {player.hasActed && <small>{t('mat.acted')}</small>}
      {totals.map(([id, total]) => (
        <span key={id} className={`pw-total-${id}`} title={t(`mat.${id}`)}>
          <Art id={id} />
          <span className="unseen">{t(`mat.${id}`)}</span>
          {total}
        </span>
      ))}
    </span>
  );
}

interface Props {
  table: Table;
  view: PowersScreenView;
  targets: readonly string[];
  chosen: string | undefined;
  split: Split | null;
  onPick(region: string): void;
}

/** Everybody's regions. A tap on one that cannot be chosen spreads out its cards. */
export function Mats({ table, view, targets, chosen, split, onPick }: Props): ReactNode {
  const [inspected, setInspected] = useState<string | null>(null);
  const mats = useRef<HTMLDivElement>(null);
  useFit(mats, `${view.turn} ${view.stage === 'regions'} ${view.stage === 'refuge'}`);
  const { stage, mover } = view;
  const isPlacing = ['income', 'units', 'money', 'purchase', 'spoils'].includes(stage);
  const home = isPlacing && !table.seats[mover]!.computer ? mover : null;
  const wanted = chosen ?? targets[0];
  useEffect(() => {
    // A small screen does not hold the whole table.
    const find = (selector: string): Element | null => mats.current!.querySelector(selector);
    const sight = find('.chosen') ?? (home === null ? find('.target') : find('.moves'));
    const show = (): void => sight?.scrollIntoView({ block: 'nearest' });
    show();
    // The mats are fitted to a turned device first.
    const showSoon = (): void => void requestAnimationFrame(show);
    addEventListener('resize', showSoon);
    return () => removeEventListener('resize', showSoon);
  }, [wanted, home, stage, view.seat]);
  // People sit nearest to the hand, and nobody changes places during a game.
  const isPerson = (seat: number): number => Number(!table.seats[seat]!.computer);
  const seats = [...table.seats.keys()].sort((a, b) => isPerson(a) - isPerson(b));
  const spread = view.players.flatMap(({ regions }) => regions).find(({ id }) => id === inspected);
  const sign = split?.kind === 'payment' ? -1 : 1;
  return (
    <div ref={mats} className="pw-mats">
      {seats.map((seat) => {
        const player = view.players[seat]!;
        const moves = seat === view.mover && view.stage !== 'over';
        return (
          <section
            key={seat}
            className={moves ? 'pw-mat moves' : 'pw-mat'}
            data-regions={player.regions.length}
            style={inPencil(pencilOf(table, seat))}
            aria-label={`${playerName(table, seat)}, ${nationName(player.nation)}`}
          >
            <div className="pw-mat-head hand">
              <h2>
                <PlayerTag table={table} seat={seat} /> <span>{nationName(player.nation)}</span>
                {!isPerson(seat) && <ComputerMark />}
              </h2>
              {stage !== 'over' && <MatchPoints table={table} before={view.points} seat={seat} />}
              <Totals player={player} />
            </div>
            <div className="pw-regions">
              {player.regions.map((region, index) => (
                <RegionTile
                  key={region.id}
                  region={region}
                  isTarget={targets.includes(region.id)}
                  isChosen={region.id === chosen}
                  change={moves && split ? sign * split.amounts[index]! : 0}
                  onTap={() => (targets.includes(region.id) ? onPick : setInspected)(region.id)}
                />
              ))}
            </div>
          </section>
        );
      })}
      {spread && <RegionDialog region={spread} onClose={() => setInspected(null)} />}
    </div>
  );
}
