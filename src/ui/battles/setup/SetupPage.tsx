import type { FormEvent, ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { alike } from '../../../base/json';
import { underFairStart } from '../../../game/battles/fair-start';
import { MAX_ARMIES, startingReserves } from '../../../game/battles/house-rules';
import { classicSetup } from '../../../game/battles/setup';
import type { BattlesSetup } from '../../../game/battles/state';
import { MAX_SEATS, peopleAt, sidesOf } from '../../../game/match/table';
import { MAX_COUNTRIES } from '../../../geometry/map';
import { BATTLES } from '../../../host/battles/definition';
import { Alert } from '../../kit/Alert';
import { Button } from '../../kit/Button';
import { Choice, NumberField, Tick } from '../../kit/fields';
import { InviteButton } from '../../shell/InviteButton';
import { Page } from '../../shell/Page';
import { PlayerTag } from '../../shell/PlayerTag';
import { SeatsEditor } from '../../shell/SeatsEditor';
import { beginGame } from '../../shell/session';
import { ClockChoice, SeatingChoice, UndoChoice } from '../../shell/settings';
import { TablePlan } from '../../shell/TablePlan';
import { TeamNameFields } from '../../shell/TeamNameFields';
import { MapField } from '../gallery/MapField';
import { FairStart } from './FairStart';
import {
  armiesOf,
  childIn,
  CLASSIC_FORM,
  onEntry,
  playsInTeams,
  setupFrom,
  useSetupForm,
  withChild,
  type Player,
} from './form';
import { Handicap } from './Handicap';
import { HouseRulesEditor } from './HouseRulesEditor';
import { rememberTable } from './last-table';

const change = useSetupForm.setState;

export default function SetupPage(): ReactNode {
  const { t } = useTranslation(['battles', 'common']);
  const form = useSetupForm();
  const setup = setupFrom(form);
  const hasOpponent = setup.table.series.wins.length > 1;
  const sides = sidesOf(setup.table.seats);
  const reserves = startingReserves(sides, setup.rules);
  const isMadeUp =
    String(reserves) !== String(startingReserves(sides, { ...setup.rules, teamArmies: 'each-player' }));
  const agreed = (): BattlesSetup => {
    rememberTable(setupFrom({ ...form, entry: null }));
    return setup;
  };
  const start = (event: FormEvent): void => {
    event.preventDefault();
    beginGame(BATTLES, agreed());
  };
  const armies = { label: t('setup.armies'), min: 1, max: MAX_ARMIES };
  return (
    <Page title={t('common:front.setup')}>
      <form onSubmit={start}>
        <div className="columns">
          <section className="stack">
            <h2>{t('common:seats.title')}</h2>
            <SeatsEditor<Player>
              seats={form.players}
              table={setup.table}
              most={MAX_SEATS}
              hasTeams={playsInTeams(form)}
              newPlayer={(seat) => seat}
              onChange={(players) => change({ players })}
            >
              {(player, changePlayer) =>
                form.hasHandicap && (
                  <NumberField
                    {...armies}
                    value={armiesOf(form, player)}
                    onChange={(armies) => changePlayer({ armies })}
                  />
                )
              }
            </SeatsEditor>
            {form.players.length > 2 && (
              <Tick
                label={t('common:seats.teams')}
                checked={form.hasTeams}
                onChange={(hasTeams) => change({ hasTeams })}
              />
            )}
            <TeamNameFields
              table={setup.table}
              names={form.teamNames}
              onChange={(teamNames) => change({ teamNames })}
            />
            {hasOpponent && isMadeUp && (
              <p className="aside">{t('setup.madeUp', { armies: reserves.join(', ') })}</p>
            )}
            <FairStart
              setup={setup}
              onChange={(isOn) => change({ rules: underFairStart(form.rules, isOn) })}
            />
            {form.players.length === 2 && (
              <Choice
                label={t('setup.child')}
                value={childIn(form)}
                options={[null, 0, 1]}
                nameOf={(child) =>
                  child === null ? t('setup.nobody') : <PlayerTag table={setup.table} seat={child!} />
                }
                onChange={(child) => change(withChild(form, child ?? null))}
              />
            )}
            {!form.hasHandicap && <Handicap setup={setup} />}
            <SeatingChoice />
            <TablePlan table={setup.table} here={peopleAt(setup.table)} />
            {!hasOpponent && <Alert>{t('common:seats.oneTeam')}</Alert>}
          </section>
          <section className="stack">
            <h2>{t('setup.game')}</h2>
            <MapField
              entry={form.entry}
              hasLanes={form.rules.seaLanes}
              onChange={(entry) => change(onEntry(form, entry))}
            />
            <div className="row">
              {!form.entry && (
                <NumberField
                  label={t('setup.countries')}
                  value={setup.countries}
                  min={1}
                  max={MAX_COUNTRIES}
                  onChange={(countries) => change({ countries })}
                />
              )}
              {!form.hasHandicap && (
                <NumberField {...armies} value={form.armies} onChange={(armies) => change({ armies })} />
              )}
            </div>
            <UndoChoice value={form.undo} onChange={(undo) => change({ undo })} />
            <ClockChoice value={form.clock} onChange={(clock) => change({ clock })} />
            <Tick label={t('setup.hints')} checked={form.hints} onChange={(hints) => change({ hints })} />
            <details>
              <summary>{t('rules.house.title')}</summary>
              <div className="stack">
                <Tick
                  label={t('setup.handicap')}
                  checked={form.hasHandicap}
                  onChange={(hasHandicap) => change({ hasHandicap })}
                />
                <HouseRulesEditor
                  rules={form.rules}
                  hasTeams={playsInTeams(form)}
                  onChange={(rules) => change({ rules })}
                />
              </div>
            </details>
            {!alike(setup, classicSetup()) && (
              <div className="row">
                <Button look="outline" onClick={() => change(CLASSIC_FORM)}>
                  {t('setup.reset')}
                </Button>
              </div>
            )}
          </section>
        </div>
        <div className="row page-foot">
          <Button look="solid" type="submit" disabled={!hasOpponent}>
            {t('setup.start')}
          </Button>
          <InviteButton
            look="outline"
            disabled={!hasOpponent}
            to={() => ({ game: BATTLES.kind, setup: agreed() })}
          />
        </div>
      </form>
    </Page>
  );
}
