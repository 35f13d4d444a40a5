import { seededRandom } from '../../src/base/random';
import { fullAttack, targetsOf } from '../../src/game/battles/attacks';
import { battles } from '../../src/game/battles/rules';
import { freeCountries, moverOf } from '../../src/game/battles/state';
import { startMatch, stateOf } from '../../src/game/match/match';
import { readStroke } from '../../src/geometry/stroke';
import { battlesView } from '../../src/host/battles/view';
import { lessonId, lessonSetup } from '../../src/storage/lesson';
import { resultOf } from '../../src/storage/result';
import { PRESETS } from '../../src/ui/classroom/lesson/presets';
import { play } from '../game/games';
import { diceFrom } from '../game/random-games';
import { tracedMap } from '../geometry/support/traced';

/** How the addresses of a site on a static host begin. */
export const OPENING = 'https://example.github.io/paper-battles/#/open/';

export const drawnLesson = (countries) => ({ ...PRESETS.classic, map: { type: 'drawn', countries } });

/** A table's game with no move spared: shaky strokes if the lesson has no map, every country occupied, and every attack. */
export async function tablesGame(lesson, place = {}, seed = 1) {
  const { sums, gentle } = lesson;
  const ids = { lesson: lessonId(lesson), group: '1k3f9zq1m2x7ab', game: `1w8r4tc1p5d${seed + 100}` };
  const tag = { ...ids, round: 1, table: 1, sums, gentle, ...place };
  const roll = diceFrom(seed);
  let match = startMatch(battles, { ...(await lessonSetup(lesson)), lesson: tag });
  if (lesson.map.type === 'drawn') {
    for (const stroke of tracedMap(seededRandom(seed), lesson.map.countries).strokes) {
      const read = readStroke(
        match.log.map(({ country }) => country),
        stroke,
        { zoom: 1 },
      );
      if (read.ok) match = play(match, { type: 'draw', country: read.country, neighbours: read.neighbours });
    }
    if (stateOf(match).phase === 'draw') match = play(match, { type: 'stop-drawing' });
  }
  for (let state = stateOf(match); state.phase !== 'count'; state = stateOf(match)) {
    const isPlacing = state.phase === 'occupy';
    const choices = isPlacing ? freeCountries(state) : targetsOf(state);
    const country = choices[roll(choices.length)];
    const reserve = state.reserves[moverOf(state)];
    const armies = Math.min(reserve, 1 + roll(Math.ceil((3 * reserve) / choices.length)));
    const action = isPlacing ? { type: 'occupy', country, armies } : fullAttack(state, country);
    match = play(match, { ...action, ...(sums && { sums: isPlacing ? [1, roll(2)] : [2, roll(3)] }) });
  }
  return { match, result: resultOf(battlesView(match), tag) };
}
