import { useEffect, useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { isLocked } from '../../../game/battles/lesson';
import { isMapOpen } from '../../../game/battles/state';
import { Button } from '../../kit/Button';
import { Dialog, Question } from '../../kit/Dialog';
import { Tick } from '../../kit/fields';
import { MenuDialog } from '../../shell/MenuDialog';
import { PlayerTag } from '../../shell/PlayerTag';
import { prefer, usePreferences } from '../../shell/preferences';
import { ResignDialog } from '../../shell/ResignDialog';
import { SeatingChoice } from '../../shell/settings';
import { TablePlan } from '../../shell/TablePlan';
import { MapDialog } from '../gallery/MapDialog';
import { Rules } from '../rules/Rules';
import { say } from '../words';
import { mayCorrect } from './MapPrompts';
import type { Play } from './play';

interface Props {
  play: Play;
  onClose(): void;
}

/** The game's menu, and the dialogs that it leads to. */
export default function MenuDialogs({ play, onClose }: Props): ReactNode {
  const { t } = useTranslation();
  const { connection, view, state, table, map, sketch, act, may } = play;
  const preferences = usePreferences();
  const [dialog, setDialog] = useState<'menu' | 'resign' | 'count' | 'map' | 'plan'>('menu');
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
  const isKeptHere = isLocked(view.setup, state);
  const mayAddLane =
    may('lane') && state.rules.seaLanes && isMapOpen(state) && !play.isWaiting && map.countries.length > 1;
  // While it is being drawn, a tap on a country is enough.
  const isFinishedAndOpen = state.phase === 'occupy' && isMapOpen(state) && !play.isWaiting;
  const playing = connection.seats.filter((seat) => !state.resigned.includes(seat));
  // Somebody elsewhere may end the game while one of these is open.
  const isMoot = (dialog === 'count' || dialog === 'resign') && state.phase === 'count';
  useEffect(() => void (isMoot && onClose()), [isMoot, onClose]);
  switch (dialog) {
    case 'resign':
      return (
        <ResignDialog
          seats={playing}
          nameOf={(seat) => <PlayerTag table={table} seat={seat} />}
          onResign={(seat) => act({ type: 'resign' }, seat)}
          onClose={onClose}
        />
      );
    case 'count':
      return (
        <Question
          question={say('menu.countAsk')}
          yes={say('menu.countNow')}
          onYes={() => act({ type: 'count-now' })}
          onClose={onClose}
        />
      );
    case 'plan':
      return (
        <Dialog title={t('plan.title', { ns: 'teams' })} onClose={onClose}>
          <TablePlan table={table} here={connection.seats} />
        </Dialog>
      );
    case 'map':
      return <MapDialog entry={{ title: '', map }} onClose={onClose} />;
    case 'menu':
      return (
        <MenuDialog
          rules={<Rules />}
          isLocked={isKeptHere}
          settings={
            <>
              {tick('showsGraph')}
              {table.hints && !play.slots.hidesSums && tick('showsDanger')}
              {tick('showsList')}
              <SeatingChoice />
              {preferences.seating !== 'together' && connection.seats.length > 1 && (
                <Button onClick={() => setDialog('plan')}>{t('plan.title', { ns: 'teams' })}</Button>
              )}
            </>
          }
          onClose={onClose}
        >
          {may('delegate') &&
            state.phase === 'draw' &&
            item(say('draw.restForMe'), () => act({ type: 'delegate' }))}
          {isFinishedAndOpen &&
            mayCorrect(play) &&
            item(say('correct.start'), () => play.setCorrecting(true))}
          {mayAddLane && item(say('lane.add'), () => sketch({ isLane: true, chosen: null, lines: [] }))}
          {may('count-now') && state.phase !== 'count' && (
            <>
              <Button onClick={() => setDialog('count')}>{say('menu.countNow')}</Button>
              {playing.length > 0 && <Button onClick={() => setDialog('resign')}>{t('menu.resign')}</Button>}
            </>
          )}
          {/* The map could be played again beside the game, with hints. */}
          {map.countries.length > 0 && !isKeptHere && (
            <Button onClick={() => setDialog('map')}>{say('menu.map')}</Button>
          )}
          {play.slots.menu}
        </MenuDialog>
      );
  }
}
