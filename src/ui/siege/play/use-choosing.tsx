import { useTranslation } from 'react-i18next';
import { namable } from '../../../game/siege/choices';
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
import { PlayableCard } from './PlayableCard';
import type { Play } from './use-play';
import { vikingChoice } from './viking-choice';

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

  const picking = (offered: Piece[], onPick: (id: number) => void): Partial<Mode> => {
    const ids = offered.map(({ id }) => id);
    const chosen = ids.find((id) => id === picked);
    return {
      scene: { marked: chosen === undefined ? ids : [chosen] },
      stage: { orbit: true, among: ids, onTap: ({ piece }) => piece !== null && setPicked(piece) },
      buttons: (
        <Button look="solid" disabled={chosen === undefined} onClick={() => onPick(chosen!)}>
          {t('pick.this')}
        </Button>
      ),
    };
  };
  const chosenOf = (offered: Piece[]): Piece | undefined => offered.find(({ id }) => id === picked);

  if (card === 'charge' || card === 'retreat') {
    const vikings = vikingsIn(pieces);
    return {
      ...picking(vikings, (piece) => act({ type: 'viking', piece })),
      ...vikingChoice(t, play, card, chosenOf(vikings), setPicked),
    };
  }
  if (card === 'exchange') {
    const owner = mine === null ? side : 1 - side;
    const offered = freeFigures(view, owner);
    return {
      ...picking(offered, (id) => (mine === null ? setMine(id) : act({ type: 'swap', mine, theirs: id }))),
      viewpoint: { at: 'base', side: owner },
      panel: (
        <div className="hud-panel">
          <PiecePicker
            label={t('pick.figure')}
            offered={offered}
            chosen={chosenOf(offered)}
            onChoose={setPicked}
          />
        </div>
      ),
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
      stage: { onPointer: ({ pick: { cell } }) => cell?.side === 1 - side && setLane(cell.column) },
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
      <div key={card} className="hud-panel broad sg-hand">
        {namable(view).map((named) => {
          const name = (): void => act({ type: 'name', card: named });
          return card === 'double-attack' ? (
            <PlayableCard key={named} view={view} card={named} onPlay={name} />
          ) : (
            <CardFace key={named} card={named} onPress={name} />
          );
        })}
      </div>
    ),
    news: card === 'lucky' && isShared ? t('choose.lookAway') : card === 'guess' && t('choose.prize'),
    prompt: t(`choose.${card}`),
  };
}
