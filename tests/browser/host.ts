import { once } from 'node:events';
import { createServer } from 'node:http';

const FOLDER = encodeURI('/year-5/maths games/');

/** Shows the site at `source` from a sub-folder of a host of its own, which can be updated and switched off. */
export async function hostInFolder(source) {
  let edition = '';
  let withheld = null;
  const server = createServer(async (request, response) => {
    if (!request.url.startsWith(FOLDER)) return response.writeHead(404).end();
    const path = request.url.slice(FOLDER.length);
    if (withheld?.test(path)) return response.destroy();
    try {
      const file = await fetch(new URL(`./${path}`, source));
      let body = Buffer.from(await file.arrayBuffer());
      const type = file.headers.get('Content-Type');
      if (edition && type.includes('html'))
        body = String(body).replace('<html', `<html data-edition="${edition}"`);
      if (edition && path === 'sw.js') body = String(body).replace(/(revision"?:\s*["`])/g, `$1${edition}`);
      // Nothing may be kept by the browser's ordinary cache, which would hide a gap in the worker's.
      response.writeHead(file.status, { 'Content-Type': type, 'Cache-Control': 'no-store' }).end(body);
    } catch {
      response.destroy();
    }
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return {
    url: `http://127.0.0.1:${server.address().port}${FOLDER}`,
    /** A new version, which a page shows in `data-edition`. */
    publish: (name) => (edition = name),
    /** Cuts the line for the files that match. */
    withhold: (pattern) => (withheld = pattern),
    close: () => server.close().closeAllConnections(),
  };
}
