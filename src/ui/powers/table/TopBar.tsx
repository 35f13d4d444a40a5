import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { Table } from '../../../game/match/table';
import { editionOf } from '../../../game/powers/editions';
import { TURN_LIMIT, type Stage } from '../../../game/powers/state';
import type { PowersScreenView } from '../../../host/powers/definition';
import { IconButton } from '../../kit/Button';
import { Tick } from '../../kit/fields';
import { MenuDialog } from '../../shell/MenuDialog';
import { prefer, usePreferences } from '../../shell/preferences';
import { Rules } from '../cards/Rules';
import { PrintButton } from '../PrintButton';
import { NewMatch } from './NewMatch';

/** The six stages of the printed rules, with the steps that each is played in. */
const STAGES = {
  income: ['income'],
  units: ['units'],
  money: ['money'],
  purchase: ['purchase'],
  conflicts: ['attack', 'respond', 'spoils', 'neutral'],
  goals: ['over'],
} satisfies Record<string, Stage[]>;

export function TopBar({ table, view }: { table: Table; view: PowersScreenView }): ReactNode {
  const { t } = useTranslation(['powers', 'common']);
  const [showsMenu, setShowsMenu] = useState(false);
  const explains = usePreferences((preferences) => preferences.explainsPowers);
  return (
    <div className="pw-top hand">
      <h1>
        {t('turn', { turn: view.turn })}
        <small>/{TURN_LIMIT}</small>
      </h1>
      <ol aria-label={t('stages.title')}>
        {(Object.entries(STAGES) as [keyof typeof STAGES, Stage[]][]).map(([name, steps]) => (
          <li key={name} aria-current={steps.includes(view.stage) ? 'step' : undefined}>
            {t(`stages.${name}`)}
          </li>
        ))}
      </ol>
      <IconButton icon="menu" label={t('common:menu.title')} onClick={() => setShowsMenu(true)} />
      {showsMenu && (
        <MenuDialog
          rules={<Rules rules={view.rules} />}
          settings={
            <Tick
              label={t('guide.on')}
              checked={explains}
              onChange={(on) => prefer({ explainsPowers: on })}
            />
          }
          onClose={() => setShowsMenu(false)}
        >
          <NewMatch table={table} view={view} className="button" />
          <PrintButton edition={editionOf(view)} />
        </MenuDialog>
      )}
    </div>
  );
}
