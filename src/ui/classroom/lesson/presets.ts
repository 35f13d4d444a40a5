import { CLASSIC_RULES } from '../../../game/battles/house-rules';
import type { Lesson, LessonMap } from '../../../storage/lesson';

function preset(map: LessonMap, armies: number, isYoung: boolean): Lesson {
  // Nothing is drawn on a ready map, and a rule more would change the lesson's id, by which results are matched to it.
  const rules = { ...CLASSIC_RULES, armies, dividing: undefined };
  return { map, rules, undo: 'consent', hints: false, clock: null, sums: isYoung, gentle: isYoung };
}

export const PRESETS = {
  first: preset({ type: 'named', name: 'chain' }, 10, true),
  middle: preset({ type: 'named', name: 'ladder' }, 20, true),
  classic: preset({ type: 'random', countries: 20, seed: 1 }, 100, false),
};

export type PresetName = keyof typeof PRESETS;
export const PRESET_NAMES = Object.keys(PRESETS) as PresetName[];
