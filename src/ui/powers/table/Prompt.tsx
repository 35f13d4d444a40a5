import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { faceOf } from '../../../game/powers/cards';
import type { PowersAction } from '../../../game/powers/state';
import { Button } from '../../kit/Button';
import { PlayerTag } from '../../shell/PlayerTag';
import { inPencil, pencilOf } from '../../shell/players';
import { useDraft } from '../../shell/use-draft';
import { faceName, faceText } from '../cards/words';
import { askingOf } from './asking';
import { standoffOf } from './asking-conflicts';
import type { Draft, Split } from './draft';
import { NewMatch } from './NewMatch';
import { ask } from './questions';
import { SplitDialog } from './SplitDialog';
import type { Play } from './use-play';
import { verdictOf } from './verdict';

interface Props {
  play: Play;
  choices: readonly PowersAction[];
  draft: Draft;
  split: Split | null;
  onDraft(draft: Draft): void;
}

/** The line that says whose move it is and what to do, with its buttons. */
export function Prompt({ play, choices, draft, split, onDraft }: Props): ReactNode {
  const { t } = useTranslation('powers');
  const { table, moment, view, actor, report, hasFailed, act } = play;
  const { stage, mover } = view;
  const [isSplitting, setSplitting] = useDraft(moment, false);
  const { question, offers, warning, advisesPass } =
    actor === null
      ? ask(report ? 'report' : table.seats[mover]!.computer ? 'computer' : 'elsewhere')
      : askingOf(table, view, choices, draft);
  // Once a ware has its region, the question says enough of it.
  const face = draft.card === undefined ? !split && draft.ware : faceOf(draft.card);
  // Behind the curtain a stray tap must not throw away a player's units or money.
  const isUnseen = (stage === 'units' || stage === 'money') && view.seat !== mover;
  const mayPass = !isUnseen && choices.some(({ type }) => type === 'pass');
  return (
    <div className="pw-prompt">
      <div className="pw-notes" aria-live="polite">
        {stage === 'respond' && <p className="pw-standoff">{standoffOf(table, view)}</p>}
        {hasFailed && <p className="problem">{t('failed')}</p>}
        {face && (
          <p className="pw-reading">
            <b>{faceName(face.id)}.</b> {faceText(face)}
          </p>
        )}
        {warning && <p className="pw-warning">{warning}</p>}
      </div>
      <div className="pw-asking">
        <p className="pw-question hand" aria-live="polite" aria-atomic>
          {stage === 'over' && !report ? (
            verdictOf(table, view.winners)
          ) : (
            <>
              <PlayerTag table={table} seat={report?.seat ?? mover} />: {question}
            </>
          )}
        </p>
        {/* New buttons for each move, so that a held key cannot answer for the next player too. */}
        <div key={moment} className="pw-answers">
          {offers.map(({ label, action, isRash, seat }, index) => (
            <Button
              key={index}
              look={isRash ? 'outline' : 'solid'}
              style={seat === undefined ? undefined : inPencil(pencilOf(table, seat))}
              disabled={!action}
              onClick={() => action && act(action)}
            >
              {label}
            </Button>
          ))}
          {split && split.limits.filter((limit) => limit > 0).length > 1 && (
            <Button look="outline" onClick={() => setSplitting(true)}>
              {t(`split.${split.kind}`)}
            </Button>
          )}
          {mayPass && (
            <Button
              look={advisesPass ? 'solid' : 'outline'}
              className="pw-pass"
              onClick={() => act({ type: 'pass' })}
            >
              {t(view.played > 0 ? 'do.done' : 'do.pass')}
            </Button>
          )}
          {stage === 'over' && (
            <>
              <Button look="solid" onClick={() => act({ type: 'rematch' })}>
                {t('end.next')}
              </Button>
              <NewMatch table={play.table} view={view} className="button outline" />
            </>
          )}
        </div>
      </div>
      {isSplitting && split && (
        <SplitDialog
          split={split}
          regions={view.players[mover]!.regions.map(({ id }) => id)}
          onChange={(amounts) => onDraft({ ...draft, amounts })}
          onClose={() => setSplitting(false)}
        />
      )}
    </div>
  );
}
