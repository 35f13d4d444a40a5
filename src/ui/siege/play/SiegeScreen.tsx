import { useEffect, useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { awaitsLot } from '../../../game/siege/ready-castles';
import type { Connection } from '../../../host/connection';
import type { Siege } from '../../../host/siege/definition';
import { Button } from '../../kit/Button';
import { useSnapshot } from '../../shell/game';
import { Page } from '../../shell/Page';
import { MissingPart } from '../../shell/parts/fetch-file';
import { useLoaded } from '../../shell/use-loaded';
import { Builder } from '../build/Builder';
import { Battle } from './Battle';
import { ask } from './engine';
import { Menu } from './Menu';
import { usePlay } from './use-play';
import './play.css';

interface Props {
  connection: Connection<Siege>;
}

function Game({ connection }: Props): ReactNode {
  const play = usePlay(connection);
  const { view, table, seats, isOpen, act } = play;
  const isHere = (side: number): boolean => seats.includes(view.sides[side]![0]!);
  // On a device of its own, the side that hands its castle in second builds it in the meantime.
  const second = 1 - view.firstSide;
  const side = isOpen ? view.side : isHere(second) && !isHere(view.firstSide) ? second : null;
  const isBuilding = (play.showing?.after ?? view).phase === 'build' && side !== null && !awaitsLot(view);
  // The other castle is not shown to a builder, who sees it when the battle begins.
  useEffect(() => void (isBuilding && play.showing && play.endShowing()));
  if (!isBuilding) return <Battle play={play} />;
  return (
    <Builder
      table={table}
      side={side}
      rules={view.rules}
      last={view.lastCastles?.[side]}
      menu={<Menu play={play} />}
      onDone={isOpen ? (castle) => act({ type: 'build', castle }) : null}
    />
  );
}

async function faultOfEngine(): Promise<'missing' | 'failed' | null> {
  if (typeof WebAssembly === 'undefined') return 'missing';
  return ask((engine) => engine.start()).then(
    () => null,
    (error: unknown) => (error instanceof MissingPart ? Promise.reject(error) : 'failed'),
  );
}

/** Physics loads while the castles are built, so that nobody builds for long in vain. A finished game needs none. */
export function SiegeScreen({ connection }: Props): ReactNode {
  const { t } = useTranslation('siege');
  const isOver = useSnapshot(connection).over;
  const [tries, setTries] = useState(0);
  const fault = useLoaded(faultOfEngine, [tries]);
  if (fault && !isOver) {
    return (
      <Page title={t('engine.title')}>
        <p role="alert">
          {t(`engine.${fault}`)} {t('engine.rest')}
        </p>
        {fault === 'failed' && (
          <div className="row">
            <Button look="solid" onClick={() => setTries(tries + 1)}>
              {t('engine.retry')}
            </Button>
          </div>
        )}
      </Page>
    );
  }
  return <Game connection={connection} />;
}
