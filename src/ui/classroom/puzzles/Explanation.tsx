import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { valuesIn, type Explained, type Sentence } from '../../../classroom/puzzles';
import type { SheetMap } from '../../../geometry/map';
import { currentLanguage } from '../../shell/i18n';

/** A sum is kept on one line. */
const NO_BREAK = '\u00a0';

interface Props<Kind> {
  map: SheetMap;
  sentences: readonly Kind[];
  gentle: boolean;
}

export function Sentences({ map, sentences, gentle }: Props<Sentence>): ReactNode {
  const { t } = useTranslation('puzzles');
  return sentences
    .map((each) =>
      t(
        `${gentle ? 'gentle.' : ''}${each.key}` as 'task.red',
        valuesIn(each, map, currentLanguage()) as { count?: number },
      ),
    )
    .join(' ')
    .replace(/ ([+>]) /g, `${NO_BREAK}$1${NO_BREAK}`);
}

/** Everything but the task. The best line is a list, to be followed on the map with a finger. */
export function Explanation({ map, sentences, gentle }: Props<Explained>): ReactNode {
  const paragraphs: Explained[][] = [];
  for (const each of sentences) if (each.part !== 'task') (paragraphs[each.paragraph] ??= []).push(each);
  return (
    <div className="stack explanation">
      {paragraphs.map((paragraph, at) =>
        paragraph[0]!.part === 'line' ? (
          <ol key={at}>
            {paragraph.map((each, step) => (
              <li key={step}>
                <Sentences map={map} sentences={[each]} gentle={gentle} />
              </li>
            ))}
          </ol>
        ) : (
          <p key={at} className={paragraph[0]!.part}>
            <Sentences map={map} sentences={paragraph} gentle={gentle} />
          </p>
        ),
      )}
    </div>
  );
}
