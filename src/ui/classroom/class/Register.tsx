import { useState, type FormEvent, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import {
  MAX_CLASS_SIZE,
  namesOf,
  withAbsence,
  withLatecomer,
  type SchoolClass,
} from '../../../classroom/class';
import { tablesUnderWay } from '../../../classroom/live/table-status';
import { reseated } from '../../../classroom/seating';
import { MAX_TITLE_LENGTH } from '../../../storage/format';
import { Button } from '../../kit/Button';
import { Question } from '../../kit/Dialog';
import { useLiveClass } from '../live/teacher/LiveClass';
import { Unseated } from './RoundNotes';
import type { ViewProps } from './use-class';

/** Outside a round's own view, a round that has results may be last week's, so it is left as it was played. */
export function Register({ isInRound = false, ...props }: ViewProps & { isInRound?: boolean }): ReactNode {
  const { group, editor } = props;
  const { t } = useTranslation(['class', 'live']);
  const lectern = useLiveClass();
  const [asked, setAsked] = useState<{ pupil: number; table: number } | null>(null);
  const [latecomer, setLatecomer] = useState('');
  const absent = new Set(group.absent);
  const tables = new Map(
    (isInRound ? group.rounds.at(-1)! : []).flatMap(({ sides }, index) =>
      sides.flat().map((pupil) => [pupil, index + 1]),
    ),
  );
  const fitted = (now: SchoolClass): SchoolClass =>
    isInRound || !now.rounds.at(-1)?.some(({ result }) => result) ? reseated(now) : now;
  const change = (edit: (group: SchoolClass) => SchoolClass): Promise<boolean> =>
    editor.change((now) => fitted(edit(now)));
  const mark = (pupil: number): unknown => change((now) => withAbsence(now, pupil, !absent.has(pupil)));
  const toggle = (pupil: number): unknown => {
    const underWay = lectern && !absent.has(pupil) ? tablesUnderWay(lectern.state, group.rounds.length) : [];
    const after = underWay.length > 0 ? fitted(withAbsence(group, pupil, true)).rounds.at(-1) : undefined;
    const table = underWay.find((each) => after?.[each - 1]?.givenUp);
    return table ? setAsked({ pupil, table }) : mark(pupil);
  };
  const add = async (event: FormEvent): Promise<void> => {
    event.preventDefault();
    const name = latecomer.trim();
    setLatecomer('');
    if (name && !(await change((now) => withLatecomer(now, name)))) setLatecomer(name);
  };
  return (
    <>
      <p className="aside">
        {t('register.help', { here: group.pupils.length - absent.size, all: group.pupils.length })}
      </p>
      <div className="class-register">
        {namesOf(group).map((name, pupil) => (
          <button
            key={pupil}
            type="button"
            role="checkbox"
            aria-checked={!absent.has(pupil)}
            onClick={() => toggle(pupil)}
          >
            {name}
            {tables.has(pupil) && <small aria-hidden>{t('round.table', { table: tables.get(pupil) })}</small>}
          </button>
        ))}
      </div>
      {asked && (
        <Question
          question={t('live:table.askGiveUp', { table: asked.table, name: namesOf(group)[asked.pupil] })}
          yes={t('live:table.giveUp')}
          onYes={() => mark(asked.pupil)}
          onClose={() => setAsked(null)}
        />
      )}
      {isInRound && <Unseated {...props} />}
      {group.pupils.length < MAX_CLASS_SIZE ? (
        <form className="row" onSubmit={add}>
          <label className="field">
            {t('register.latecomer')}
            <input
              size={16}
              value={latecomer}
              maxLength={MAX_TITLE_LENGTH}
              spellCheck={false}
              onChange={({ target }) => setLatecomer(target.value)}
            />
          </label>
          <Button look="outline" type="submit">
            {t('register.add')}
          </Button>
        </form>
      ) : (
        <p>{t('tooMany', { max: MAX_CLASS_SIZE })}</p>
      )}
    </>
  );
}
