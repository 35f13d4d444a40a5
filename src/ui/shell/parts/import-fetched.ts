import { fetchFile, MissingPart } from './fetch-file';

const startedWith = document.querySelectorAll('script[src], link[rel=modulepreload], link[rel=stylesheet]');
const addressOf = (tag: Element): string => (tag as HTMLScriptElement).src ?? (tag as HTMLLinkElement).href;

const arrivals = new Map([...startedWith].map((tag) => [addressOf(tag), Promise.resolve()]));
const styles = new Map(arrivals);
const failed = new Set<string>();

/** Does `work` once for each address, unless it fails. */
function once(done: Map<string, Promise<void>>, url: string, work: () => Promise<unknown>): Promise<void> {
  const forget = (error: unknown): never => {
    done.delete(url);
    failed.add(url);
    throw error;
  };
  if (!done.has(url))
    done.set(
      url,
      work().then(() => undefined, forget),
    );
  return done.get(url)!;
}

function addStyleSheet(href: string): Promise<unknown> {
  const link = Object.assign(document.createElement('link'), { rel: 'stylesheet', crossOrigin: '', href });
  return new Promise((resolve, reject) => {
    link.onload = resolve;
    link.onerror = () => {
      link.remove();
      reject(new MissingPart(href));
    };
    document.head.append(link);
  });
}

/**
 * The build sends every `import()` of the page through here, with all the files that it needs. A browser remembers a
 * failed import until the page is reloaded, but not a failed fetch. So nothing is imported until it is in the cache.
 */
export async function importFetched<Module>(
  importIt: () => Promise<Module>,
  files: readonly string[] = [],
  importer?: string,
): Promise<Module> {
  const urls = files.map((file) => new URL(file, importer).href);
  await Promise.all(
    urls.map((url) => once(arrivals, url, () => fetchFile(url, failed.has(url) ? 'reload' : 'default'))),
  );
  const sheets = urls.filter((url) => url.endsWith('.css'));
  await Promise.all(sheets.map((url) => once(styles, url, () => addStyleSheet(url))));
  return importIt().catch((cause: unknown) => {
    throw new MissingPart(urls.join(', '), true, { cause });
  });
}
