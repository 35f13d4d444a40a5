import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { namesOf, pairingAt, type SchoolClass } from '../../../classroom/class';
import type { Judged } from '../../../classroom/comparison';
import { verdictOf } from '../../../game/battles/count';
import { stateOf } from '../../../game/match/match';
import { BATTLES } from '../../../host/battles/definition';
import { readReplays } from '../../../storage/class';
import { replayResult } from '../../../storage/result';
import { adoptGame } from '../../shell/arrivals';
import { go, href } from '../../shell/route';
import { useLoaded } from '../../shell/use-loaded';
import { keptLesson } from '../lesson/lessons';
import { ColourTally } from './ColourTally';
import { ComparedMaps } from './ComparedMaps';
import { Projector } from './Projector';
import { Sides } from './Sides';
import type { ViewProps } from './use-class';
import { sideNames } from './words';

interface Played extends Judged {
  readonly table: number;
}

/** By lesson, because the teacher may have changed it in mid-round. */
async function playedIn(id: string, group: SchoolClass, round: number): Promise<Played[][]> {
  const results = await readReplays(id, round);
  const byLesson = new Map<string, Played[]>();
  for (const result of results.ok ? results.value : []) {
    const { tag } = result;
    const held = pairingAt(group, tag)?.result;
    if (!held?.game?.hasReplay || held.game.id !== tag.game) continue;
    const lesson = await keptLesson(tag.lesson);
    const match = lesson && (await replayResult(result, lesson));
    if (match)
      byLesson.set(tag.lesson, [
        ...(byLesson.get(tag.lesson) ?? []),
        { table: tag.table, match, winner: held.winner },
      ]);
  }
  return [...byLesson.values()];
}

export function GamesView({ id, group, round }: ViewProps & { round: number }): ReactNode {
  const { t } = useTranslation('class');
  const lessons = useLoaded(() => playedIn(id, group, round), [id, group, round]);
  const names = namesOf(group);
  const review = async ({ table, match }: Played): Promise<void> => {
    // The saved game can be shared, so it carries no name.
    const game = await adoptGame(
      BATTLES,
      { title: t('result.place', { round, table }), match },
      { isQuiet: true },
    );
    go('review', game, 'class', id, 'games', String(round));
  };
  const actions = (
    <a className="button outline" href={href('class', id, 'round', String(round))}>
      {t('round.title', { round })}
    </a>
  );
  return (
    <Projector id={id} title={t('games.title', { round })} actions={actions}>
      <ColourTally rounds={group.rounds.slice(0, round)} />
      {lessons?.length === 0 && <p>{t('games.none')}</p>}
      {lessons?.map((games, index) => (
        <section key={index} className="stack">
          <ComparedMaps games={games} />
          <h2>{t('games.replays')}</h2>
          <div className="class-tables">
            {games.map((game) => {
              const pairing = pairingAt(group, { round, table: game.table });
              return (
                pairing && (
                  <button key={game.table} type="button" className="class-table" onClick={() => review(game)}>
                    <span className="unseen">{t('round.table', { table: game.table })} </span>
                    <b aria-hidden>{game.table}</b>
                    <Sides names={sideNames(pairing, names)} result={pairing.result} />
                    {pairing.result?.winner !== verdictOf(stateOf(game.match)).winner && (
                      <small>{t('games.corrected')}</small>
                    )}
                  </button>
                )
              );
            })}
          </div>
        </section>
      ))}
    </Projector>
  );
}
