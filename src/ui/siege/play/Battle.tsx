import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { awaitsLot } from '../../../game/siege/ready-castles';
import { Hud } from '../../shell/Hud';
import { inPencil, pencilOf } from '../../shell/players';
import { PlayerTag } from '../../shell/PlayerTag';
import { useDraft } from '../../shell/use-draft';
import { pencilsOf } from '../build/side-pencils';
import { Spots } from '../build/Spots';
import { useInset } from '../build/use-inset';
import { Stage3D } from '../scene/Stage3D';
import { ending } from './ending';
import { Menu } from './Menu';
import type { Mode } from './mode';
import { Scoreboard } from './Scoreboard';
import { useAiming } from './use-aiming';
import { useChoosing } from './use-choosing';
import { useKeptFocus } from './use-kept-focus';
import { useMoving } from './use-moving';
import type { Play } from './use-play';
import { useShow } from './use-show';
import { useWaiting } from './use-waiting';
import { useWary } from './use-wary';

function useMode(play: Play): Mode {
  const { t } = useTranslation('siege');
  const { view, seen, seats, mover } = play;
  const [isTrading, setTrading] = useDraft(seen, false);
  const show = useShow(play);
  const moving = useMoving(play, isTrading ? { end: () => setTrading(false) } : null);
  const choosing = useChoosing(play);
  const aiming = useAiming(play, () => setTrading(true));
  const waiting = useWaiting(play, aiming);
  if (show) return show;
  if (view.verdict) return ending(t, play, view.verdict);
  if (awaitsLot(view)) return { viewpoint: { at: 'table' }, prompt: t('end.lot'), isNameless: true };
  if (view.phase === 'settle') {
    const lost = view.events.filter((event) => event.type === 'lost').at(-1);
    const side = lost ? view.pieces[lost.piece]!.home : 1 - view.side;
    return { viewpoint: { at: 'target', side }, prompt: t('show.settle'), isNameless: true };
  }
  if (!seats.includes(mover)) return waiting;
  return moving ?? choosing ?? aiming;
}

export function Battle({ play }: { play: Play }): ReactNode {
  const { t } = useTranslation('siege');
  const { view, table, mover } = play;
  const mode = useMode(play);
  const [frame, inset] = useInset();
  const pencils = pencilsOf(table);
  const scene = { pieces: view.pieces, pencils, expansions: view.rules, ...mode.scene };
  const winner = view.verdict?.winner ?? null;
  const pencil = winner === null ? pencilOf(table, mover) : pencils[winner]!;

  const screen = useKeptFocus(`${play.seen} ${mode.prompt}`);
  const isWary = useWary(play.showing !== null);

  return (
    <main ref={screen} className={`game squared sg-battle${isWary ? ' wary' : ''}`} style={inPencil(pencil)}>
      <h1 className="unseen">{t('title')}</h1>
      <Stage3D {...mode.stage} scene={scene} viewpoint={mode.viewpoint} inset={inset} />
      {mode.spots && (
        <Spots
          {...mode.spots}
          scene={scene}
          viewpoint={mode.viewpoint}
          inset={inset}
          turn={mode.stage?.turn}
        />
      )}
      {mode.overlay}
      <Hud
        pencil={pencil}
        frame={frame}
        top={<Scoreboard table={table} view={{ ...view, ...mode.score }} pieces={scene.pieces} />}
        aside={mode.aside}
        panel={mode.panel}
        news={play.hasFailed ? <span className="problem">{t('engine.stumbled')}</span> : mode.news}
        prompt={
          <>
            <span>
              {!mode.isNameless && (
                <>
                  <span className="addressee">
                    <PlayerTag table={table} seat={mover} />:
                  </span>{' '}
                </>
              )}
              {mode.prompt}
            </span>
            {mode.buttons}
          </>
        }
        left={mode.tools}
        right={<Menu play={play} />}
      />
    </main>
  );
}
