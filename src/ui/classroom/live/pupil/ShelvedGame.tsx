import { useEffect, type ComponentProps, type ReactNode } from 'react';
import { goInstead } from '../../../shell/route';
import { useSavedGame } from '../../../shell/saved-game';
import LessonGame from '../../lesson/LessonGame';
import { shelfId, useLiveTickets } from '../tickets';

/** A lesson's game from the shelf. That of a live table is played in its lesson, where the teacher's orders reach it. */
export default function ShelvedGame(props: ComponentProps<typeof LessonGame>): ReactNode {
  const id = useSavedGame()?.id;
  const code = useLiveTickets(
    ({ attended }) => attended?.place && shelfId(attended.code, attended.place.game) === id && attended.code,
  );
  useEffect(() => void (code && goInstead('lesson', code)), [code]);
  return !code && <LessonGame {...props} />;
}
