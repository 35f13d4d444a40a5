import { useState } from 'react';
import { readDraft, writeDraft } from '../../../storage/castle-drafts';
import { useRoute } from '../../shell/route';
import { siteOf, type Site } from './site';

export interface CastleDraft {
  readonly site: Site;
  readonly isSaved: boolean;
  change(site: Site): void;
  /** Each is missing when there is nothing to go back or on to. */
  readonly undo?: () => void;
  readonly redo?: () => void;
  forget(): void;
}

/** A side's castle in the game that is shown, with its history. After a reload, undo takes it down piece by piece. */
export function useCastleDraft(side: number): CastleDraft {
  const id = `${useRoute().join('/')}/${side}`;
  const [{ sites, at, isSaved }, setHistory] = useState(() => {
    const { castle } = siteOf(side, readDraft(id));
    const sites = [...Array(castle.length + 1).keys()].map((count) => siteOf(side, castle.slice(0, count)));
    return { sites, at: castle.length, isSaved: true };
  });
  const show = (next: Site[], index: number): void =>
    setHistory({ sites: next, at: index, isSaved: writeDraft(id, next[index]!.castle) });
  return {
    site: sites[at]!,
    isSaved,
    change: (site) => show([...sites.slice(0, at + 1), site], at + 1),
    ...(at > 0 && { undo: () => show(sites, at - 1) }),
    ...(at < sites.length - 1 && { redo: () => show(sites, at + 1) }),
    forget: () => void writeDraft(id, []),
  };
}
