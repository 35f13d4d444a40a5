import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { deleteClass, parseClass } from '../../../storage/class';
import { listRecords, type StoreProblem } from '../../../storage/shelf';
import { Alert } from '../../kit/Alert';
import { IconButton } from '../../kit/Button';
import { Question } from '../../kit/Dialog';
import { FileButton } from '../../kit/FileButton';
import { KeepSafe } from '../../shell/KeepSafe';
import { openFile } from '../../shell/open-file';
import { Page } from '../../shell/Page';
import { href } from '../../shell/route';
import { useLoaded } from '../../shell/use-loaded';
import { NewClass } from '../roster/NewClass';
import { announced, useChanges } from './changes';

export function Classes(): ReactNode {
  const { t } = useTranslation('class');
  const changes = useChanges();
  const [doomed, setDoomed] = useState<{ id: string; title: string } | null>(null);
  const [problem, setProblem] = useState<StoreProblem | null>(null);
  const classes = useLoaded(async () => {
    const records = await listRecords('class');
    return (records.ok ? records.value : []).map(({ id, document }) => ({ id, group: parseClass(document) }));
  }, [changes]);
  if (!classes) return null;
  const cards = classes.map(({ id, group }) => ({
    id,
    title: group.ok ? group.value.title : t('unreadable'),
    count: group.ok ? group.value.pupils.length : 0,
  }));
  const titles = new Set(cards.map(({ title }) => title));
  let number = 1;
  while (titles.has(t('untitled', { number }))) number++;
  const remove = async (id: string): Promise<void> => {
    const deleted = await announced(deleteClass(id));
    setProblem(deleted.ok ? null : deleted.code);
  };
  return (
    <Page title={t('classes')} back={href('teachers')}>
      {cards.length > 0 && (
        <ul className="class-cards">
          {cards.map(({ id, title, count }) => (
            <li key={id}>
              <a className="card" href={href('class', id)}>
                <span className="hand">{title}</span>
                {count > 0 && <small>{t('pupils', { count })}</small>}
              </a>
              <IconButton
                icon="close"
                label={t('delete', { title })}
                onClick={() => setDoomed({ id, title })}
              />
            </li>
          ))}
        </ul>
      )}
      {problem && <Alert>{t(`problem.${problem}`)}</Alert>}
      <NewClass untitled={t('untitled', { number })} />
      <div className="row">
        <FileButton onFile={openFile}>{t('file.open')}</FileButton>
      </div>
      {cards.length > 0 && <KeepSafe />}
      {doomed && (
        <Question
          question={t('askDelete', { title: doomed.title })}
          yes={t('yesDelete')}
          onYes={() => remove(doomed.id)}
          onClose={() => setDoomed(null)}
        />
      )}
    </Page>
  );
}
