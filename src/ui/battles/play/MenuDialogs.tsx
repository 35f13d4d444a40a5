import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { isMapOpen } from '../../../game/battles/state';
import { BATTLES_FORMAT } from '../../../storage/save';
import { Button } from '../../kit/Button';
import { Dialog, Question } from '../../kit/Dialog';
import { Tick } from '../../kit/fields';
import { MenuDialog } from '../../shell/MenuDialog';
import { PlayerTag } from '../../shell/PlayerTag';
import { prefer, usePreferences } from '../../shell/preferences';
import { SeatingChoice } from '../../shell/settings';
import { MapDialog } from '../gallery/MapDialog';
import { Rules } from '../rules/Rules';
import { say } from '../words';
import { drawForMe } from './draw-for-me';
import type { Play } from './use-play';

interface Props {
  play: Play;
  onClose(): void;
}

function ResignDialog({ play: { state, table, act }, onClose }: Props): ReactNode {
  const { t } = useTranslation();
  const resign = (seat: number): void => {
    onClose();
    act({ type: 'resign', seat });
  };
  return (
    <Dialog title={t('menu.whoResigns')} onClose={onClose}>
      <div className="row">
        {[...table.seats.keys()]
          .filter((seat) => !state.resigned.includes(seat))
          .map((seat) => (
            <Button key={seat} look="outline" onClick={() => resign(seat)}>
              <PlayerTag table={table} seat={seat} />
            </Button>
          ))}
      </div>
    </Dialog>
  );
}

/** The game's menu, and the dialogs that it leads to. */
export default function MenuDialogs({ play, onClose }: Props): ReactNode {
  const { t } = useTranslation();
  const { session, state, map, sketch, act } = play;
  const preferences = usePreferences();
  const [dialog, setDialog] = useState<'menu' | 'resign' | 'count' | 'map'>('menu');
  const item = (words: string, deed: () => unknown): ReactNode => (
    <Button
      onClick={() => {
        onClose();
        deed();
      }}
    >
      {words}
    </Button>
  );
  const tick = (key: 'showsGraph' | 'showsDanger' | 'showsList'): ReactNode => (
    <Tick
      label={say(`menu.${key}`)}
      checked={preferences[key]}
      onChange={(value) => prefer({ [key]: value })}
    />
  );
  const isOwnGame = !play.director?.isScripted;
  // A copy could be counted early for its review, and a map could be played again with hints.
  const isLocked = Boolean(play.match.setup.lesson) && !play.table.hints && state.phase !== 'count';
  const mayAddLane =
    isOwnGame && state.rules.seaLanes && isMapOpen(state) && !play.computer && map.countries.length > 1;
  switch (dialog) {
    case 'resign':
      return <ResignDialog play={play} onClose={onClose} />;
    case 'count':
      return (
        <Question
          question={say('menu.countAsk')}
          yes={say('menu.countNow')}
          onYes={() => act({ type: 'count-now' })}
          onClose={onClose}
        />
      );
    case 'map':
      return <MapDialog entry={{ title: '', map }} onClose={onClose} />;
    case 'menu':
      return (
        <MenuDialog
          rules={<Rules />}
          shared={
            isOwnGame && !isLocked
              ? { title: session.getState().title, make: () => BATTLES_FORMAT.make(session.getState()) }
              : null
          }
          settings={
            <>
              {tick('showsGraph')}
              {play.table.hints && tick('showsDanger')}
              {tick('showsList')}
              <SeatingChoice />
            </>
          }
          onClose={onClose}
        >
          {isOwnGame && state.phase === 'draw' && item(say('draw.restForMe'), () => drawForMe(session))}
          {mayAddLane && item(say('lane.add'), () => sketch({ isLane: true, chosen: null, lines: [] }))}
          {isOwnGame && state.phase !== 'count' && (
            <>
              <Button onClick={() => setDialog('count')}>{say('menu.countNow')}</Button>
              <Button onClick={() => setDialog('resign')}>{t('menu.resign')}</Button>
            </>
          )}
          {map.countries.length > 0 && !isLocked && (
            <Button onClick={() => setDialog('map')}>{say('menu.map')}</Button>
          )}
        </MenuDialog>
      );
  }
}
