import type { Battles } from '../../host/battles/definition';
import battles from '../battles/game';
import type { GameModule } from '../shell/game';
import { lazyPage } from '../shell/parts';
import { Renaming } from '../shell/Renaming';

const LessonGame = lazyPage(() => import('../classroom/live/pupil/ShelvedGame'));

/** Battles, with the classroom's screen for a game that a teacher set. */
export default {
  ...battles,
  Screen({ connection }) {
    const { lesson } = connection.snapshot().view.setup;
    return lesson ? (
      <LessonGame connection={connection} tag={lesson} />
    ) : (
      <Renaming connection={connection}>
        <battles.Screen connection={connection} />
      </Renaming>
    );
  },
} satisfies GameModule<Battles>;
