import i18next from 'i18next';
import type { Hint } from '../../../ai/battles/coach/hint';
import { percentOf, shareOf, type Chances } from '../../../ai/battles/coach/judgement';
import { countryOf, type Move } from '../../../ai/battles/solution';
import type { BattlesView } from '../../../host/battles/view';
import { sideName } from '../../shell/players';
import { countryName } from '../words';

const coach = i18next.getFixedT(null, 'coach');

export const moveInWords = ({ map }: BattlesView, move: Move): string =>
  coach(`move.${move.type}`, { replace: { ...move, country: countryName(map, countryOf(move)) } });

/** An estimate is given a verdict as well as a figure, so that it can be compared with a proof. */
function leaningAt(percent: number): 'winning' | 'ahead' | 'even' | 'behind' | 'losing' {
  if (percent >= 80) return 'winning';
  if (percent >= 60) return 'ahead';
  if (percent > 40) return 'even';
  return percent > 20 ? 'behind' : 'losing';
}

/** Always about `side`, so that two moves can be compared. */
export function chancesInWords({ setup }: BattlesView, chances: Chances, side: number): string {
  const [name, share] = [sideName(setup.table, side), shareOf(chances, side)];
  if (chances.exact)
    return coach(share === 1 ? 'chances.win' : share === 0 ? 'chances.loss' : 'chances.draw', { name });
  const percent = percentOf(chances, side);
  // Among three sides or more, less than half may be the best chances at the table.
  return coach(`chances.${chances.shares.length > 2 ? 'likely' : leaningAt(percent)}`, { name, percent });
}

/** How the player to move in `view` punishes the move before. */
export function replyInWords(view: BattlesView, { move, reason }: Hint): string {
  const answer = coach('retry.reply', { move: moveInWords(view, move) });
  if (reason.code !== 'threaten') return answer;
  return `${answer} ${coach('retry.falls', { country: countryName(view.map, reason.threat!.target) })}`;
}
