import { useMemo, useRef, useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Button } from '../kit/Button';
import { Dialog } from '../kit/Dialog';
import { fitsQrCode, QrCode } from '../kit/QrCode';
import { addressOf, isLocalAddress } from './address';
import { downloadJson } from './download';
import './share.css';

interface Props {
  title: string;
  document: unknown;
  onClose(): void;
}

const LAN_COMMAND = 'paper-battles --lan';
/** The clipboard API is missing on plain http, where the old command still works. */
async function copy(field: HTMLInputElement): Promise<boolean> {
  field.select();
  try {
    await navigator.clipboard.writeText(field.value);
    return true;
  } catch {
    return document.execCommand('copy');
  }
}

export function LocalWarning(): ReactNode {
  const { t } = useTranslation('shelf');
  return (
    isLocalAddress() && (
      <p className="problem">
        {t('share.local')} <code>{LAN_COMMAND}</code>
      </p>
    )
  );
}

export function LinkField({ link }: { link: string }): ReactNode {
  const { t } = useTranslation('shelf');
  const field = useRef<HTMLInputElement>(null);
  const [news, setNews] = useState<'copied' | 'notCopied' | null>(null);
  return (
    <>
      <div className="row share-link">
        <input
          ref={field}
          readOnly
          value={link}
          aria-label={t('share.link')}
          onFocus={({ target }) => target.select()}
        />
        <Button
          look="solid"
          onClick={async () => setNews((await copy(field.current!)) ? 'copied' : 'notCopied')}
        >
          {t('share.copy')}
        </Button>
      </div>
      <p role="status">{news && t(`share.${news}`)}</p>
      <LocalWarning />
    </>
  );
}

/** Every way to pass a document on that its size allows. */
export function ShareDialog({ title, document: latest, onClose }: Props): ReactNode {
  const { t } = useTranslation('shelf');
  // A computer may play on behind the dialog, and a code must hold still to be scanned.
  const [document] = useState(latest);
  const link = useMemo(() => addressOf(document), [document]);
  const code = link && fitsQrCode(link) ? link : null;
  return (
    <Dialog title={t('share.title', { title })} wide={code !== null} onClose={onClose}>
      <div className="share">
        {code && <QrCode text={code} label={t('share.code')} />}
        <div className="stack">
          {link && <p>{t('share.help')}</p>}
          {link && <LinkField link={link} />}
          {!code && <p>{t(link ? 'share.noCode' : 'share.noLink')}</p>}
          <div className="row">
            <Button look={link ? 'outline' : 'solid'} onClick={() => downloadJson(title, document)}>
              {t('share.file')}
            </Button>
          </div>
        </div>
      </div>
    </Dialog>
  );
}
