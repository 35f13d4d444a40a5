import type { ReactNode, Ref } from 'react';
import type { Seating } from '../../storage/preferences';
import type { Pencil } from '../kit/pencils';
import { inPencil } from './players';
import { useSavedGame } from './saved-game';

interface Props {
  /** The pencil of the player whose turn it is. */
  pencil: Pencil;
  /** Given the element that covers the room left for the map. */
  frame: Ref<HTMLDivElement>;
  seating?: Seating;
  quarters?: number;
  /** While the words turn from player to player, the map takes back spare room only when this changes. */
  stage?: string;
  top: ReactNode;
  /** A word from a guide, above the map. */
  note?: ReactNode;
  /** What the map makes room for. */
  beside?: ReactNode;
  /** What lies over a corner of the map. */
  aside?: ReactNode;
  panel?: ReactNode;
  /** What has just happened, or what went wrong. */
  news: ReactNode;
  /** Whose turn it is and what to do. */
  prompt: ReactNode;
  left: ReactNode;
  right: ReactNode;
}

/** The words and buttons round the edge of a game. */
export function Hud(props: Props): ReactNode {
  const {
    pencil,
    frame,
    seating = 'together',
    quarters,
    stage,
    top,
    note,
    beside,
    aside,
    panel,
    news,
    prompt,
    left,
    right,
  } = props;
  const turningStage = seating === 'together' ? undefined : stage;
  const bar = useSavedGame()?.bar;
  return (
    <div className="hud-box" style={inPencil(pencil)}>
      <div className={seating === 'together' ? 'hud' : 'hud turning'}>
        <div className="hud-top">{top}</div>
        {note && (
          <p className="hud-note" role="status">
            {note}
          </p>
        )}
        {!note && bar && <div className="hud-strip">{bar}</div>}
        <div className="hud-middle">
          {beside}
          {/* A turn changes where it is but not its size, so only a new element is measured again. */}
          <div
            key={`${seating} ${quarters} ${turningStage}`}
            className="hud-frame"
            data-seating={seating}
            data-stage={turningStage}
            ref={frame}
          />
        </div>
        {aside}
        {panel}
        <div className="hud-bar">
          <div className="prompt" role="log" aria-live="polite">
            <p className="prompt-news" aria-atomic>
              {news}
            </p>
            <div className="prompt-line" role="group" aria-atomic>
              {prompt}
            </div>
          </div>
          <div className="hud-left">{left}</div>
          <div className="hud-right">{right}</div>
        </div>
      </div>
    </div>
  );
}
