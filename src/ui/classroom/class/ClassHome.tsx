import { useState, type FormEvent, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { SYSTEMS, TEAM_SIZES } from '../../../classroom/class';
import { withoutEmptyRound } from '../../../classroom/rounds';
import { MAX_TITLE_LENGTH } from '../../../storage/format';
import { Button } from '../../kit/Button';
import { Dialog } from '../../kit/Dialog';
import { Choice } from '../../kit/fields';
import { Page } from '../../shell/Page';
import { href } from '../../shell/route';
import { NextLesson } from './NextLesson';
import { Register } from './Register';
import type { ViewProps } from './use-class';

function Rename({ group, editor, onClose }: ViewProps & { onClose(): void }): ReactNode {
  const { t } = useTranslation('class');
  const [title, setTitle] = useState(group.title);
  const submit = async (event: FormEvent): Promise<void> => {
    event.preventDefault();
    if (await editor.change((now) => ({ ...now, title: title.trim() || now.title }))) onClose();
  };
  return (
    <Dialog title={t('rename')} onClose={onClose}>
      <form className="stack" onSubmit={submit}>
        <input
          aria-label={t('name')}
          value={title}
          maxLength={MAX_TITLE_LENGTH}
          onChange={({ target }) => setTitle(target.value)}
        />
        <Button look="solid" type="submit">
          {t('keep')}
        </Button>
      </form>
    </Dialog>
  );
}

export function ClassHome(props: ViewProps): ReactNode {
  const { id, group, editor } = props;
  const { t } = useTranslation('class');
  const [isRenaming, setRenaming] = useState(false);
  const drawn = group.rounds.length;
  return (
    <Page title={group.title} back={href('class')}>
      <div className="row">
        {group.rounds.map((_, index) => (
          <a key={index} className="button outline" href={href('class', id, 'round', String(index + 1))}>
            {t('round.title', { round: index + 1 })}
          </a>
        ))}
        {drawn > 0 && (
          <a className="button outline" href={href('class', id, 'standings')}>
            {t('standings.title')}
          </a>
        )}
        {group.rounds.at(-1)?.every(({ result }) => !result) && (
          <Button
            onClick={() =>
              editor.change((now) => (now.rounds.length === drawn ? withoutEmptyRound(now) : now))
            }
          >
            {t('round.takeBack', { round: drawn })}
          </Button>
        )}
        <Button onClick={() => setRenaming(true)}>{t('rename')}</Button>
      </div>
      <div className="columns">
        {drawn === 0 && (
          <Choice<number>
            label={t('sides.title')}
            value={group.teamSize}
            options={TEAM_SIZES}
            nameOf={(size) => t('sides.size', { size })}
            onChange={(teamSize) =>
              editor.change((now) => (now.rounds.length > 0 ? now : { ...now, teamSize }))
            }
          />
        )}
        <Choice
          label={t('system.title')}
          value={group.system}
          options={SYSTEMS}
          nameOf={(system) => t(`system.${system}`)}
          onChange={(system) => editor.change((now) => ({ ...now, system }))}
        />
      </div>
      <NextLesson {...props} />
      <h2>{t('register.title')}</h2>
      <Register {...props} />
      <div className="page-foot row">
        <Button look="solid" onClick={() => editor.startRound(drawn + 1)}>
          {t('round.start', { round: drawn + 1 })}
        </Button>
      </div>
      {isRenaming && <Rename {...props} onClose={() => setRenaming(false)} />}
    </Page>
  );
}
