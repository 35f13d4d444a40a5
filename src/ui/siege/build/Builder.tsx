import { useMemo, useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { sidesOf, type Table } from '../../../game/match/table';
import type { Castle } from '../../../game/siege/building';
import { KIT } from '../../../game/siege/pieces';
import type { SiegeRules } from '../../../game/siege/state';
import { openLanes } from '../../../game/siege/volcano';
import { Button, IconButton } from '../../kit/Button';
import { Hud } from '../../shell/Hud';
import { sideName } from '../../shell/players';
import { PlayerTag } from '../../shell/PlayerTag';
import { Stage3D } from '../scene/Stage3D';
import { GroundPlan } from './GroundPlan';
import { Picker } from './Picker';
import { ReadyDialog } from './ReadyDialog';
import { pencilsOf } from './side-pencils';
import { Sketch } from './Sketch';
import { Spots } from './Spots';
import { Tray } from './Tray';
import { useInset } from './use-inset';
import { useWorkshop } from './use-workshop';

interface Props {
  table: Table;
  side: number;
  rules: SiegeRules;
  /** This side's castle in the game before, if this is a rematch. */
  last: Castle | undefined;
  menu: ReactNode;
  /** Null until the other side has handed its castle in. */
  onDone: ((castle: Castle) => void) | null;
}

/** The screen on which a side builds its castle. */
export function Builder(props: Props): ReactNode {
  return <SideBuilder key={props.side} {...props} />;
}

function SideBuilder({ table, side, rules, last, menu, onDone }: Props): ReactNode {
  const { t } = useTranslation(['siege-build', 'common']);
  const [turn, setTurn] = useState(0);
  const [frame, inset] = useInset();
  const { draft, placer, tool, chosen, remark, choose, point, take, replace } = useWorkshop(side, turn);
  const { site } = draft;
  const { pieces, castle } = site;
  const [showsReady, setShowsReady] = useState(Boolean(last?.length) && castle.length === 0);
  const pencils = pencilsOf(table);
  const open = useMemo(() => (rules.volcano ? openLanes(pieces, side) : null), [rules, pieces, side]);
  const isFinished = castle.length === KIT.length;
  const hasNoRoom = tool === 'figure' && placer.spots.length === 0;
  const problem = remark?.isProblem ? remark.text : placer.problem;
  const builder = sidesOf(table.seats)[side]!.find((seat) => !table.seats[seat]!.computer);
  const scene = {
    pieces,
    pencils,
    expansions: rules,
    grid: side,
    ...placer.scene,
    marked: chosen === null ? [] : [site.standing[chosen]!.id],
    ...(open && { lanes: { side, open } }),
  };
  const shown = { scene, viewpoint: { at: 'base', side } as const, turn, inset };

  const finish = (): void => {
    onDone!(castle);
    draft.forget();
  };
  return (
    <main className="game sb-builder">
      <Stage3D
        {...shown}
        {...(tool === 'take' ? { onTap: ({ piece }) => piece !== null && take(piece) } : placer.stage)}
      />
      <Spots {...shown} side={side} spots={placer.spots} />
      <Hud
        pencil={pencils[side]!}
        frame={frame}
        top={
          <>
            <h1>{t('build.title')}</h1>
            <Button className="sb-ready" onClick={() => setShowsReady(true)}>
              <Sketch of="castle" />
              {t('build.ready')}
            </Button>
            {menu}
          </>
        }
        panel={
          <div className="hud-panel sb-panel">
            <GroundPlan site={site} held={placer.step} spots={placer.spots} open={open} />
            <Tray site={site} tool={tool} onChoose={choose} />
            {placer.controls ?? <Picker site={site} chosen={chosen} onChoose={point} onTake={take} />}
          </div>
        }
        news={
          problem || !draft.isSaved ? (
            <span className="problem">{problem ?? t('build.unsaved')}</span>
          ) : (
            (remark?.text ?? (open && t('build.lanes', { open: open.length })))
          )
        }
        prompt={
          <span>
            <PlayerTag table={table} seat={builder ?? sidesOf(table.seats)[side]![0]!} />
            {': '}
            {placer.prompt ??
              t(
                `build.prompts.${isFinished ? (onDone ? 'finished' : 'early') : hasNoRoom ? 'no-room' : tool}`,
              )}
          </span>
        }
        left={
          <>
            <IconButton
              data-repeats
              icon="undo"
              label={t('common:undo.undo')}
              disabled={!draft.undo}
              onClick={draft.undo}
            />
            <IconButton
              data-repeats
              icon="redo"
              label={t('common:undo.redo')}
              disabled={!draft.redo}
              onClick={draft.redo}
            />
            <Button
              data-repeats
              aria-label={t('build.view')}
              title={t('build.view')}
              onClick={() => setTurn(turn + 1)}
            >
              <Sketch of="view" />
            </Button>
          </>
        }
        right={
          <Button look="solid" disabled={!isFinished || !onDone} onClick={finish}>
            {t('build.done')}
          </Button>
        }
      />
      {showsReady && (
        <ReadyDialog
          name={sideName(table, side)}
          pencil={pencils[side]!}
          last={last}
          hasVolcano={rules.volcano}
          onChoose={(ready) => {
            replace(ready);
            setShowsReady(false);
          }}
          onClose={() => setShowsReady(false)}
        />
      )}
    </main>
  );
}
