import { fetchFile } from '../shell/parts/fetch-file';

/** How much of the site is kept for use without a network. */
export type OfflineCopy = 'none' | 'battles' | 'all';

/** A file of the site. One whose name holds no hash has a revision. */
interface SiteFile {
  readonly url: string;
  readonly revision: string | null;
  readonly isForBattles?: true;
}

interface WorkerEvent extends MessageEvent {
  readonly request: Request;
  waitUntil(work: Promise<unknown>): void;
  respondWith(response: Promise<Response>): void;
}

// TypeScript cannot hold the types of a page and of a service worker in one program.
declare const self: {
  readonly __WB_MANIFEST: readonly SiteFile[];
  readonly registration: ServiceWorkerRegistration;
  readonly clients: { claim(): Promise<void> };
  skipWaiting(): Promise<void>;
  addEventListener(type: string, listener: (event: WorkerEvent) => void): void;
};

const { scope } = self.registration;

/** In the order in which they are fetched. The cache and its keys are named as in the first release, whose files it inherits. */
const FILES = self.__WB_MANIFEST.map((file) => {
  const url = new URL(file.url, scope).href;
  return { ...file, url, key: file.revision ? `${url}?__WB_REVISION__=${file.revision}` : url };
});
const openCache = (): Promise<Cache> => caches.open(`workbox-precache-v2-${scope}`);

/** Fetches what the copy lacks, up to the first failure. */
async function fill(): Promise<OfflineCopy> {
  const cache = await openCache();
  const kept = new Set((await cache.keys()).map(({ url }) => url));
  for (const { url, key, revision, isForBattles } of FILES.filter(({ key }) => !kept.has(key))) {
    try {
      await cache.put(key, await fetchFile(url, revision ? 'reload' : 'default'));
    } catch {
      return isForBattles ? 'none' : 'battles';
    }
  }
  return 'all';
}

/** If the network goes, Battles alone is better than nothing, but must not replace a whole older version. */
async function install(): Promise<void> {
  const copy = await fill();
  if (copy === 'none' || (copy === 'battles' && self.registration.active))
    throw new Error('The site could not be copied.');
}

async function activate(): Promise<void> {
  const cache = await openCache();
  const stale = (await cache.keys()).filter(({ url }) => !FILES.some(({ key }) => key === url));
  await Promise.all(stale.map((request) => cache.delete(request)));
  // The very first page has to find its parts when the network goes.
  await self.clients.claim();
}

async function answer(request: Request, key: string): Promise<Response> {
  return (await (await openCache()).match(key, { ignoreVary: true })) ?? fetch(request);
}

self.addEventListener('install', (event) => event.waitUntil(install()));
self.addEventListener('activate', (event) => event.waitUntil(activate()));

self.addEventListener('message', (event) => {
  if (event.data.type === 'SKIP_WAITING') void self.skipWaiting();
  if (event.data.type === 'FILL') event.waitUntil(fill().then((copy) => event.ports[0]!.postMessage(copy)));
});

// Routes follow the `#`, so any other address below this folder belongs to somebody else.
self.addEventListener('fetch', (event) => {
  const { origin, pathname } = new URL(event.request.url);
  const wanted = origin + pathname.replace(/\/$/, '/index.html');
  const file = event.request.method === 'GET' && FILES.find(({ url }) => url === wanted);
  if (file) event.respondWith(answer(event.request, file.key));
});
