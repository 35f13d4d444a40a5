import type { ReactNode } from 'react';
import { letterIn } from '../../../geometry/map';
import { Button } from '../../kit/Button';
import { Keypad } from '../../kit/Keypad';
import { say } from '../words';
import type { Play } from './play';

interface Props {
  play: Play;
  /** Takes over from here, instead of the armies being placed. */
  onPlace?(): void;
  className?: string;
  /** Stands in for the line that gives the reserve. */
  children?: ReactNode;
}

/** The mover's. While somebody else moves, a lone player here sees their own. */
export function reserveShown({ connection, state, mover, isWaiting }: Play): {
  seat: number;
  reserve: number;
} {
  const seat = isWaiting && connection.seats.length === 1 ? connection.seats[0]! : mover;
  return { seat, reserve: state.reserves[seat]! };
}

export function ArmiesPanel({ play, onPlace, className = 'armies', children }: Props): ReactNode {
  const { state, isWaiting, draft, sketch, act } = play;
  const { reserve } = reserveShown(play);
  const { armies } = draft;
  const country = draft.chosen !== null && !state.holdings[draft.chosen] ? draft.chosen : null;
  const write = (value: number, isPreset = false): void =>
    sketch(
      value > reserve ? { problem: say('occupy.tooMany', { count: reserve }) } : { armies: value, isPreset },
    );
  const place = (): void => {
    if (country === null) sketch({ problem: say('occupy.pickFirst') });
    else if (armies === 0) sketch({ problem: say('occupy.writeFirst') });
    else if (onPlace) onPlace();
    else void act({ type: 'occupy', country, armies });
  };
  const isReady = country !== null && armies > 0;
  return (
    <fieldset className={`hud-panel ${className}`} disabled={isWaiting}>
      {children ?? (
        <p className="reserve">
          {say('occupy.reserve')} <b>{reserve}</b>
          {armies > 0 && ` − ${armies}`}
        </p>
      )}
      <Keypad value={armies} isPreset={draft.isPreset} onChange={(value) => write(value)} onEnter={place}>
        <Button look="outline" className="key-all" onClick={() => write(reserve, true)}>
          {say('occupy.all')}
        </Button>
      </Keypad>
      <Button look={isReady ? 'solid' : 'outline'} className="place" onClick={place}>
        {isReady
          ? say('occupy.placeIn', { armies, country: letterIn(play.map, country) })
          : say('occupy.place')}
      </Button>
    </fieldset>
  );
}
