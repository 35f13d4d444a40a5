import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Page } from '../../shell/Page';
import type { MapEntry } from './entry';
import Gallery from './Gallery';
import { MapDialog } from './MapDialog';

export default function GalleryPage(): ReactNode {
  const { t } = useTranslation();
  const [entry, setEntry] = useState<MapEntry | null>(null);
  return (
    <Page title={t('front.maps')}>
      <Gallery onChoose={setEntry} />
      {entry && <MapDialog entry={entry} onClose={() => setEntry(null)} />}
    </Page>
  );
}
