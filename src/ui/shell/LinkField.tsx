import { useRef, useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Button } from '../kit/Button';
import { isLocalAddress } from './address';
import './share.css';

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
