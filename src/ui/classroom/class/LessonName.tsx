import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { Lesson } from '../../../storage/lesson';

/** A lesson has no title, so it goes by its map and the settings that a class would notice. */
export function LessonName({ lesson }: { lesson: Lesson }): ReactNode {
  const { t } = useTranslation(['class', 'maps']);
  const { map, rules, sums, gentle, hints, clock } = lesson;
  const parts = [
    map.type === 'named'
      ? t(`maps:names.${map.name}` as 'maps:names.chain')
      : t(`lesson.${map.type}`, { countries: map.type === 'own' ? map.map.countries.length : map.countries }),
    t(gentle ? 'lesson.counters' : 'lesson.armies', { armies: [rules.armies].flat().join(' / ') }),
    sums && t('lesson.sums'),
    hints && t('lesson.hints'),
    clock && t('lesson.clock', { seconds: clock }),
  ];
  return <span className="class-lesson">{parts.filter(Boolean).join(' · ')}</span>;
}
