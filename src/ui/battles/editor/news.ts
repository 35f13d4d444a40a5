import i18next from 'i18next';
import type { MapChange } from '../../../geometry/changes';
import type { Pair, SheetMap } from '../../../geometry/map';
import { bordersOf, countryName, say } from '../words';
import { neighboursIn, type Editing, type Problem } from './editing';

const t = i18next.getFixedT(null, 'maps');

const endsOf = (map: SheetMap, [from, to]: Pair): { from: string; to: string } => ({
  from: countryName(map, from),
  to: countryName(map, to),
});

function changeInWords(change: MapChange, before: SheetMap, map: SheetMap): string {
  const last = map.countries.length - 1;
  switch (change.type) {
    case 'draw':
      if (change.cut)
        return say('news.cut', { from: countryName(map, change.cut.from), country: countryName(map, last) });
      if (change.lanes?.length) return say('news.lane', endsOf(map, [change.lanes[0]!, last]));
      return last > 0
        ? bordersOf(map, last, neighboursIn(map, last))
        : say('news.first', { country: countryName(map, last) });
    case 'merge':
      return t('editor.news.merged', endsOf(before, [change.gone, change.kept]));
    case 'rub-out':
      return t('editor.news.rubbedOut', { country: countryName(before, change.country) });
    case 'name':
      return '';
    case 'lane':
      return say('news.lane', endsOf(map, change.between));
    case 'remove-lane':
      return t('editor.news.laneRemoved', endsOf(map, change.between));
  }
}

function problemInWords(code: Problem): string {
  if (code === 'only-lane') return t('editor.onlyLane');
  return say(code === 'lane-ends' ? 'lane.ends' : `refused.${code}`);
}

/** The line above the tools, and whether it should catch the eye. */
export function newsInWords({ news, map, past, chosen, lines }: Editing): [words: string, isMarked: boolean] {
  if (news?.type === 'stroke') return [say(`stroke.${news.code}`), news.code !== 'unfinished'];
  if (news?.type === 'problem') return [problemInWords(news.code), true];
  if (news) {
    const { change, lanes } = news;
    const joined =
      lanes.length > 1
        ? t('editor.news.joinedMany')
        : lanes[0] && t('editor.news.joined', endsOf(map, lanes[0]));
    return [[change && changeInWords(change, past.at(-1)!, map), joined].join(' ').trim(), lanes.length > 0];
  }
  if (chosen !== null) return [bordersOf(map, chosen, neighboursIn(map, chosen)), false];
  return [lines.length > 0 ? say('stroke.unfinished') : '', false];
}

/** What to do with the tool in hand. */
export function taskInWords({ tool, chosen, map }: Editing): string {
  if (map.countries.length === 0) return t('editor.task.first');
  if (chosen === null || tool === 'name' || tool === 'rubOut') return t(`editor.task.${tool}`);
  return t(`editor.chosen.${tool}`, { country: countryName(map, chosen) });
}
