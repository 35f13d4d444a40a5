import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { FileButton } from '../../kit/FileButton';
import { openFile } from '../../shell/open-file';

export function PhotographButton({ isRetry }: { isRetry?: boolean }): ReactNode {
  const { t } = useTranslation('picture');
  return (
    <FileButton isCamera onFile={openFile}>
      {t(isRetry ? 'again' : 'photograph')}
    </FileButton>
  );
}
