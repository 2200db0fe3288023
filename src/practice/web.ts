import { readFile } from 'node:fs/promises';
import type { IncomingMessage, RequestListener, ServerResponse } from 'node:http';
import type { Logger } from 'pino';
import { ActSchema, perform } from './acts.ts';
import type { Room } from './room.ts';
import { ApiError } from './stand-in/errors.ts';
import { readBody, sendJson } from './stand-in/http.ts';
import type { Attachment } from './stand-in/messages.ts';
import type { Actor } from './stand-in/world.ts';

/** The same folder whether this file runs from `src` or from `dist`. */
const PAGE_FOLDER = new URL('../../dist/practice/page/', import.meta.url);
const PAGE_FILES = new Map([
  ['GET /', { file: 'index.html', type: 'text/html' }],
  ['GET /main.js', { file: 'main.js', type: 'text/javascript' }],
  ['GET /style.css', { file: 'style.css', type: 'text/css' }],
]);
const HEADERS = new Map([
  // The message components set inline styles.
  [
    'content-security-policy',
    "default-src 'self'; img-src 'self' data:; style-src 'self' 'unsafe-inline'; frame-ancestors 'none'; base-uri 'none'",
  ],
  ['cross-origin-resource-policy', 'same-origin'],
  ['x-content-type-options', 'nosniff'],
  ['cache-control', 'no-cache'],
]);

/** Serves the page, what each seat sees, and what each seat does. */
export function webListener(room: Room, httpHost: string, log: Logger): RequestListener {
  return (request, response) => {
    response.setHeaders(HEADERS);
    serve(room, httpHost, request, response).catch((error: unknown) => {
      if (error instanceof ApiError) return sendJson(response, error.status, { problem: error.message });
      log.error({ err: error }, 'the practice table failed');
      return sendJson(response, 500, { problem: 'The practice table failed. Its log says why.' });
    });
  };
}

async function serve(room: Room, httpHost: string, request: IncomingMessage, response: ServerResponse): Promise<void> {
  const url = ownUrl(request, httpHost);
  if (!url) throw new ApiError(403, 0, 'The practice table answers only its own page, at its own address.');
  const route = `${request.method} ${url.pathname}`;
  const page = PAGE_FILES.get(route);
  const file = room.discord.messages.files.get(/^GET \/files\/(\d+)\//.exec(route)?.[1] ?? '');
  const actor = room.actor(url.searchParams.get('seat'), url.searchParams.get('channel'));
  if (page) {
    const bytes = await readFile(new URL(page.file, PAGE_FOLDER));
    response.writeHead(200, { 'content-type': `${page.type}; charset=utf-8` }).end(bytes);
  } else if (file) sendFile(file, response);
  else if (route === 'GET /setup') sendJson(response, 200, room.setup());
  else if (route === 'GET /posts' && actor) streamPosts(room, actor, response);
  else if (route === 'POST /act' && actor) {
    const { body, files } = await readBody(request);
    const act = ActSchema.safeParse(body);
    if (!act.success) throw new ApiError(400, 0, 'That is not something a seat can do.');
    sendJson(response, 200, await perform(room, actor, act.data, files));
  } else throw new ApiError(404, 0, 'There is nothing here.');
}

/** Another site gives itself away by its Origin or, after DNS rebinding, by its Host. */
function ownUrl({ headers: { host, origin }, socket, url = '/' }: IncomingMessage, httpHost: string): URL | undefined {
  const address = URL.parse(`http://${host}${url}`);
  const ownNames = ['localhost', '127.0.0.1', '::1', httpHost.toLowerCase(), socket.localAddress];
  if (!address || !ownNames.includes(address.hostname.replace(/[[\]]/g, ''))) return undefined;
  return origin === undefined || origin === address.origin ? address : undefined;
}

/** Anything but a picture is a download, so that an uploaded page can never run here. */
function sendFile({ name, bytes }: Attachment, response: ServerResponse): void {
  const download = { 'content-type': 'application/octet-stream', 'content-disposition': 'attachment' };
  response.writeHead(200, name.endsWith('.png') ? { 'content-type': 'image/png' } : download).end(bytes);
}

function streamPosts(room: Room, actor: Actor, response: ServerResponse): void {
  let shown = '';
  function push(): void {
    const posts = JSON.stringify(room.posts(actor));
    if (posts !== shown) response.write(`data: ${posts}\n\n`);
    shown = posts;
  }
  response.writeHead(200, { 'content-type': 'text/event-stream' }).on('close', room.discord.watch(push));
  push();
}
