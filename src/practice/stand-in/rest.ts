import type { IncomingMessage, RequestListener, ServerResponse } from 'node:http';
import { setTimeout as sleep } from 'node:timers/promises';
import { ApiError, BotMistake } from './errors.ts';
import { readBody, sendJson } from './http.ts';
import { type Call, routesOf } from './routes.ts';
import type { StandIn } from './stand-in.ts';

const TOKEN_IN_PATH = /^\w+ \/(?:interactions|webhooks)\/\d+\/([^/]+)/;

/** Serves the REST API and uploaded files, striking requests with any fault that waits for them. */
export function restListener(discord: StandIn): RequestListener {
  const routes = Object.entries(routesOf(discord)).map(([route, handle]) => ({
    pattern: new RegExp(`^${route.replace(/:\w+/g, '([^/]+)')}$`),
    handle,
  }));

  function route(line: string, call: Call, request: IncomingMessage): unknown {
    if (request.headers.authorization !== `Bot ${discord.token}` && !TOKEN_IN_PATH.test(line)) {
      throw new ApiError(401, 0, '401: Unauthorized');
    }
    for (const { pattern, handle } of routes) {
      const match = pattern.exec(line);
      if (match) return handle(call, ...match.slice(1));
    }
    throw new BotMistake(404, 0, '404: Not Found');
  }

  async function serve(line: string, query: string, request: IncomingMessage, response: ServerResponse): Promise<void> {
    const call = { ...(await readBody(request)), query };
    const fault = discord.faults.take(line);
    const exchange = fault && discord.interactions.find(TOKEN_IN_PATH.exec(line)?.[1] ?? '');
    if (exchange) exchange.disturbed = true;
    if (fault?.delayMs) await sleep(fault.delayMs, undefined, { ref: false });
    const fileId = /^GET \/attachments\/(\d+)\//.exec(line)?.[1];
    if (fault?.status || fault?.hangUp) {
      if (fault.applied) route(line, call, request);
      const { status = 0, code = 0, retryAfterMs } = fault;
      const retry_after = retryAfterMs && retryAfterMs / 1000;
      if (retry_after) response.setHeader('retry-after', retry_after);
      if (fault.hangUp) response.destroy();
      else sendJson(response, status, { code, message: 'Injected fault', retry_after });
    } else if (fileId) {
      const file = discord.messages.files.get(fileId);
      if (!file) throw new ApiError(404, 0, '404: Not Found');
      response.writeHead(200, { 'content-type': 'application/octet-stream', 'content-length': file.bytes.byteLength });
      response.end(file.bytes);
    } else {
      const result = route(line, call, request);
      sendJson(response, result === undefined ? 204 : 200, result);
    }
  }

  return async (request, response) => {
    const [path = '', query = ''] = (request.url ?? '').split('?');
    const line = `${request.method} ${path.replace(/^\/api(\/v10)?/, '').replace('%40', '@')}`;
    if (!discord.lean) discord.requests.push(line);
    try {
      await serve(line, query, request, response);
    } catch (thrown) {
      // A bot that dies halfway through a request has made no mistake.
      if (!request.complete) return;
      const error = thrown instanceof ApiError ? thrown : new BotMistake(400, 50035, `Invalid Form Body: ${thrown}`);
      if (error instanceof BotMistake) discord.refused.push(`${line}: ${error.code} ${error.message}`);
      sendJson(response, error.status, { code: error.code, message: error.message });
    }
    discord.changed();
  };
}
