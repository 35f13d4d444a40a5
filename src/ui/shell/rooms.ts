import { useEffect } from 'react';
import { create } from 'zustand';
import type { GameTypes } from '../../host/definition';
import type { RoomsInfo } from '../../host/room/protocol';
import { go } from './route';

const useInfo = create<{ info: RoomsInfo | null; isStatic: boolean }>(() => ({
  info: null,
  isStatic: false,
}));

async function ask(): Promise<void> {
  const info: RoomsInfo | null = await fetch('rooms.json', { cache: 'no-store' })
    .then((response) => response.json())
    .catch(() => null);
  useInfo.setState({ info: info?.rooms ? info : null, isStatic: info?.rooms === false });
}

export const roomsInfo = (): RoomsInfo | null => useInfo.getState().info;

/** What the site's server says of its rooms. Null on a static host and offline, where nothing of them is shown. */
export function useRooms(): RoomsInfo | null {
  useEffect(() => {
    const stop = new AbortController();
    for (const type of ['online', 'offline']) window.addEventListener(type, ask, { signal: stop.signal });
    void ask();
    return () => stop.abort();
  }, []);
  return useInfo(({ info }) => info);
}

/** The site has said that it has no server, which is more than not having answered. */
export function useIsStatic(): boolean {
  useRooms();
  return useInfo(({ isStatic }) => isStatic);
}

/** A game that is to be opened as a room. Without a set-up it is the classic game for two. */
export interface GameToHost {
  readonly game: string;
  /** The seat that is the inviter's already. */
  readonly seat?: number;
  /** Its id on the shelf, if it was begun on this device. */
  readonly from?: string;
  readonly setup?: GameTypes['setup'];
  readonly log?: readonly GameTypes['action'][];
}

export const useInvitation = create<{ invitation: GameToHost | null }>(() => ({ invitation: null }));

/** The room's code is fetched only now. */
export function invite(invitation: GameToHost): void {
  useInvitation.setState({ invitation });
  go('invite');
}
