import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Dialog } from '../../kit/Dialog';
import { Page } from '../../shell/Page';
import { href, type ScreenProps } from '../../shell/route';
import { useLoaded } from '../../shell/use-loaded';
import { LiveClass } from '../live/teacher/LiveClass';
import { catchUp } from './catch-up';
import { announced } from './changes';
import { Classes } from './Classes';
import { ClassHome } from './ClassHome';
import { GamesView } from './GamesView';
import { RoundView } from './RoundView';
import { StandingsView } from './StandingsView';
import { useClass, useEditor, type ViewProps } from './use-class';
import './class.css';

function View({ path: [, view, number], ...props }: ViewProps & ScreenProps): ReactNode {
  const round = Number(number);
  if (view === 'standings') return <StandingsView {...props} />;
  if (!props.group.rounds[round - 1]) return <ClassHome {...props} />;
  return view === 'games' ? <GamesView {...props} round={round} /> : <RoundView {...props} round={round} />;
}

function OneClass({ id, path }: ScreenProps & { id: string }): ReactNode {
  const { t } = useTranslation('class');
  const editor = useEditor(id);
  const group = useClass(id);
  useLoaded(async () => group?.ok && announced(catchUp(id, group.value)), [id, group?.ok]);
  if (!group) return null;
  if (!group.ok) {
    return (
      <Page title={t('classes')} back={href('class')}>
        <p role="alert">{t(`problem.${group.code}`)}</p>
      </Page>
    );
  }
  return (
    <>
      <LiveClass
        id={id}
        group={group.value}
        isAtRound={path[1] === 'round' && Number(path[2]) === group.value.rounds.length}
      >
        <View id={id} group={group.value} editor={editor} path={path} />
      </LiveClass>
      {editor.problem && (
        <Dialog title={t('problem.title')} onClose={editor.dismiss}>
          <p role="alert">{t(`problem.${editor.problem}`)}</p>
        </Dialog>
      )}
    </>
  );
}

/** `#/class`, `#/class/ID`, and under that `round/N`, `games/N` and `standings`. */
export default function ClassPage({ path }: ScreenProps): ReactNode {
  return path[0] ? <OneClass key={path[0]} id={path[0]} path={path} /> : <Classes />;
}
