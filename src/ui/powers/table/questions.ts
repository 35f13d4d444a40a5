import i18next from 'i18next';
import type { PowersAction } from '../../../game/powers/state';
import type english from '../../../locales/en/powers.json';

export const say = i18next.getFixedT(null, 'powers');

type Words = typeof english;
type Answer = Exclude<keyof Words['do'], `draw_${string}`> | 'draw';

export interface Offer {
  readonly label: string;
  /** Null while the move is not complete. */
  readonly action: PowersAction | null;
  /** Allowed, but not to be tapped without thinking, so its button is a quiet one. */
  readonly isRash?: boolean;
  /** The player whom it helps or hits, who lends the button their pencil. */
  readonly seat?: number;
}

/** What the person to move is asked, and the buttons that answer. */
export interface Asking {
  readonly question: string;
  readonly offers: readonly Offer[];
  /** What they should know before they answer. */
  readonly warning?: string;
  readonly advisesPass?: boolean;
}

export const ask = (key: keyof Words['ask'], words = {}, ...offers: Offer[]): Asking => ({
  question: say(`ask.${key}`, words),
  offers,
});

export const offer = (key: Answer, action: PowersAction | null, words = {}): Offer => ({
  label: say(`do.${key}`, words),
  action,
});
