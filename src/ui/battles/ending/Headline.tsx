import type { CSSProperties, ReactNode } from 'react';
import { widthOf } from '../board/text-width';
import type { Play } from '../play/play';
import { CROWN, STARS, UNDERLINE } from './doodles';
import { headlineOf } from './result';

function Doodle({ path }: { path: string }): ReactNode {
  return (
    <svg className="doodle" viewBox="-3 -3 66 56">
      <path d={path} pathLength={1} />
    </svg>
  );
}

/** The result across the top of the page. A screen reader has it from the prompt instead. */
export function Headline({ state, table }: Pick<Play, 'state' | 'table'>): ReactNode {
  const { lead, main, colour, underlines, isWon } = headlineOf(state, table);
  return (
    <div className="headline" style={{ color: colour, '--ems': widthOf(main) } as CSSProperties} aria-hidden>
      {isWon && <Doodle path={CROWN} />}
      {lead && <span className="headline-lead">{lead}</span>}
      <div className="headline-line">
        <span className="headline-main">
          <bdi>{main}</bdi>
          <span className="headline-underline">
            {underlines.map((stroke, at) => (
              <svg key={at} viewBox="0 0 100 10" preserveAspectRatio="none" stroke={stroke}>
                <path d={UNDERLINE} />
              </svg>
            ))}
          </span>
        </span>
      </div>
      {isWon && <Doodle path={STARS} />}
    </div>
  );
}
