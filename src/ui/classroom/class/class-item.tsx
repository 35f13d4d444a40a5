import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { accept } from '../../../base/outcome';
import type { SchoolClass } from '../../../classroom/class';
import {
  adoptClass,
  parseClassFile,
  type Adoption,
  type ClassFile,
  type Decision,
} from '../../../storage/class-file';
import { MAX_TITLE_LENGTH, type Parsed } from '../../../storage/format';
import type { StoreProblem } from '../../../storage/shelf';
import { Button } from '../../kit/Button';
import { Dialog } from '../../kit/Dialog';
import type { Enclosure } from '../../shell/enclosure';
import { go } from '../../shell/route';
import { keepLesson } from '../lesson/lessons';
import { announced } from './changes';

function Summary({
  label,
  group,
  updated,
}: {
  label: string;
  group: SchoolClass | null;
  updated: number;
}): ReactNode {
  const { t, i18n } = useTranslation('class');
  const date = new Date(updated).toLocaleString(i18n.language, { dateStyle: 'medium', timeStyle: 'short' });
  const results = group?.rounds.flat().filter(({ result }) => result).length;
  return (
    <p>
      <b>{label}</b>
      <br />
      {group
        ? t('file.holds', { pupils: group.pupils.length, rounds: group.rounds.length, results, date })
        : t('unreadable')}
    </p>
  );
}

function ClassDialog({ file, onClose }: { file: ClassFile; onClose(): void }): ReactNode {
  const { t } = useTranslation('class');
  const [held, setHeld] = useState<Extract<Adoption, { code: 'differs' }> | null>(null);
  const [problem, setProblem] = useState<StoreProblem | null>(null);
  const { group, updated } = file;
  const adopt = async (decision?: Decision): Promise<void> => {
    for (const lesson of file.lessons) await keepLesson(lesson);
    const adopted = await announced(adoptClass(file, decision));
    if (!adopted.ok) return setProblem(adopted.code);
    if (adopted.value.code === 'differs') return setHeld(adopted.value);
    go('class', adopted.value.id);
    onClose();
  };
  const suffix = ` (${t('file.copy')})`;
  const copyAs = group.title.slice(0, MAX_TITLE_LENGTH - suffix.length) + suffix;
  return (
    <Dialog title={group.title} onClose={onClose}>
      {held && <p role="alert">{t(held.updated > updated ? 'file.older' : 'file.differs')}</p>}
      <Summary label={t('file.there')} group={group} updated={updated} />
      {held && <Summary label={t('file.here')} {...held} />}
      {problem && <p role="alert">{t(`problem.${problem}`)}</p>}
      {held ? (
        <div className="row">
          <Button look="solid" onClick={() => adopt({ copyAs })}>
            {t('file.both')}
          </Button>
          <Button look="outline" onClick={() => adopt({ replace: held.revision })}>
            {t('file.replace')}
          </Button>
        </div>
      ) : (
        <Button look="solid" onClick={() => adopt()}>
          {t('file.adopt')}
        </Button>
      )}
    </Dialog>
  );
}

export default function readClass(document: unknown): Parsed<Enclosure> {
  const file = parseClassFile(document);
  return file.ok
    ? accept({ dialog: (onClose) => <ClassDialog file={file.value} onClose={onClose} /> })
    : file;
}
