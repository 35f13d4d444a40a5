import { useEffect, useRef, useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { NEWEST_EDITION } from '../../../game/powers/editions';
import { DIFFICULTIES, type Pack } from '../../../game/powers/nations';
import { ATTACKER_LOSSES, MAX_PLAYERS, type PowersSetup } from '../../../game/powers/state';
import { POWERS } from '../../../host/powers/definition';
import { Button } from '../../kit/Button';
import { Dialog } from '../../kit/Dialog';
import { Choice, Tick } from '../../kit/fields';
import { InviteButton } from '../../shell/InviteButton';
import { Page } from '../../shell/Page';
import { PlayerTag } from '../../shell/PlayerTag';
import { SeatsEditor } from '../../shell/SeatsEditor';
import { beginGame } from '../../shell/session';
import { CardFace } from '../cards/CardFace';
import { Rules } from '../cards/Rules';
import { nationCharacter, nationName, packName } from '../cards/words';
import { PrintButton } from '../PrintButton';
import { useLastTable } from './last-table';
import { duel, freeNation, planOf, setupOf, withNation, type Plan } from './plan';
import './setup.css';

const ONE_OF_EACH_KIND = [...new Map(NEWEST_EDITION.faces.map((face) => [face.kind, face])).values()];

function NationSelect({ value, onChange }: { value: string; onChange(nation: string): void }): ReactNode {
  const { t } = useTranslation('powers');
  return (
    <div className="pw-nation">
      <select aria-label={t('setup.nation')} value={value} onChange={({ target }) => onChange(target.value)}>
        {Object.entries(NEWEST_EDITION.packs).map(([pack, nations]) => (
          <optgroup key={pack} label={packName(pack as Pack)}>
            {nations.map(({ id }) => (
              <option key={id} value={id}>
                {nationName(id)}
              </option>
            ))}
          </optgroup>
        ))}
      </select>
      <small className="aside">{nationCharacter(value)}</small>
    </div>
  );
}

export function SetupPage(): ReactNode {
  const { t } = useTranslation(['powers', 'common']);
  const [plan, setPlan] = useState(() => {
    const { setup } = useLastTable.getState();
    return setup ? planOf(setup) : duel('fair');
  });
  const ownTable = useRef<HTMLHeadingElement>(null);
  useEffect(() => {
    if (!useLastTable.getState().isWanted) return;
    useLastTable.setState({ isWanted: false });
    ownTable.current!.scrollIntoView();
  }, []);
  const dealt = (): PowersSetup => {
    const setup = setupOf(plan);
    useLastTable.setState({ setup });
    return setup;
  };
  const [showsRules, setShowsRules] = useState(false);
  const { rulers, difficulty, first, rules } = plan;
  const change = (fields: Partial<Plan>): void => setPlan({ ...plan, ...fields });
  return (
    <Page title={t('common:box.powers.title')}>
      <div className="pw-welcome">
        <div className="pw-fan" aria-hidden>
          {ONE_OF_EACH_KIND.map((face) => (
            <div key={face.id}>
              <CardFace face={face} />
            </div>
          ))}
        </div>
        <div className="stack">
          <p className="hand">{t('common:box.powers.text')}</p>
          <div className="row">
            <Button look="solid" onClick={() => beginGame(POWERS, setupOf(duel('fair')), { isBlank: true })}>
              {t('common:front.computer')}
            </Button>
            <Button look="solid" onClick={() => beginGame(POWERS, setupOf(duel()), { isBlank: true })}>
              {t('setup.friend')}
            </Button>
            <InviteButton look="outline" to={() => ({ game: POWERS.kind })} />
          </div>
          <div className="row">
            <Button onClick={() => setShowsRules(true)}>{t('common:front.rules')}</Button>
            <PrintButton />
          </div>
        </div>
      </div>
      <h2 ref={ownTable}>{t('setup.own')}</h2>
      <div className="columns">
        <div className="stack pw-seats">
          <SeatsEditor
            seats={rulers}
            most={MAX_PLAYERS}
            hasTeams={false}
            levels={['fair']}
            newPlayer={(seat) => ({ ...seat, nation: freeNation(rulers) })}
            onChange={(next) =>
              change({ rulers: next, first: first && next.length < rulers.length ? 0 : first })
            }
          >
            {(ruler) => (
              <NationSelect
                value={ruler.nation}
                onChange={(nation) => change({ rulers: withNation(rulers, ruler, nation) })}
              />
            )}
          </SeatsEditor>
        </div>
        <div className="stack">
          <Choice
            label={t('setup.difficulty')}
            value={difficulty}
            options={DIFFICULTIES}
            nameOf={(level) => t(`setup.difficulties.${level}`)}
            onChange={(level) => change({ difficulty: level })}
          />
          <Choice
            label={t('setup.first')}
            value={first}
            options={[...rulers.keys(), null]}
            nameOf={(seat) =>
              seat === null ? t('setup.lots') : <PlayerTag table={{ seats: rulers }} seat={seat} />
            }
            onChange={(seat) => change({ first: seat })}
          />
          <Choice
            label={t('setup.attackerLoses')}
            value={rules.attackerLoses}
            options={ATTACKER_LOSSES}
            nameOf={(loss) => t(`setup.losses.${loss}`)}
            onChange={(attackerLoses) => change({ rules: { ...rules, attackerLoses } })}
          />
          <Tick
            label={t('setup.defenderLoses')}
            checked={rules.defenderLosesBuilding}
            onChange={(defenderLosesBuilding) => change({ rules: { ...rules, defenderLosesBuilding } })}
          />
        </div>
      </div>
      <div className="row pw-deal">
        <Button look="solid" onClick={() => beginGame(POWERS, dealt())}>
          {t('setup.deal')}
        </Button>
        <InviteButton look="outline" to={() => ({ game: POWERS.kind, setup: dealt() })} />
      </div>
      {showsRules && (
        <Dialog title={t('common:front.rules')} wide onClose={() => setShowsRules(false)}>
          <Rules rules={rules} />
        </Dialog>
      )}
    </Page>
  );
}
