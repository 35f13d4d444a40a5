import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { ReadFailure } from '../../storage/format';

export function Refusal({ failure: { code, where } }: { failure: ReadFailure }): ReactNode {
  const { t } = useTranslation();
  return <p role="alert">{t(`open.${code}`, { where })}</p>;
}
