import { existsSync } from 'node:fs';
import type { IncomingMessage, ServerResponse } from 'node:http';
import { join } from 'node:path';
import { contentType, lookup } from 'mime-types';
import Negotiator from 'negotiator';
import send from 'send';

/** Vite puts a hash of the content in the name of every file there, so none of them ever changes. */
const HASHED_FOLDER = '/assets/';
/** The build leaves these beside whatever is worth compressing. The best comes first. */
const COMPRESSED: Record<string, string> = { br: '.br', gzip: '.gz' };

/**
 * For pages only. A worker obeys the policy of its own file, and Siege's needs WebAssembly, which Safari 15 has no
 * way to allow but `unsafe-eval`.
 */
const CONTENT_POLICY = [
  "default-src 'self'",
  "img-src 'self' data: blob:",
  "font-src 'self' data:",
  "style-src 'self' 'unsafe-inline'",
  "object-src 'none'",
  "base-uri 'none'",
  "form-action 'self'",
].join('; ');

export function reply(response: ServerResponse, status: number, body: string | object): void {
  const isText = typeof body === 'string';
  response
    .writeHead(status, {
      'Content-Type': isText ? 'text/plain' : 'application/json',
      'Cache-Control': 'no-store',
    })
    .end(`${isText ? body : JSON.stringify(body)}\n`);
}

/** Sends the file at `path` below `folder`. `send` closes it however the request ends. */
export function sendFile(
  folder: string,
  path: string,
  request: IncomingMessage,
  response: ServerResponse,
): void {
  // A request that is queued behind another never hears that the connection has gone, so it opens nothing before its turn.
  if (!response.socket) return void response.once('socket', () => sendFile(folder, path, request, response));
  const file = path === '/' ? '/index.html' : path;
  const ready = Object.keys(COMPRESSED).filter((encoding) =>
    existsSync(join(folder, file + COMPRESSED[encoding])),
  );
  const accepted = new Negotiator(request).encodings(ready);
  const encoding = ready.find((each) => accepted.includes(each));
  // "no-cache" is addressed to caches on the way. Here the file is at hand, and its tag can be believed.
  delete request.headers['cache-control'];
  const options = { root: folder, index: false, acceptRanges: false, cacheControl: false } as const;
  const missing = (): void => {
    if (response.headersSent) return void response.destroy();
    for (const name of response.getHeaderNames()) response.removeHeader(name);
    reply(response, 404, 'Not found');
  };
  send(request, encoding ? file + COMPRESSED[encoding] : file, options)
    .on('error', missing)
    .on('directory', missing)
    .on('headers', () => {
      const type = lookup(file) || 'application/octet-stream';
      response.setHeader('Content-Type', contentType(type) || type);
      response.setHeader(
        'Cache-Control',
        file.startsWith(HASHED_FOLDER) ? 'public, max-age=31536000, immutable' : 'no-cache',
      );
      response.setHeader('X-Content-Type-Options', 'nosniff');
      response.setHeader('Vary', 'Accept-Encoding');
      if (encoding) response.setHeader('Content-Encoding', encoding);
      if (type === 'text/html') response.setHeader('Content-Security-Policy', CONTENT_POLICY);
    })
    .pipe(response);
}
