import { useTranslation } from 'react-i18next';
import { namable } from '../../../game/siege/cards';
import { freeFigures } from '../../../game/siege/movable';
import type { Piece } from '../../../game/siege/pieces';
import { vikingsIn } from '../../../game/siege/vikings';
import { firstInLane, LANES, openLanes } from '../../../game/siege/volcano';
import { Button } from '../../kit/Button';
import { playerName } from '../../shell/players';
import { useDraft } from '../../shell/use-draft';
import { CardFace } from './CardFace';
import { PiecePicker, Slider } from './fields';
import type { Mode } from './mode';
import type { Play } from './use-play';

/** The choices that are not about placing: a lane, a viking, two figures to swap, or a card to name. */
export function useChoosing(play: Play): Mode | null {
  const { t } = useTranslation('siege');
  const { view, seen, act, table, mover } = play;
  const { choice, side, pieces } = view;
  const [lane, setLane] = useDraft(seen, LANES / 2);
  const [picked, setPicked] = useDraft<number | null>(seen, null);
  const [mine, setMine] = useDraft<number | null>(seen, null);
  const [hasDevice, setHasDevice] = useDraft(seen, false);
  if (!choice || 'moved' in choice) return null;
  const { card } = choice;

  const picking = (offered: Piece[], label: string, onPick: (id: number) => void): Partial<Mode> => {
    const chosen = offered.find(({ id }) => id === picked);
    return {
      scene: { marked: (chosen ? [chosen] : offered).map(({ id }) => id) },
      stage: {
        orbit: true,
        onTap: ({ piece }) => offered.some(({ id }) => id === piece) && setPicked(piece),
      },
      panel: (
        <div className="hud-panel">
          <PiecePicker play={play} label={label} offered={offered} chosen={chosen} onChoose={setPicked} />
        </div>
      ),
      buttons: (
        <Button look="solid" disabled={!chosen} onClick={() => chosen && onPick(chosen.id)}>
          {t('pick.this')}
        </Button>
      ),
    };
  };

  if (card === 'charge' || card === 'retreat') {
    return {
      ...picking(vikingsIn(pieces), t('pick.viking'), (piece) => act({ type: 'viking', piece })),
      viewpoint: { at: 'table' },
      news: t(`cards.${card}.text`),
      prompt: t('choose.viking'),
    };
  }
  if (card === 'exchange') {
    const owner = mine === null ? side : 1 - side;
    return {
      ...picking(freeFigures(view, owner), t('pick.figure'), (id) =>
        mine === null ? setMine(id) : act({ type: 'swap', mine, theirs: id }),
      ),
      viewpoint: { at: 'target', side: owner },
      news: t('cards.exchange.text'),
      prompt: t(mine === null ? 'choose.mine' : 'choose.theirs'),
      tools: mine !== null && <Button onClick={() => setMine(null)}>{t('look.back')}</Button>,
    };
  }
  if (card === 'lava-flow') {
    const first = firstInLane(pieces, 1 - side, lane);
    // Lanes are counted from the enemy's left, but seen from the front.
    const number = LANES - lane;
    return {
      viewpoint: { at: 'target', side: 1 - side },
      scene: {
        lanes: { side: 1 - side, open: openLanes(pieces, 1 - side), chosen: lane },
        marked: first ? [first.id] : [],
      },
      stage: { onTap: ({ cell }) => cell?.side === 1 - side && setLane(cell.column) },
      panel: (
        <div className="hud-panel">
          <Slider
            label={t('pick.lane')}
            value={number}
            words={`${number}: ${t(`kinds.${first?.kind ?? 'open'}`)}`}
            min={1}
            max={LANES}
            step={1}
            onChange={(value) => setLane(LANES - value)}
          />
        </div>
      ),
      news: t('cards.lava-flow.text'),
      prompt: t('choose.lane'),
      buttons: (
        <Button look="solid" onClick={() => act({ type: 'lane', lane })}>
          {t('pick.roll')}
        </Button>
      ),
    };
  }

  const isShared = play.seats.some((seat) => table.seats[seat]!.side !== side);
  if (card === 'guess' && isShared && !hasDevice) {
    return {
      viewpoint: { at: 'table' },
      news: t('choose.pass', { name: playerName(table, mover) }),
      prompt: t('choose.take'),
      buttons: (
        <Button look="solid" data-first onClick={() => setHasDevice(true)}>
          {t('choose.ready')}
        </Button>
      ),
    };
  }
  return {
    viewpoint: { at: 'table' },
    panel: (
      // A new element, so that neither focus nor scrolling gives the secret away.
      <div key={card} className="hud-panel broad">
        {namable(view).map((named) => (
          <CardFace key={named} card={named} onPress={() => act({ type: 'name', card: named })} />
        ))}
      </div>
    ),
    news: card === 'lucky' && isShared ? t('choose.lookAway') : card === 'guess' && t('choose.prize'),
    prompt: t(`choose.${card}`),
  };
}
