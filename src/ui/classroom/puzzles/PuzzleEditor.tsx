import { useMemo, useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { puzzleOf } from '../../../classroom/puzzles/puzzle';
import { MAX_TITLE_LENGTH } from '../../../storage/format';
import { makePuzzle, MAX_PUZZLE_ARMIES } from '../../../storage/puzzle';
import { MapField } from '../../battles/gallery/MapField';
import { Button } from '../../kit/Button';
import { Choice, NumberField, Tick } from '../../kit/fields';
import { Page } from '../../shell/Page';
import { go, href } from '../../shell/route';
import { ShareDialog } from '../../shell/ShareDialog';
import { COLOURS, EditorMap } from './EditorMap';
import { Explanation } from './Explanation';
import { useAnalysis } from './prover';
import { emptyOn, useEdited } from './stores';

/** A teacher sets up a position, hears the solver's verdict and shares it. */
export function PuzzleEditor(): ReactNode {
  const { t } = useTranslation('puzzles');
  const set = useEdited();
  const { title, gentle, map, holdings, reserves, mover } = set;
  const [isSharing, setSharing] = useState(false);
  const puzzle = useMemo(
    () => puzzleOf(map, { holdings, reserves, mover }),
    [map, holdings, reserves, mover],
  );
  const analysis = useAnalysis(puzzle);
  const verdict = typeof analysis === 'string' ? analysis : analysis.verdict;
  // The task says "win", so a position that is proved not to is not handed out.
  const isPuzzle = verdict === 'win' || verdict === 'too-large';
  const change = useEdited.setState;
  return (
    <Page title={t('editor.title')} back={href('puzzles')}>
      <div className="columns">
        <EditorMap puzzle={puzzle} />
        <div className="stack">
          <MapField entry={null} onChange={(entry) => entry && change(emptyOn(entry.map))} />
          <Choice
            label={t('editor.mover')}
            value={mover}
            options={[0, 1]}
            nameOf={(side) => t(`editor.${COLOURS[side]!}`)}
            onChange={(side) => change({ mover: side })}
          />
          <div className="row">
            {COLOURS.map((colour, side) => (
              <NumberField
                key={colour}
                label={t(`editor.reserve.${colour}`)}
                value={reserves[side]!}
                min={0}
                max={MAX_PUZZLE_ARMIES}
                onChange={(armies) =>
                  change({ reserves: side === 0 ? [armies, reserves[1]] : [reserves[0], armies] })
                }
              />
            ))}
          </div>
          <label className="field">
            {t('editor.name')}
            <input
              value={title}
              maxLength={MAX_TITLE_LENGTH}
              onChange={({ target }) => change({ title: target.value })}
            />
          </label>
          <Tick label={t('gentleSwitch')} checked={gentle} onChange={(isOn) => change({ gentle: isOn })} />
          <p className="hand puzzle-verdict" role="status">
            {t(`verdict.${verdict}`)}
          </p>
          <div className="row">
            <Button look="solid" disabled={!isPuzzle} onClick={() => setSharing(true)}>
              {t('editor.share')}
            </Button>
            <Button look="outline" disabled={!isPuzzle} onClick={() => go('puzzles', 'editor', 'try')}>
              {t('editor.try')}
            </Button>
          </div>
          {typeof analysis !== 'string' && (
            <Explanation map={puzzle.map} sentences={analysis.sentences} gentle={gentle} />
          )}
        </div>
      </div>
      {isSharing && (
        <ShareDialog
          title={title || t('untitled')}
          document={makePuzzle(set)}
          onClose={() => setSharing(false)}
        />
      )}
    </Page>
  );
}
