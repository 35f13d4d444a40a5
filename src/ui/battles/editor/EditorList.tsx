import { useRef, type KeyboardEvent, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { seededRandom } from '../../../base/random';
import { nextAddition } from '../../../geometry/generate/next-addition';
import { byLetter } from '../../../geometry/map';
import { Button } from '../../kit/Button';
import { freshSeed } from '../../shell/seed';
import { countryTyped } from '../play/letter-keys';
import { useFocusRescue } from '../play/use-focus-rescue';
import { useListShown } from '../play/use-list-shown';
import { countryName, neighboursInWords, say } from '../words';
import { add, choose, neighboursIn, touch, type Editing, type EditorProps } from './editing';
import '../play/play.css';

/** A country that is drawn for somebody leaves room for this many in all, and always for a few more. */
const USUAL_SIZE = 20;
const FEW_MORE = 4;

function drawOne(editing: Editing): Editing {
  const { map } = editing;
  const remaining = Math.max(FEW_MORE, USUAL_SIZE - map.countries.length);
  const next = nextAddition(map, remaining, seededRandom(freshSeed()), { dividing: true });
  return next ? add(editing, next) : { ...editing, news: { type: 'stroke', code: 'sheet-full' } };
}

interface Props extends EditorProps {
  reached: number | null;
  onReach(country: number | null): void;
}

/** The map in words. The arrows and letters reach a country, and Enter does what a tap on it would. */
export function EditorList({ editing, edit, reached, onReach }: Props): ReactNode {
  const { t } = useTranslation('maps');
  const { map, tool, chosen } = editing;
  const [isShown, show] = useListShown();
  const list = useRef<HTMLSelectElement>(null);
  useFocusRescue(() => list.current, editing);
  const current = reached ?? chosen;
  const goTo = (country: number | null): void =>
    tool === 'draw' ? edit((now) => choose(now, country)) : onReach(country);
  const press = (): void => edit((now) => touch(now, current));
  const lastKey = useRef<globalThis.KeyboardEvent>(null);
  const onKeyDown = ({ nativeEvent: key }: KeyboardEvent): void => {
    if (key.ctrlKey || key.metaKey || key.altKey) return;
    const typed = countryTyped(key, lastKey.current, map);
    lastKey.current = key;
    if (typed === null && key.key !== 'Enter') return;
    key.preventDefault();
    if (typed !== null) goTo(typed);
    else if (tool !== 'draw') press();
  };
  return (
    <section
      className={isShown ? 'country-list shown' : 'country-list'}
      onFocus={show}
      aria-label={say('list.title')}
    >
      {tool === 'draw' ? (
        <Button data-repeats look="outline" onClick={() => edit(drawOne)}>
          {say('list.draw')}
        </Button>
      ) : (
        <Button look="outline" disabled={current === null} onClick={press}>
          {t('editor.take')}
        </Button>
      )}
      <select
        ref={list}
        aria-label={say('list.title')}
        aria-describedby="editor-list-help"
        size={6}
        value={current ?? ''}
        onChange={({ target }) => goTo(target.value ? Number(target.value) : null)}
        onKeyDown={onKeyDown}
      >
        <option value="">{say('list.none')}</option>
        {byLetter(map, map.countries.keys()).map((country) => (
          <option key={country} value={country}>
            {`${countryName(map, country)}. ${neighboursInWords(map, neighboursIn(map, country))}`}
          </option>
        ))}
      </select>
      <small id="editor-list-help">{tool === 'draw' ? say('list.howToLook') : t('editor.howToTake')}</small>
    </section>
  );
}
