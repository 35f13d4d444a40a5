import type { ComponentProps, ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Button } from '../kit/Button';
import { invite, useRooms, type GameToHost } from './rooms';

/** Shown only where there is a server. In a form, it waits until the form is valid. */
export function InviteButton({
  to,
  ...button
}: { to(): GameToHost } & ComponentProps<typeof Button>): ReactNode {
  const { t } = useTranslation();
  return (
    useRooms() && (
      <Button
        {...button}
        onClick={({ currentTarget }) => (currentTarget.form?.reportValidity() ?? true) && invite(to())}
      >
        {t('front.invite')}
      </Button>
    )
  );
}
