/** Milliseconds without a byte. A wireless network that has lost its line would keep a request waiting for minutes. */
const STALL_TIME = 12_000;

/** A script, a style sheet, a language or a worker did not arrive. */
export class MissingPart extends Error {
  constructor(
    what: string,
    /** Trying again may not be enough, as when the site has been replaced by a newer version. */
    readonly mayNeedReload = false,
    options?: ErrorOptions,
  ) {
    super(`${what} did not load.`, options);
  }
}

/** One of the site's files, to its last byte. */
export async function fetchFile(url: string, cache: RequestCache = 'default'): Promise<Response> {
  const stalled = new AbortController();
  let timer: ReturnType<typeof setTimeout> | undefined;
  const allowTime = (): void => {
    clearTimeout(timer);
    timer = setTimeout(() => stalled.abort(), STALL_TIME);
  };
  const follow = async ({ body }: Response): Promise<void> => {
    const reader = body!.getReader();
    do allowTime();
    while (!(await reader.read()).done);
  };
  try {
    allowTime();
    const response = await fetch(url, { cache, signal: stalled.signal });
    const { ok, status, headers } = response;
    // Some hosts answer for any file that they lack with their front page.
    const isSubstitute = ok && !url.endsWith('.html') && headers.get('Content-Type')?.includes('text/html');
    if (!ok || isSubstitute) throw new MissingPart(url, isSubstitute || status === 404);
    const [, content] = await Promise.all([follow(response.clone()), response.blob()]);
    return new Response(content, { headers });
  } catch (cause) {
    throw cause instanceof MissingPart ? cause : new MissingPart(url, false, { cause });
  } finally {
    clearTimeout(timer);
  }
}
