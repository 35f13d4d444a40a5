import type { ScreenPoint } from '../../kit/sheet/camera';
import { Gestures } from '../../kit/sheet/gestures';
import type { CameraRig } from './camera-rig';
import type { StagePointer, StageProps } from './scene';

/** The sheet's gestures, with what would be ink reported as a pointer on the table. */
export class StageGestures extends Gestures {
  private readonly pointer: { isLifting: boolean };

  constructor(rig: CameraRig, props: () => StageProps) {
    const pointer = { isLifting: false, last: null as ScreenPoint | null };
    const report = (type: StagePointer['type'], { x, y }: ScreenPoint): void =>
      props().onPointer?.({ type, x, y, pick: rig.pick([x, y]) });
    const end = (): void => {
      const { last, isLifting } = pointer;
      pointer.last = null;
      if (last) report(isLifting ? 'up' : 'cancel', last);
    };
    super({
      isDrawing: () => Boolean(props().onPointer),
      onInk: (at) => {
        const type = pointer.last ? 'move' : 'down';
        report(type, (pointer.last = at));
      },
      onInkDone: end,
      onInkDiscarded: end,
      onTap: ({ x, y }) => props().onTap?.(rig.pick([x, y])),
      onMove: (from, to, factor) => rig.swingBy(to.x - from.x, to.y - from.y, factor),
    });
    this.pointer = pointer;
  }

  /** A tap discards its ink, as a cancel does, so only this tells the two apart. */
  override up(id: number): void {
    this.pointer.isLifting = true;
    super.up(id);
    this.pointer.isLifting = false;
  }
}
