import { create } from 'zustand';
import { pause } from '../../base/pause';
import { href } from '../shell/route';
import { unsaved } from '../shell/session';
import type { OfflineCopy } from './sw';

/** Milliseconds between looks at whether a new version may come in. */
const LOOK_INTERVAL = 1000;
/** A tab that is being reloaded lets go of its lock for a moment, so one free look proves nothing. */
const FREE_LOOKS = 2;
/** Milliseconds for which the front page takes no taps while the files are swapped. */
const SWAP_TIME = 3000;

/** Null where the browser keeps none, and until that is known. */
export const useOfflineCopy = create<OfflineCopy | null>(() => null);

const ignore = (): void => undefined;
const isFrontPage = (): boolean => ['', href()].includes(location.hash);

/** A request that reaches the old worker during the swap keeps it alive, and the swap then comes minutes late. */
let isLoading = true;

/** Whether this tab could be reloaded with nothing lost: the bare front page, and no game that lives only in memory. */
function isIdle(): boolean {
  return !isLoading && isFrontPage() && !document.querySelector('dialog[open]') && unsaved.size === 0;
}

/** Lets a new version in when no tab has anything to lose. Every busy tab shares a lock that the swap needs whole. */
class Updates {
  private readonly lock = `in use: ${new URL('.', location.href).pathname}`;
  private release: (() => void) | null = null;
  private invited: ServiceWorker | null = null;
  private freeLooks = 0;
  private hasWorker = Boolean(navigator.serviceWorker.controller);
  private isOutOfDate = false;

  constructor() {
    this.review();
    window.addEventListener('hashchange', () => this.review());
    navigator.serviceWorker.addEventListener('controllerchange', () => {
      // The first worker of all brings the same files as this page came with.
      this.isOutOfDate = this.hasWorker;
      this.hasWorker = true;
      this.review();
    });
  }

  async watch(): Promise<never> {
    if ((await navigator.serviceWorker.getRegistration())?.active) this.hasWorker = true;
    const registration = await navigator.serviceWorker.ready;
    // A browser looks for a new version when a page loads, and an installed app may not load one for weeks.
    const ask = (): unknown => !document.hidden && isFrontPage() && registration.update().catch(ignore);
    window.addEventListener('hashchange', ask);
    document.addEventListener('visibilitychange', ask);
    for (;;) {
      this.review();
      const { waiting } = registration;
      if (isIdle() && waiting && waiting !== this.invited) await this.invite(waiting);
      else this.freeLooks = 0;
      await pause(LOOK_INTERVAL);
    }
  }

  /** Tells the other tabs whether this one is busy, and reloads it if it is idle and out of date. */
  private review(): void {
    if (isIdle()) {
      this.release?.();
      this.release = null;
      if (this.isOutOfDate) location.reload();
    } else if (!this.release) {
      const released = new Promise<void>((resolve) => (this.release = resolve));
      navigator.locks.request(this.lock, { mode: 'shared' }, () => released).catch(ignore);
    }
  }

  private async invite(worker: ServiceWorker): Promise<void> {
    await navigator.locks.request(this.lock, { ifAvailable: true }, async (lock) => {
      this.freeLooks = lock && isIdle() ? this.freeLooks + 1 : 0;
      if (this.freeLooks < FREE_LOOKS) return;
      this.invited = worker;
      document.body.style.pointerEvents = 'none';
      worker.postMessage({ type: 'SKIP_WAITING' });
      await pause(SWAP_TIME);
      document.body.style.pointerEvents = '';
    });
  }
}

/** Has the worker finish its copy, if it was cut short, and notes how far it got. */
async function fillCopy(): Promise<void> {
  const { active } = await navigator.serviceWorker.ready;
  const { port1, port2 } = new MessageChannel();
  port1.onmessage = ({ data }) => useOfflineCopy.setState(data, true);
  active!.postMessage({ type: 'FILL' }, [port2]);
}

async function install(turn: Promise<void>): Promise<void> {
  // Without locks no tab can speak for the others, and a new version waits until all of them are closed.
  const updates = 'locks' in navigator ? new Updates() : null;
  if (!navigator.serviceWorker.controller) useOfflineCopy.setState('none', true);
  const carryOn = (): unknown =>
    useOfflineCopy.getState() !== 'all' &&
    navigator.serviceWorker.register('./sw.js').then(fillCopy).catch(ignore);
  await turn;
  isLoading = false;
  window.addEventListener('online', carryOn);
  window.addEventListener('hashchange', carryOn);
  const watching = updates?.watch();
  carryOn();
  await watching;
}

/**
 * Keeps a copy of the whole site for use without a network, starting when `turn` is over. Where the browser refuses,
 * the game simply needs one.
 */
export function startOffline(turn: Promise<void>): void {
  if (import.meta.env.PROD && 'serviceWorker' in navigator) install(turn).catch(ignore);
}
