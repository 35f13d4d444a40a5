import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { FileButton } from '../../kit/FileButton';
import { expectFile, openFile } from '../../shell/open-file';
import { startReader } from './read';

function getReady(): void {
  expectFile();
  startReader();
}

export function PhotographButton({ isRetry }: { isRetry?: boolean }): ReactNode {
  const { t } = useTranslation('picture');
  return (
    <FileButton isCamera onPress={getReady} onFile={openFile}>
      {t(isRetry ? 'again' : 'photograph')}
    </FileButton>
  );
}
