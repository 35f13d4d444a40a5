import type { ReactNode } from 'react';
import { letterOf } from '../../../geometry/map';
import { Button } from '../../kit/Button';
import { Keypad } from '../../kit/Keypad';
import { say } from '../words';
import type { Play } from './play';

interface Props {
  play: Play;
  /** Takes over from here, instead of the armies being placed. */
  onPlace?(): void;
}

export function ArmiesPanel({
  play: { connection, state, mover, isWaiting, draft, sketch, act },
  onPlace,
}: Props): ReactNode {
  // While somebody else moves, a lone player here sees their own.
  const reserve = state.reserves[isWaiting && connection.seats.length === 1 ? connection.seats[0]! : mover]!;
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
    <fieldset className="hud-panel armies" disabled={isWaiting}>
      <p className="reserve">
        {say('occupy.reserve')} <b>{reserve}</b>
        {armies > 0 && ` − ${armies}`}
      </p>
      <Keypad value={armies} isPreset={draft.isPreset} onChange={(value) => write(value)} onEnter={place}>
        <Button look="outline" className="key-all" onClick={() => write(reserve, true)}>
          {say('occupy.all')}
        </Button>
      </Keypad>
      <Button look={isReady ? 'solid' : 'outline'} className="place" onClick={place}>
        {isReady ? say('occupy.placeIn', { armies, country: letterOf(country) }) : say('occupy.place')}
      </Button>
    </fieldset>
  );
}
