import { createElement, useMemo, useRef, useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { loweredPose, onBase, placed, type Castle, type Placement } from '../../../game/siege/building';
import { CELL, type Vector } from '../../../game/siege/field';
import { type Piece } from '../../../game/siege/pieces';
import type { SiegeScene, StageProps } from '../scene/scene';
import { fitted, heldOver, liesOf, spotsFor, stepped, turned } from './cursor';
import { PlacerControls } from './PlacerControls';
import { placeInWords } from './words';

interface Options {
  /** It goes on the base `piece.home`. */
  piece: Piece | null;
  pieces: readonly Piece[];
  /** Quarter turns of the view, which the arrow keys follow. */
  turn?: number;
  onPlace(placement: Placement): void;
}

export interface Placer {
  scene: Pick<SiegeScene, 'ghost' | 'closeUp'>;
  /** Where the ghost is. */
  step: Castle[number] | null;
  /** What to do next, while a piece waits to be put down. */
  prompt: string | null;
  /** Why the piece cannot go where it is held, in words. */
  problem: string | null;
  /** Where it may stand, if it is a figure. */
  spots: readonly Placement[];
  stage: Pick<StageProps, 'onPointer'>;
  controls: ReactNode;
  /** Hides the ghost and its problem until the piece is moved again. */
  dismiss(): void;
}

/** A ghost that a finger left behind belongs to the castle and the piece as they were then. */
interface Touch {
  over: unknown;
  id: number;
  isOff: boolean;
  closeUp: Vector | undefined;
}

/** Screens on which the whole base has cells too small for a finger. */
const SMALL_SCREEN = '(max-width: 40rem), (max-height: 30rem)';

const FIRST_PLACE: Placement = { column: 5, row: 1, lie: 'across' };

/**
 * Placing one piece: it follows a finger and is put down on release, or is moved with the arrow keys.
 * On a small screen a release only brings the view close, where the place can be put right before the button is pressed.
 */
export function usePlacer({ piece, pieces, turn = 0, onPlace }: Options): Placer {
  const { t } = useTranslation('siege-build');
  const [cursor, setCursor] = useState(FIRST_PLACE);
  const [held, setHeld] = useState<Touch | 'by-keys' | null>(null);
  const isPressed = useRef(false);
  const [heldId, home] = [piece?.id, piece?.home];
  const spots = useMemo(() => {
    const figure = pieces.find(({ id, kind }) => id === heldId && kind === 'figure');
    return figure ? spotsFor({ ...figure, home: home! }, pieces) : [];
  }, [heldId, home, pieces]);
  const dismiss = (): void => setHeld(null);
  if (!piece)
    return { scene: {}, step: null, prompt: null, problem: null, spots, stage: {}, controls: null, dismiss };

  const { kind, home: side } = piece;
  const placement = fitted(kind, cursor);
  const touch = held !== 'by-keys' && held?.over === pieces && held.id === piece.id ? held : null;
  const others = onBase(pieces, side).filter(({ id }) => id !== piece.id);
  const isShown = held === 'by-keys' || (touch !== null && !touch.isOff);
  const pose = isShown ? loweredPose(kind, side, placement, others) : null;
  const outcome = placed(piece, placement, pieces);
  const refusal = touch?.isOff ? 'off-base' : pose && !outcome.ok ? outcome.code : null;

  const closeUp = touch?.closeUp;
  const hold = (isOff: boolean, near = closeUp): void =>
    setHeld({ over: pieces, id: piece.id, isOff, closeUp: near });
  const putDown = (at: Placement): void => {
    if (placed(piece, at, pieces).ok) onPlace(at);
  };

  const onPointer: StageProps['onPointer'] = ({ type, pick: { cell } }) => {
    const wasPressed = isPressed.current;
    if (type !== 'move') isPressed.current = type === 'down';
    const at = cell?.side === side ? heldOver(kind, cell, placement.lie) : null;
    if (type === 'cancel' || (!at && type === 'move' && !wasPressed)) return dismiss();
    const isSameCell = at?.column === placement.column && at.row === placement.row;
    if (at && !isSameCell) setCursor(at);
    if (touch?.isOff !== !at) hold(!at);
    if (type !== 'up' || !wasPressed) return;
    if (!at) return closeUp && dismiss();
    if (!matchMedia(SMALL_SCREEN).matches) return putDown(at);
    const [x, y, z] = loweredPose(kind, side, at, others)!.at;
    hold(false, [x, y - CELL / 2, z]);
  };

  const controls = createElement(PlacerControls, {
    kind,
    lie: placement.lie,
    position: pose ? placeInWords(t, kind, placement, pose) : '',
    onTurn:
      liesOf(kind).length > 1
        ? () => {
            setCursor(turned(kind, placement));
            if (held !== 'by-keys') hold(false);
          }
        : undefined,
    onKey(key) {
      const next = stepped(placement, key, turn);
      if (!next) return false;
      setCursor(fitted(kind, next));
      setHeld('by-keys');
      return true;
    },
    isAwaited: Boolean(closeUp) && outcome.ok,
    onPutDown: () => (pose ? putDown(placement) : setHeld('by-keys')),
  });
  return {
    scene: { ghost: pose ? { kind, pose, side: piece.owner, isLegal: outcome.ok } : undefined, closeUp },
    step: pose && { kind, ...placement },
    prompt: closeUp ? t('build.prompts.held') : null,
    problem: refusal && t(`refusals.${refusal}`),
    spots,
    stage: { onPointer },
    controls,
    dismiss,
  };
}
