import { toBase } from '../../../game/siege/field';
import type { Piece } from '../../../game/siege/pieces';
import { stepsAfter, vikingsIn } from '../../../game/siege/vikings';
import { Choice } from '../../kit/fields';
import { sideName } from '../../shell/players';
import type { Mode } from './mode';
import type { Play } from './use-play';
import type { Words } from './words';

/** Charge and Retreat: a close view of one pair of vikings, a button for each of the four, and what the step would do. */
export function vikingChoice(
  t: Words,
  { view, table }: Play,
  card: 'charge' | 'retreat',
  chosen: Piece | undefined,
  onChoose: (id: number) => void,
): Mode {
  const vikings = vikingsIn(view.pieces);
  // Most often one urges on those at the enemy's castle, and sends back those at one's own.
  const likeliest = card === 'charge' ? 1 - view.side : view.side;
  const sides = [likeliest, 1 - likeliest].filter((side) => vikings.some(({ home }) => home === side));
  // The pair is seen from the front of its castle, so the viking on the castle's right is on the left.
  const isLeft = (id: number): boolean => toBase(view.pieces[id]!.home, view.pieces[id]!.pose!.at)[2] > 0;

  const outcome = ({ id, home }: Piece): string => {
    const count = stepsAfter(view.steps[id]!, card === 'charge' ? 1 : -1);
    if (count === view.steps[id]) return t('pick.stays');
    return t(count > 0 ? 'pick.then' : 'pick.arrives', { name: sideName(table, home), steps: count });
  };
  return {
    viewpoint: { at: 'vikings', side: chosen?.home ?? sides[0]! },
    panel: (
      <div className="hud-panel sg-vikings">
        {sides.map((side) => (
          <Choice
            key={side}
            label={t('pick.stepsFrom', { name: sideName(table, side) })}
            value={chosen?.id ?? -1}
            options={vikings
              .flatMap(({ id, home }) => (home === side ? id : []))
              .sort((a, b) => Number(isLeft(b)) - Number(isLeft(a)))}
            nameOf={(id) => `${t(isLeft(id) ? 'aim.left' : 'aim.right')}: ${view.steps[id]}`}
            onChange={onChoose}
          />
        ))}
      </div>
    ),
    news: chosen ? outcome(chosen) : t(`cards.${card}.text`),
    prompt: t('choose.viking'),
  };
}
