import { useMemo, useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Button } from '../kit/Button';
import { Dialog } from '../kit/Dialog';
import { fitsQrCode, QrCode } from '../kit/QrCode';
import { addressOf } from './address';
import { downloadJson } from './download';
import { LinkField } from './LinkField';
import './share.css';

interface Props {
  title: string;
  document: unknown;
  onClose(): void;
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
