import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { ReadFailure } from '../../storage/format';

/** Why a file or a link could not be opened. */
export function Unreadable({ failure: { code, where } }: { failure: ReadFailure }): ReactNode {
  const { t } = useTranslation();
  return <p role="alert">{t(`open.${code}`, { where })}</p>;
}
