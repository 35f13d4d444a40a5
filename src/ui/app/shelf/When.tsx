import { type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';

export function When({ time }: { time: number | null }): ReactNode {
  const { t, i18n } = useTranslation('shelf');
  if (time === null) return <p className="problem">{t('unsaved')}</p>;
  const date = new Date(time);
  if (Number.isNaN(date.getTime())) return null;
  // The browser's own tag knows the country, and so the order of day and month.
  const locale = navigator.languages.find((tag) => tag.startsWith(`${i18n.language}-`)) ?? i18n.language;
  const words = date.toLocaleString(locale.split('@')[0], { dateStyle: 'medium', timeStyle: 'short' });
  return (
    <small>
      <time dateTime={date.toISOString()}>{words}</time>
    </small>
  );
}
