import { useState, type PointerEvent, type ReactNode } from 'react';
import type { Shot, Weapon } from '../../../game/siege/launch';
import { pulled, SLACK } from './pull';

interface Props {
  shot: Shot;
  weapon: Weapon;
  isLocked: boolean;
  /** The shot as it is being pulled, or null when the finger has gone. */
  onPull(shot: Shot | null): void;
  onRelease(shot: Shot): void;
  /** The band was let go while slack, so the weapon has only turned. */
  onTurn(aim: number): void;
}

interface Drag {
  readonly pointer: number;
  readonly from: readonly [number, number];
  readonly to: readonly [number, number];
}

/** Pixels from the middle of the rubber band to each of its ends. */
const FORK = 34;

/** Chromium takes a quick pull for a flick, whatever `touch-action` says, and spends the next tap on stopping it. */
function keepTouches(band: SVGSVGElement): () => void {
  const keep = (event: Event): void => event.preventDefault();
  // React's own touch listeners are passive.
  band.addEventListener('touchstart', keep, { passive: false });
  return () => band.removeEventListener('touchstart', keep);
}

/** A rubber band that can be pulled from anywhere on the picture. It belongs to the first pointer alone. */
export function Sling({ shot, weapon, isLocked, onPull, onRelease, onTurn }: Props): ReactNode {
  const [drag, setDrag] = useState<Drag | null>(null);
  const shotAt = ({ from }: Drag, { clientX, clientY }: PointerEvent): Shot =>
    pulled(shot, weapon, isLocked ? 0 : clientX - from[0], clientY - from[1], innerHeight);
  const drop = (): void => {
    setDrag(null);
    onPull(null);
  };
  const mine =
    (handle: (event: PointerEvent, drag: Drag) => void) =>
    (event: PointerEvent): void => {
      if (drag?.pointer === event.pointerId) handle(event, drag);
    };
  return (
    <svg
      ref={keepTouches}
      className="sg-sling"
      aria-hidden
      onContextMenu={(event) => event.preventDefault()}
      onPointerDown={(event) => {
        if (drag || event.button !== 0) return;
        event.currentTarget.setPointerCapture(event.pointerId);
        const at = [event.clientX, event.clientY] as const;
        setDrag({ pointer: event.pointerId, from: at, to: at });
      }}
      onPointerMove={mine((event, drag) => {
        setDrag({ ...drag, to: [event.clientX, event.clientY] });
        onPull(shotAt(drag, event));
      })}
      onPointerUp={mine((event, drag) => {
        drop();
        if (event.clientY - drag.from[1] > SLACK) onRelease(shotAt(drag, event));
        else onTurn(shotAt(drag, event).aim);
      })}
      onPointerCancel={mine(drop)}
    >
      {drag && <Band {...drag} />}
    </svg>
  );
}

function Band({ from: [x, y], to }: Drag): ReactNode {
  return (
    <g className={to[1] - y > SLACK ? 'taut' : undefined}>
      <path d={`M${x - FORK} ${y}L${to[0]} ${to[1]}L${x + FORK} ${y}`} />
      <circle cx={x - FORK} cy={y} r={4} />
      <circle cx={x + FORK} cy={y} r={4} />
      <circle cx={to[0]} cy={to[1]} r={13} />
    </g>
  );
}
