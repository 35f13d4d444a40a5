import { useEffect, useState } from 'react';

export type CameraProblem = 'insecure' | 'none' | 'refused' | 'busy' | 'lost';
export type Facing = 'user' | 'environment';

/** Pixels across. A tablet is held close, and the board is far away. */
const WIDTHS: Record<Facing, number> = { user: 1280, environment: 1920 };

const PROBLEMS: Record<string, CameraProblem> = {
  NotFoundError: 'none',
  OverconstrainedError: 'none',
  NotAllowedError: 'refused',
  SecurityError: 'refused',
};

interface Found {
  readonly stream?: MediaStream;
  readonly problem?: CameraProblem;
}

interface Camera extends Found {
  /** Every camera, once one has been allowed. */
  readonly devices: readonly MediaDeviceInfo[];
  /** Starts afresh, with the camera that is named or else the usual one. */
  open(deviceId?: string): void;
}

/** The choice lasts from one round to the next. */
let lastChosen: string | undefined;

function release(stream: MediaStream): void {
  for (const track of stream.getTracks()) track.stop();
}

/** Holds a camera for as long as the component is shown. */
export function useCamera(facing: Facing): Camera {
  const [wish, setWish] = useState({ deviceId: lastChosen });
  const [found, setFound] = useState<Found>({});
  const [devices, setDevices] = useState<MediaDeviceInfo[]>([]);
  const canAsk = Boolean(navigator.mediaDevices?.getUserMedia);
  useEffect(() => {
    if (!canAsk) return;
    const over = new AbortController();
    const { signal } = over;
    const start = async (): Promise<void> => {
      const which = wish.deviceId ? { deviceId: { exact: wish.deviceId } } : { facingMode: facing };
      const stream = await navigator.mediaDevices.getUserMedia({
        video: { ...which, width: WIDTHS[facing] },
      });
      // The dialog may have closed while the browser was asking.
      if (signal.aborted) return release(stream);
      signal.addEventListener('abort', () => release(stream));
      stream.getVideoTracks()[0]!.addEventListener('ended', () => setFound({ problem: 'lost' }), { signal });
      setFound({ stream });
    };
    void start()
      .catch(({ name }: Error) => signal.aborted || setFound({ problem: PROBLEMS[name] ?? 'busy' }))
      .then(() => navigator.mediaDevices.enumerateDevices())
      .then((all) => setDevices(all.filter(({ kind, deviceId }) => kind === 'videoinput' && deviceId)));
    return () => over.abort();
  }, [canAsk, facing, wish]);
  return {
    ...(canAsk ? found : { problem: window.isSecureContext ? 'none' : 'insecure' }),
    devices,
    open(deviceId) {
      lastChosen = deviceId;
      setFound({});
      setWish({ deviceId });
    },
  };
}
