import type { ReactNode } from 'react';
import { mayAmend } from '../../../game/battles/fair-start';
import type { Battles } from '../../../host/battles/definition';
import type { TermsProps } from '../../shell/game';
import { FairStart } from './FairStart';

export function RoomTerms({ view: { setup, state }, onFairStart }: TermsProps<Battles>): ReactNode {
  if (!mayAmend(setup, state)) return null;
  const countries = state.phase === 'draw' ? state.agreed : state.holdings.length;
  return <FairStart setup={{ ...setup, countries }} onChange={onFairStart} />;
}
