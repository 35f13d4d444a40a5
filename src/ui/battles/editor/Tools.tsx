import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Button } from '../../kit/Button';
import { CountryTools } from '../board/CountryTools';
import { say } from '../words';
import { rubOut, takeUp, TOOLS, type EditorProps, type Tool } from './editing';

/** What can be done to the chosen country, as in a game; with none chosen, the same tools for many in a row. */
export function Tools({ editing, edit }: EditorProps): ReactNode {
  const { t } = useTranslation('maps');
  const { map, tool, chosen } = editing;
  const take = (taken: Tool) => (): void => edit((now) => takeUp(now, taken));
  if (tool === 'draw' && chosen !== null) {
    return (
      <>
        <Button look="outline" onClick={take('name')}>
          {say('correct.name')}
        </Button>
        <CountryTools
          map={map}
          country={chosen}
          onMerge={take('merge')}
          onRubOut={() => edit((now) => rubOut(now, chosen))}
        />
        <Button look="outline" onClick={take('lane')}>
          {t('editor.tools.lane')}
        </Button>
      </>
    );
  }
  return TOOLS.map((each) => (
    <Button
      key={each}
      aria-pressed={each === tool}
      disabled={each !== 'draw' && map.countries.length === 0}
      onClick={take(each)}
    >
      {each === 'draw' || each === 'lane' ? t(`editor.tools.${each}`) : say(`correct.${each}`)}
    </Button>
  ));
}
