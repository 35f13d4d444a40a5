import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { DECKS, ROUND_LIMIT, type Card } from '../../game/siege/state';
import { Illustration, type Subject } from './setup/Illustration';
import './setup/rules.css';

const CHAPTERS: readonly { id: Subject; cards?: readonly Card[] }[] = [
  { id: 'castle' },
  { id: 'building' },
  { id: 'turn', cards: DECKS.own },
  { id: 'volcano', cards: DECKS.volcano },
  { id: 'vikings', cards: DECKS.vikings },
];

/** Its headings are of the third level, to go under a dialog's title. */
export function Rules(): ReactNode {
  const { t } = useTranslation(['siege-build', 'siege']);
  const rulesOf = (id: Subject): string[] =>
    Object.entries(t(`rules.${id}`, { returnObjects: true, rounds: ROUND_LIMIT }))
      .filter(([key]) => key !== 'title')
      .map(([, rule]) => rule);
  return (
    <div className="sb-rules">
      {CHAPTERS.map(({ id, cards }) => (
        <section key={id}>
          <h3>{t(`rules.${id}.title`)}</h3>
          <Illustration of={id} />
          <ul>
            {rulesOf(id).map((rule) => (
              <li key={rule}>{rule}</li>
            ))}
          </ul>
          {cards && (
            <dl className="cards">
              {cards.map((card) => (
                <div key={card} className="card">
                  <dt className="hand">{t(`siege:cards.${card}.name`)}</dt>
                  <dd>{t(`siege:cards.${card}.text`)}</dd>
                </div>
              ))}
            </dl>
          )}
        </section>
      ))}
    </div>
  );
}
