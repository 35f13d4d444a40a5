import type { CSSProperties, ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { Face } from '../../../game/powers/cards';
import type { RegionCard } from '../../../game/powers/nations';
import { Art } from './Art';
import { SIDE } from './drawings/drawing';
import { BADGES, FIGURE_SIGNS, figuresOf, type Figure, type Kind } from './figures';
import { faceName, faceText, regionName, say, shortText } from './words';

interface Props {
  kind: Kind;
  name: string;
  art: string;
  children: ReactNode;
}

/** Rems of width from which a card has room for its whole text. */
const LARGE = 9.5;

/** Does what a container query would, which the oldest browsers lack. */
function measure(card: HTMLElement): () => void {
  const observer = new ResizeObserver(([entry]) => {
    const { width } = entry!.contentRect;
    const rem = parseFloat(getComputedStyle(document.documentElement).fontSize);
    card.style.setProperty('--cqw', `${width / 100}px`);
    card.toggleAttribute('data-large', width >= LARGE * rem);
  });
  observer.observe(card);
  return () => observer.disconnect();
}

function Card({ kind, name, art, children }: Props): ReactNode {
  const longestWord = Math.max(...name.split(/[ -]/).map((word) => word.length));
  return (
    <span ref={measure} className={`card-face is-${kind}`}>
      <span className="card-paper">
        <span className="card-kind">
          <svg viewBox={`0 0 ${SIDE} ${SIDE}`} aria-hidden="true">
            <path d={BADGES[kind]} />
          </svg>
          {say(`kind.${kind}`)}
        </span>{' '}
        <span className="card-name" style={{ '--letters': longestWord } as CSSProperties}>
          {name}
        </span>{' '}
        <span className="card-art">
          <Art id={art} />
        </span>
        {children}
      </span>
    </span>
  );
}

function Figures({ figures }: { figures: readonly Figure[] }): ReactNode {
  return (
    <span className="card-figures">
      {figures.map(([name, value]) => (
        <span key={name} className={`is-${name}`}>
          <Art id={FIGURE_SIGNS[name]} />
          <span className="unseen"> {say(`figure.${name}`)} </span>
          {value}
        </span>
      ))}
    </span>
  );
}

/** A small action card shows only the gist of its text; a screen reader always gets the whole. */
export function CardFace({ face }: { face: Face }): ReactNode {
  useTranslation('powers-cards');
  return (
    <Card kind={face.kind} name={faceName(face.id)} art={face.id}>
      {face.kind === 'action' ? (
        <>
          <span className="card-gist" aria-hidden="true">
            {shortText(face)}
          </span>
          <span className="card-text unseen">{faceText(face)}</span>
        </>
      ) : (
        <Figures figures={figuresOf(face)} />
      )}
    </Card>
  );
}

export function RegionFace({ region }: { region: RegionCard }): ReactNode {
  useTranslation('powers-cards');
  return (
    <Card kind="region" name={regionName(region.id)} art={region.terrain}>
      <Figures figures={figuresOf(region)} />
    </Card>
  );
}
