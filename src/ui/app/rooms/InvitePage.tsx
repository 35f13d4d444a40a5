import { useEffect, useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { peopleAt } from '../../../game/match/table';
import type { GameKind } from '../../../host/games';
import { Button } from '../../kit/Button';
import { Page } from '../../shell/Page';
import { usePreferences } from '../../shell/preferences';
import { useInvitation, type GameToHost } from '../../shell/rooms';
import { goInstead } from '../../shell/route';
import { openLine, type Line } from '../../shell/line';
import { keyFor, noteOnTicket } from '../../shell/tickets';
import { problemText } from './words';

/** Opens a room and takes its first person's seat, unless that would fill it. Gives the code, or throws a refusal's. */
async function openRoom(
  { request }: Line,
  { game, setup, log, from, seat: own }: GameToHost,
): Promise<string> {
  const players = setup?.table.seats.length ?? 2;
  const made = await request('create', { game: game as GameKind, players, setup, log: log && [...log] });
  if ('error' in made) throw new Error(made.error.code);
  const { code, hostKey } = made;
  noteOnTicket(code, { hostKey, from });
  const people = setup ? peopleAt(setup.table) : [0, 1];
  const seat = own ?? people[0]!;
  const name = setup?.table.seats[seat]!.name || usePreferences.getState().name;
  if (people.length > 1) await request('join', { code, hostKey, seat, name, newKey: keyFor(code) });
  return code;
}

export default function InvitePage(): ReactNode {
  const { t } = useTranslation(['rooms', 'common']);
  const [problem, setProblem] = useState<string | null>(null);
  useEffect(() => {
    const { invitation } = useInvitation.getState();
    if (!invitation) return goInstead();
    if (problem) return;
    let isWanted = true;
    const fail = (code: string): unknown => isWanted && setProblem(code);
    const line = openLine({
      onOpen: () =>
        openRoom(line, invitation).then(
          (code) => isWanted && goInstead('room', code),
          (error: Error) => fail(error.message),
        ),
      onLost: () => fail('unreachable'),
    });
    return () => {
      isWanted = false;
      line.close();
    };
  }, [problem]);
  return (
    <Page title={t('common:front.invite')}>
      <p role={problem ? 'alert' : 'status'}>
        {problem ? problemText(problem === 'lost' ? 'unreachable' : problem) : t('opening')}
      </p>
      {problem && (
        <div className="row">
          <Button look="solid" onClick={() => setProblem(null)}>
            {t('common:missing.retry')}
          </Button>
        </div>
      )}
    </Page>
  );
}
