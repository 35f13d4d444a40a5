import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { MAX_TITLE_LENGTH } from '../../../storage/format';
import type { StoreProblem } from '../../../storage/shelf';
import { NameDialog } from '../../kit/NameDialog';
import { renameGame } from './games';

interface Props {
  id: string;
  title: string;
  onClose(): void;
}

export function RenameDialog({ id, title, onClose }: Props): ReactNode {
  const { t } = useTranslation('shelf');
  const [problem, setProblem] = useState<StoreProblem | null>(null);
  const rename = async (name: string): Promise<void> => {
    const renamed = await renameGame(id, name);
    if (renamed.ok) onClose();
    else setProblem(renamed.code);
  };
  return (
    <NameDialog
      title={t('rename')}
      label={t('name')}
      name={title}
      maxLength={MAX_TITLE_LENGTH}
      problem={problem && t(`failed.${problem}`)}
      onName={rename}
      onClose={onClose}
    />
  );
}
