import type { ReactNode } from 'react';
import { mayAmend } from '../../../game/battles/fair-start';
import type { Battles } from '../../../host/battles/definition';
import type { TermsProps } from '../../shell/game';
import { FairStart } from './FairStart';
import { Handicap } from './Handicap';

export function RoomTerms({ view: { setup, state }, onFairStart }: TermsProps<Battles>): ReactNode {
  const countries = state.phase === 'draw' ? state.agreed : state.holdings.length;
  return (
    <>
      <Handicap setup={setup} />
      {mayAmend(setup, state) && <FairStart setup={{ ...setup, countries }} onChange={onFairStart} />}
    </>
  );
}
