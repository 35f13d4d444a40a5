import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { QrCode } from '../../../kit/QrCode';
import { shortAddress, siteAddress } from '../../../shell/address';
import { LocalWarning } from '../../../shell/LinkField';
import { useRooms } from '../../../shell/rooms';
import { href } from '../../../shell/route';

/** How a tablet gets in, to be read from the back of the room. */
export function JoinPanel({ code }: { code: string }): ReactNode {
  const { t } = useTranslation(['live', 'rooms']);
  useRooms();
  return (
    <section className="live-join">
      <QrCode text={siteAddress() + href('lesson', code)} label={t('join.qr')} />
      <div>
        <p>{t('join.open')}</p>
        <p className="live-address">{shortAddress()}</p>
        <p>{t('join.type')}</p>
        <p className="live-code" role="img" aria-label={t('rooms:code', { code: [...code].join(' ') })}>
          {code}
        </p>
        <LocalWarning />
      </div>
    </section>
  );
}
