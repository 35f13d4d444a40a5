import { useRef, type KeyboardEvent, type ReactNode } from 'react';
import { attackersOf, canCrush, isEnemy } from '../../../game/battles/attacks';
import { byLetter } from '../../../geometry/map';
import { Button } from '../../kit/Button';
import { Tick } from '../../kit/fields';
import { playerName } from '../../shell/players';
import { useDraft } from '../../shell/use-draft';
import { countryName, neighboursInWords, say } from '../words';
import { countryTyped } from './letter-keys';
import type { Play } from './play';
import { chooseCountry, chosenAttackers, finishLane, touchCountry } from './touches';
import { useFocusRescue } from './use-focus-rescue';

function describe({ slots, state, table, map }: Play, country: number): string {
  const held = state.holdings[country];
  const holder = held && { name: playerName(table, held.seat), armies: held.armies };
  const status = !holder
    ? say('list.free')
    : say(held.crushedBy === null ? 'list.held' : 'list.crushed', holder);
  const target =
    state.phase === 'fight' && !slots.hidesSums && canCrush(state, country) ? ` ${say('list.target')}` : '';
  return `${countryName(map, country, Infinity)}: ${status}${target} ${neighboursInWords(map, state.neighbours[country]!)}`;
}

interface Props {
  play: Play;
  isShown: boolean;
  onReach(): void;
}

/** The map in words, for a keyboard, a screen reader, or a country too small to tap. It shows when focused or asked for. */
export function CountryList({ play, isShown, onReach }: Props): ReactNode {
  const { slots, snapshot, state, map, isWaiting, draft, sketch, act } = play;
  const panel = useRef<HTMLElement>(null);
  useFocusRescue(() => panel.current?.querySelector<HTMLElement>('button, select'), snapshot.moment);
  const target =
    state.phase === 'fight' && draft.chosen !== null && isEnemy(state, draft.chosen) ? draft.chosen : null;
  const attackers = chosenAttackers(play);
  // The guide lets only one country be chosen, and the arrows have to pass over the others to reach it.
  const [passing, setPassing] = useDraft<number | null>(snapshot.moment, null);
  const goTo = (country: number | null): void => {
    setPassing(country !== null && (isWaiting || slots.objectTo?.(country, play)) ? country : null);
    sketch({ chosen: null });
    if (country !== null) chooseCountry(play, country);
  };
  const lastKey = useRef<globalThis.KeyboardEvent>(null);
  const onKeyDown = ({ nativeEvent: press }: KeyboardEvent): void => {
    if (press.ctrlKey || press.metaKey || press.altKey) return;
    const typed = countryTyped(press, lastKey.current, map);
    lastKey.current = press;
    if (typed !== null) {
      press.preventDefault();
      goTo(typed);
    } else if (press.key === 'Enter' && target !== null && !isWaiting && !slots.hidesSums)
      void act({ type: 'attack', target, attackers });
  };
  const options = byLetter(map, map.countries.keys()).map((country) => (
    <option key={country} value={country}>
      {describe(play, country)}
    </option>
  ));
  return (
    <section
      ref={panel}
      className={isShown ? 'country-list shown' : 'country-list'}
      onFocus={onReach}
      aria-label={say('list.title')}
    >
      {state.phase === 'draw' && (
        <Button look="outline" onClick={() => isWaiting || act({ type: 'draw-for-me' })}>
          {say('list.draw')}
        </Button>
      )}
      <select
        aria-label={say('list.title')}
        aria-describedby="list-help"
        size={6}
        value={draft.chosen ?? passing ?? ''}
        onChange={({ target }) => goTo(target.value ? Number(target.value) : null)}
        onKeyDown={onKeyDown}
      >
        <option value="">{say('list.none')}</option>
        {options}
      </select>
      <small id="list-help">
        {say(
          state.phase === 'occupy'
            ? 'list.howToPlace'
            : state.phase === 'fight'
              ? 'list.howToAttack'
              : 'list.howToLook',
        )}
      </small>
      {target !== null &&
        !isWaiting &&
        attackersOf(state, target).map((country) => (
          <Tick
            key={country}
            label={say('list.attacker', {
              country: countryName(map, country),
              armies: state.holdings[country]!.armies,
            })}
            checked={attackers.includes(country)}
            onChange={() => touchCountry(play, country)}
          />
        ))}
      {draft.isLane && (
        <form
          className="row"
          onSubmit={(event) => {
            event.preventDefault();
            finishLane(play, draft.chosen, Number(new FormData(event.currentTarget).get('end')));
          }}
        >
          <select name="end" aria-label={say('lane.end')}>
            {options}
          </select>
          <Button look="outline" type="submit">
            {say('lane.add')}
          </Button>
        </form>
      )}
    </section>
  );
}
