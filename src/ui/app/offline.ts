import { pause } from '../../base/pause';
import { href } from '../shell/route';
import { unsaved } from '../shell/session';

/** Milliseconds after loading before the rest of the site is fetched, so that the first screen has the line to itself. */
const HEAD_START = 1000;
/** Milliseconds between looks at whether a new version may come in. */
const LOOK_INTERVAL = 1000;
/** A tab that is being reloaded lets go of its lock for a moment, so one free look proves nothing. */
const FREE_LOOKS = 2;
/** Milliseconds for which the front page takes no taps while the files are swapped. */
const SWAP_TIME = 3000;

const ignore = (): void => undefined;
const isFrontPage = (): boolean => ['', href()].includes(location.hash);

/** Whether this tab could be reloaded with nothing lost: the bare front page, and no game that lives only in memory. */
function isIdle(): boolean {
  return isFrontPage() && !document.querySelector('dialog[open]') && unsaved.size === 0;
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

  async watch(registration: ServiceWorkerRegistration): Promise<never> {
    this.hasWorker ||= Boolean(registration.active);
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
      document.body.inert = true;
      worker.postMessage({ type: 'SKIP_WAITING' });
      await pause(SWAP_TIME);
      document.body.inert = false;
    });
  }
}

async function install(): Promise<void> {
  // Without locks no tab can speak for the others, and a new version waits until all of them are closed.
  const updates = 'locks' in navigator ? new Updates() : null;
  if (document.readyState !== 'complete')
    await new Promise((resolve) => window.addEventListener('load', resolve));
  await pause(HEAD_START);
  const registration = await navigator.serviceWorker.register('./sw.js');
  await updates?.watch(registration);
}

/** Keeps a copy of the whole site for use without a network. Where the browser refuses, the game simply needs one. */
export function startOffline(): void {
  if (import.meta.env.PROD && 'serviceWorker' in navigator) install().catch(ignore);
}
