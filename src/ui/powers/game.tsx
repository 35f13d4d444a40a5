import i18next from 'i18next';
import type { ReactNode } from 'react';
import type { Table } from '../../game/match/table';
import { editionOf } from '../../game/powers/editions';
import type { PowersView } from '../../game/powers/view';
import { POWERS, type Powers, type PowersScreenView } from '../../host/powers/definition';
import { powersJobs } from '../../host/powers/jobs';
import type { GameModule } from '../shell/game';
import { inPencil, pencilOf, playerName } from '../shell/players';
import { Art } from './cards/Art';
import { Rules } from './cards/Rules';
import { SetupPage } from './setup/SetupPage';
import { PowersScreen } from './table/PowersScreen';
import { isDeed, tell } from './table/story';
import { verdictOf } from './table/verdict';
import './picture.css';

/** The latest events that are told to somebody who is sent the game. The log has the rest. */
const NEWS = 3;

function newsOf(table: Table, view: PowersScreenView): string {
  const missed = view.story.slice(view.newsFrom[view.mover]);
  const deeds = missed.filter(isDeed);
  return tell(table, editionOf(view), deeds.length > 0 ? deeds : missed, NEWS);
}

interface Props {
  table: Table;
  view: PowersView;
}

/** A row of cards for each player: their regions, or backs while they have none. */
function Picture({ table, view }: Props): ReactNode {
  return (
    <div className="picture squared pw-picture" aria-hidden>
      {view.players.map(({ regions }, seat) => (
        <div key={seat} style={inPencil(pencilOf(table, seat))}>
          {regions.length === 0 && <Art id="back" />}
          {regions.map(({ id, printed }) => (
            <Art key={id} id={printed.terrain} />
          ))}
        </div>
      ))}
    </div>
  );
}

export default {
  definition: POWERS,
  // The computer thinks for well under a frame.
  workers: () => powersJobs,
  Screen: PowersScreen,
  Rules: ({ view }) => <Rules rules={view.rules} />,
  Setup: SetupPage,
  faceOf: (view, table) => ({
    untitled: i18next.t('box.powers.title'),
    picture: <Picture table={table} view={view} />,
    news: newsOf(table, view),
    progress:
      view.stage === 'over'
        ? verdictOf(table, view.winners)
        : i18next.t('powers:shelf', { turn: view.turn, name: playerName(table, view.mover) }),
  }),
} satisfies GameModule<Powers>;
