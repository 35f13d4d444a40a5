import { useEffect, useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';

/** Milliseconds. A part that comes sooner needs no word, which would only flicker. */
const PATIENCE = 700;

/** On a slow line a tap would otherwise seem to have done nothing, or to have emptied the screen. */
export function Loading(): ReactNode {
  const { t } = useTranslation();
  const [isSlow, setSlow] = useState(false);
  useEffect(() => {
    const timer = setTimeout(() => setSlow(true), PATIENCE);
    return () => clearTimeout(timer);
  }, []);
  return (
    isSlow && (
      <p className="loading hand" role="status">
        {t('missing.loading')}
      </p>
    )
  );
}
