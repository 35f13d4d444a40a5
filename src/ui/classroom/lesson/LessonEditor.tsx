import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { areTooFew, armiesFor } from '../../../classroom/armies';
import { underFairStart } from '../../../game/battles/fair-start';
import { MAX_ARMIES } from '../../../game/battles/house-rules';
import { classicSetup } from '../../../game/battles/setup';
import { MAX_COUNTRIES, type SheetMap } from '../../../geometry/map';
import type { Lesson, LessonMap } from '../../../storage/lesson';
import type { MapEntry } from '../../battles/gallery/entry';
import { MapField } from '../../battles/gallery/MapField';
import { FairStart } from '../../battles/setup/FairStart';
import { HouseRulesEditor } from '../../battles/setup/HouseRulesEditor';
import { Button } from '../../kit/Button';
import { NumberField, Tick } from '../../kit/fields';
import { ClockChoice, UndoChoice } from '../../shell/settings';
import { chooseLesson, useLesson } from './lessons';

/** Countries for pupils to draw, until the teacher says otherwise. */
const USUAL_DRAWN = 10;

function sourceOf(entry: MapEntry | null): LessonMap {
  if (!entry) return { type: 'drawn', countries: USUAL_DRAWN };
  if (entry.name) return { type: 'named', name: entry.name };
  if (entry.seed !== undefined)
    return { type: 'random', seed: entry.seed, countries: entry.map.countries.length };
  return { type: 'own', map: entry.map };
}

interface Props {
  lesson: Lesson;
  map: SheetMap;
}

export function LessonEditor({ lesson, map }: Props): ReactNode {
  const { t } = useTranslation(['lesson', 'battles', 'common']);
  const { rules } = lesson;
  const hasOwnArmies = useLesson((choice) => choice.hasOwnArmies);
  const change = (fields: Partial<Lesson>, isOwn = hasOwnArmies): void =>
    chooseLesson({ ...lesson, ...fields }, isOwn);
  const countries = lesson.map.type === 'drawn' ? lesson.map.countries : map.countries.length;
  const suited = armiesFor(countries);
  const isShort = areTooFew(rules.armies, countries);
  const [wasShort] = useState(isShort);
  const armies = typeof rules.armies === 'number' ? [rules.armies, rules.armies] : rules.armies;
  const tick = (key: 'sums' | 'gentle' | 'hints'): ReactNode => (
    <Tick label={t(`settings.${key}`)} checked={lesson[key]} onChange={(value) => change({ [key]: value })} />
  );
  const dividingOn = ({ type }: LessonMap): boolean | undefined =>
    type !== 'drawn' ? undefined : lesson.map.type !== 'drawn' || rules.dividing;
  const changeMap = (source: LessonMap, size: number, seaLanes = rules.seaLanes): void =>
    change({
      map: source,
      rules: {
        ...rules,
        seaLanes,
        dividing: dividingOn(source),
        armies: hasOwnArmies ? rules.armies : armiesFor(size),
      },
    });
  const choose = (entry: MapEntry | null): void =>
    changeMap(
      sourceOf(entry),
      entry?.map.countries.length ?? USUAL_DRAWN,
      Boolean(entry?.map.seaLanes.length),
    );
  const armiesField = (
    label: string,
    value: number,
    onArmies: (value: number) => number | number[],
  ): ReactNode => (
    <NumberField
      label={label}
      value={value}
      min={1}
      max={MAX_ARMIES}
      onChange={(value) => change({ rules: { ...rules, armies: onArmies(value) } }, true)}
    />
  );
  return (
    <>
      <div>
        {tick('sums')}
        {tick('gentle')}
        {tick('hints')}
        <FairStart
          setup={{ table: classicSetup().table, rules, countries }}
          onChange={(isOn) => change({ rules: underFairStart(rules, isOn) })}
        />
      </div>
      <details open={wasShort}>
        <summary className="quiet">{t('settings.more')}</summary>
        <div className="stack">
          <MapField
            entry={lesson.map.type === 'drawn' ? null : { title: '', map }}
            hasLanes={rules.seaLanes}
            onChange={choose}
          />
          <div className="row">
            {lesson.map.type === 'drawn' && (
              <NumberField
                label={t('battles:setup.countries')}
                value={lesson.map.countries}
                min={2}
                max={MAX_COUNTRIES}
                onChange={(countries) => changeMap({ type: 'drawn', countries }, countries)}
              />
            )}
            {armiesField(t('battles:setup.armies'), armies[0]!, (value) =>
              typeof rules.armies === 'number' ? value : [value, armies[1]!],
            )}
            {armiesField(t('settings.second'), armies[1]!, (value) =>
              value === armies[0] ? value : [armies[0]!, value],
            )}
          </div>
          {isShort && (
            <div className="row" role="alert">
              <p className="problem">{t('settings.tooFew', { armies: Math.min(...armies), countries })}</p>
              <Button look="outline" onClick={() => change({ rules: { ...rules, armies: suited } }, false)}>
                {t('settings.useSuited', { armies: suited })}
              </Button>
            </div>
          )}
          <UndoChoice value={lesson.undo} onChange={(undo) => change({ undo })} />
          <ClockChoice value={lesson.clock} onChange={(clock) => change({ clock })} />
          <HouseRulesEditor
            rules={rules}
            hasTeams={false}
            isMapFixed={lesson.map.type !== 'drawn'}
            onChange={(rules) => change({ rules })}
          />
        </div>
      </details>
    </>
  );
}
