import { useEffect, useEffectEvent, useRef, useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Alert } from '../../kit/Alert';
import { Button } from '../../kit/Button';
import { useCamera, type Facing } from './use-camera';
import { watch } from './watch';
import './scan.css';

interface Props {
  facing: Facing;
  /** Called for every frame in which a code can be read. */
  onCode(text: string): void;
  /** What to do instead, if the camera cannot be used. */
  otherwise: string;
  /** Shown beside a camera that works. */
  children: ReactNode;
}

/** What a camera sees, or why it sees nothing. */
export function Viewfinder({ facing, onCode, otherwise, children }: Props): ReactNode {
  const { t } = useTranslation('scan');
  const camera = useCamera(facing);
  const { stream, devices } = camera;
  const [unread, setUnread] = useState<MediaStream | null>(null);
  const video = useRef<HTMLVideoElement>(null);
  const report = useEffectEvent(onCode);
  useEffect(() => {
    if (!stream) return;
    const over = new AbortController();
    video.current!.srcObject = stream;
    watch(video.current!, (text) => report(text), over.signal).catch(
      () => over.signal.aborted || setUnread(stream),
    );
    return () => over.abort();
  }, [stream]);

  const problem = camera.problem ?? (unread === stream && 'unread');
  const settings = stream?.getVideoTracks()[0]?.getSettings();
  const choice = devices.length > 1 && (
    <select
      aria-label={t('camera.label')}
      value={settings?.deviceId ?? ''}
      onChange={({ target }) => camera.open(target.value)}
    >
      {!settings && <option value="">{t('camera.label')}</option>}
      {devices.map(({ deviceId, label }, index) => (
        <option key={deviceId} value={deviceId}>
          {label || `${t('camera.label')} ${index + 1}`}
        </option>
      ))}
    </select>
  );
  if (problem) {
    return (
      <>
        <Alert>{t(`camera.${problem}`)}</Alert>
        <p className="hand scan-large">{otherwise}</p>
        {problem !== 'insecure' && (
          <div className="row scan-choice">
            <Button look="outline" onClick={() => camera.open()}>
              {t('camera.again')}
            </Button>
            {choice}
          </div>
        )}
      </>
    );
  }
  return (
    <div className="scan">
      <div className="stack scan-choice">
        <video
          ref={video}
          // It is easier to aim at a camera that behaves like a mirror.
          className={(settings?.facingMode || facing) === 'user' ? 'mirrored' : ''}
          aria-label={t('camera.picture')}
          autoPlay
          muted
          // eslint-disable-next-line browsers/oldest -- only an iPhone needs it, or it would fill its screen
          playsInline
        />
        {choice}
      </div>
      <div className="stack">
        {stream ? children : <p className="hand scan-large">{t('camera.asking')}</p>}
      </div>
    </div>
  );
}
