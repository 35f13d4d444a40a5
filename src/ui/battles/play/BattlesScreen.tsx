import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { verdictOf } from '../../../game/battles/count';
import type { Battles } from '../../../host/battles/definition';
import type { Connection } from '../../../host/connection';
import { ZoomButtons } from '../../kit/sheet/ZoomButtons';
import { Hud } from '../../shell/Hud';
import { pencilOf } from '../../shell/players';
import { usePreferences } from '../../shell/preferences';
import { edgesOf, isPhone, useFacing } from '../../shell/seating';
import { TurnClock } from '../../shell/TurnClock';
import { UndoButtons } from '../../shell/UndoButtons';
import { useMapViewport } from '../board/MapSheet';
import { HintButton } from '../computer/HintButton';
import { CountMarks } from '../ending/CountMarks';
import { useDayPlayed } from '../ending/day-played';
import { Headline } from '../ending/Headline';
import { Tallies } from '../ending/Tallies';
import { say } from '../words';
import { ArmiesPanel } from './ArmiesPanel';
import { CountPanel } from '../ending/CountPanel';
import { CountryList } from './CountryList';
import { FarEdges } from '../ending/FarEdges';
import { GameMenu } from './GameMenu';
import { News } from './News';
import type { Play, Slots } from './play';
import { PlaySheet } from './PlaySheet';
import { Prompt } from './Prompt';
import { readersOf } from './readers';
import { Scores } from './Scores';
import { useListShown } from './use-list-shown';
import { usePlay } from './use-play';
import { useSounds } from './use-sounds';
import './play.css';
import '../ending/count.css';
import '../ending/counting.css';
import '../ending/headline.css';

function Panel({ play }: { play: Play }): ReactNode {
  if (play.isCorrecting || play.ending.counting) return null;
  const isUnderWay = play.state.phase === 'occupy' || play.state.phase === 'fight';
  if (isUnderWay && play.slots.panel) return play.slots.panel(play);
  if (play.state.phase === 'occupy') return <ArmiesPanel play={play} />;
  return play.state.phase === 'count' && (play.slots.ending?.(play) ?? <CountPanel play={play} />);
}

function Top({ play }: { play: Play }): ReactNode {
  const { state, table, ending, connection } = play;
  if (ending.counting) return <Tallies play={play} counting={ending.counting} />;
  if (state.phase === 'count') return <Headline state={state} table={table} />;
  return (
    <>
      <Scores state={state} table={table} />
      {table.clock !== null && <TurnClock connection={connection} />}
    </>
  );
}

interface Props {
  connection: Connection<Battles>;
  slots?: Slots;
}

export function BattlesScreen({ connection, slots = {} }: Props): ReactNode {
  const { t } = useTranslation();
  const play = usePlay(connection, slots);
  const { state, table, map, mover, draft, sketch } = play;
  const { stage, counting, onLateTap } = play.ending;
  const isOver = state.phase === 'count';
  const [viewport, frame] = useMapViewport(map, state.phase === 'draw', slots.heightTaken);
  const preferences = usePreferences();
  const sitting = connection.seats.length < 2 ? 'together' : preferences.seating;
  const seating = isOver ? 'together' : sitting;
  const edges = edgesOf(preferences, table.seats, connection.seats);
  const isPinned = isPhone();
  const quarters = useFacing(seating === 'together' ? 0 : play.isWaiting ? null : edges[mover]!, isPinned);
  const [showsList, reachList] = useListShown();
  useSounds(play);
  useDayPlayed(play.ending);
  const leader = isOver && !counting ? state.sides[verdictOf(state).leaders[0]!]![0]! : mover;
  return (
    <main
      className="game"
      data-phase={state.phase}
      data-ending={stage}
      data-hurried={onLateTap ? '' : undefined}
    >
      <h1 className="unseen">{t('front.title')}</h1>
      {viewport && (
        <PlaySheet
          play={play}
          viewport={viewport}
          facing={
            sitting === 'together'
              ? undefined
              : { quarters: readersOf(state, draft.chosen, edges, quarters), isRound: sitting === 'round' }
          }
        />
      )}
      <FarEdges play={play} seating={sitting}>
        <Hud
          pencil={pencilOf(table, leader)}
          frame={frame}
          // Room for the list on every edge would leave none for the map, so with it the map moves from turn to turn.
          seating={showsList || isPinned ? 'together' : seating}
          quarters={quarters}
          stage={state.phase}
          top={<Top play={play} />}
          // A guide's last words would tell the result.
          note={slots.note && (counting ? say('count.rule') : slots.note(play))}
          beside={<CountryList play={play} isShown={showsList} onReach={reachList} />}
          panel={<Panel play={play} />}
          news={slots.news ?? <News play={play} />}
          prompt={<Prompt play={play} />}
          left={
            slots.tools ?? (
              <>
                <UndoButtons
                  connection={connection}
                  onRubOut={
                    draft.lines.length > 0 ? () => sketch({ lines: draft.lines.slice(0, -1) }) : undefined
                  }
                />
                {!play.isCorrecting && <HintButton play={play} />}
              </>
            )
          }
          right={
            <>
              {viewport && <ZoomButtons viewport={viewport} />}
              <GameMenu play={play} />
            </>
          }
        />
      </FarEdges>
      {viewport && counting && <CountMarks play={play} counting={counting} viewport={viewport} />}
      {onLateTap && <div className="late-taps" aria-hidden onPointerDown={onLateTap} />}
    </main>
  );
}
