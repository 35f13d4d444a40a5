import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Button } from '../../kit/Button';
import { QrCode } from '../../kit/QrCode';
import { shortAddress, siteAddress } from '../../shell/address';
import { LinkField } from '../../shell/LinkField';
import { useRooms } from '../../shell/rooms';
import { href } from '../../shell/route';

/** The three ways into a room: its code, its QR code and its link. */
export function RoomCode({ code }: { code: string }): ReactNode {
  const { t } = useTranslation('rooms');
  useRooms();
  const link = siteAddress() + href('room', code);
  return (
    <section className="stack room-ways">
      <p>{t('how', { site: shortAddress() })}</p>
      <p className="room-code" aria-label={t('code', { code: [...code].join(' ') })} role="img">
        {code}
      </p>
      <QrCode text={link} label={t('qr')} />
      <LinkField link={link} />
      {'share' in navigator && (
        <Button look="outline" onClick={() => navigator.share({ url: link }).catch(() => undefined)}>
          {t('send')}
        </Button>
      )}
    </section>
  );
}
