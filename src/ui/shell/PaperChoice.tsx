import type { ReactNode } from 'react';
import { PAPER_NAMES, type PaperName } from '../../print/sizes';
import { Choice } from '../kit/fields';

const LETTER_COUNTRIES = /-(US|CA|MX|PH)\b/i;
const TITLES = { a4: 'A4', letter: 'US Letter' };

export const usualPaper = (): PaperName => (LETTER_COUNTRIES.test(navigator.language) ? 'letter' : 'a4');

interface Props {
  label: string;
  value: PaperName;
  onChange(paper: PaperName): void;
}

export function PaperChoice(props: Props): ReactNode {
  return <Choice<PaperName> {...props} options={PAPER_NAMES} nameOf={(name) => TITLES[name]} />;
}
