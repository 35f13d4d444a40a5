import { sendFile } from '../../src/server/site';
import { once } from 'node:events';
import { readFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import { ROOT } from '../../scripts/lib/run.js';

const SITE = `${ROOT}dist/site`;

/** Runs first in the page. It notes what goes wrong, and keeps downloads in the page, since no driver hands them over alike. */
function spy() {
  const seen = (window.seen = { faults: [], files: [] });
  addEventListener('error', ({ message }) => seen.faults.push(message));
  addEventListener('unhandledrejection', ({ reason }) => seen.faults.push(String(reason)));
  addEventListener('securitypolicyviolation', (event) => seen.faults.push(`Refused: ${event.blockedURI}`));
  const { error } = console;
  console.error = (...words) => (seen.faults.push(words.join(' ')), error(...words));
  const { createObjectURL } = URL;
  URL.createObjectURL = (blob) => {
    const reader = new FileReader();
    reader.onload = () => seen.files.push(reader.result);
    reader.readAsDataURL(blob);
    return createObjectURL(blob);
  };
  HTMLAnchorElement.prototype.click = () => undefined;
}

/** Serves the built site as `serve` does, with its content policy. `prelude` runs before anything else, in the page and in each worker. */
export async function serveSite(prelude = '') {
  const additions = [
    [/^\/start-check\.js$/, `${prelude};(${spy})();`],
    [/\.worker-[\w-]+\.js$|^\/sw\.js$/, `${prelude};`],
  ];
  const server = createServer(async (request, response) => {
    const [, addition] = additions.find(([path]) => path.test(request.url)) ?? [];
    if (!addition) return sendFile(SITE, request.url, request, response);
    const script = await readFile(SITE + request.url, 'utf8');
    response.writeHead(200, { 'Content-Type': 'text/javascript' }).end(addition + script);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return {
    url: `http://127.0.0.1:${server.address().port}/`,
    close: () => server.close().closeAllConnections(),
  };
}
