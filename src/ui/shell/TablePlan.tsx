import { useRef, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Button } from '../kit/Button';
import { Swatch } from '../kit/Swatch';
import { pencilOf, playerName, type Seated } from './players';
import { prefer, usePreferences } from './preferences';
import { companyOf, edgesOf } from './seating';
import './teams.css';

const EDGES = ['bottom', 'left', 'top', 'right'] as const;

/** The screen from above, with the people `here` at its edges. A tap moves somebody on. */
export function TablePlan({ table, here }: { table: Seated; here: readonly number[] }): ReactNode {
  const { t } = useTranslation('teams');
  const sitting = usePreferences();
  const lastMoved = useRef<number>(null);
  if (sitting.seating === 'together' || here.length < 2) return null;
  const edges = edgesOf(sitting, table.seats, here);
  const moveOn = (seat: number): void => {
    const next = (edges[seat]! + (sitting.seating === 'round' ? 1 : 2)) % EDGES.length;
    lastMoved.current = seat;
    prefer({ moved: { company: companyOf(sitting, table.seats, here), edges: edges.with(seat, next) } });
  };
  return (
    <div>
      <p className="aside">{t('plan.help')}</p>
      <div className="table-plan" role="group" aria-label={t('plan.title')}>
        {EDGES.map((name, edge) => (
          <div key={name} role="group" aria-label={t(`plan.edges.${name}`)} style={{ gridArea: name }}>
            {here
              .filter((seat) => edges[seat] === edge)
              .map((seat) => (
                <Button
                  key={seat}
                  aria-label={playerName(table, seat)}
                  title={playerName(table, seat)}
                  // At its new edge it is a new button, and a keyboard must not lose its place.
                  ref={(button) => {
                    if (!button || lastMoved.current !== seat) return;
                    lastMoved.current = null;
                    button.focus({ preventScroll: true });
                  }}
                  onClick={() => moveOn(seat)}
                >
                  <Swatch pencil={pencilOf(table, seat)} />
                </Button>
              ))}
          </div>
        ))}
      </div>
    </div>
  );
}
