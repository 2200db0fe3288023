import type { IncomingMessage, ServerResponse } from 'node:http';
import { ApiError, BotMistake } from './errors.ts';
import type { Upload } from './messages.ts';

const REQUEST_LIMIT = 25 * 1024 * 1024;

interface Body {
  body: unknown;
  files: Upload[];
}

/** Reads JSON, or the multipart form in which Discord takes JSON together with files. */
export async function readBody(request: IncomingMessage): Promise<Body> {
  const bytes = await readBytes(request);
  return decode(bytes, request.headers['content-type'] ?? '').catch(() => {
    throw new BotMistake(400, 50109, 'The request body contains invalid JSON.');
  });
}

async function decode(bytes: Buffer<ArrayBuffer>, type: string): Promise<Body> {
  if (!type.startsWith('multipart/')) return { body: bytes.length ? JSON.parse(bytes.toString()) : {}, files: [] };
  const form = await new Response(bytes, { headers: { 'content-type': type } }).formData();
  const files: Upload[] = [];
  for (const part of form.values()) {
    if (typeof part !== 'string') files.push({ name: part.name, bytes: Buffer.from(await part.arrayBuffer()) });
  }
  return { body: JSON.parse(String(form.get('payload_json') ?? '{}')), files };
}

export function sendJson(response: ServerResponse, status: number, value: unknown): void {
  if (value === undefined) response.writeHead(status).end();
  else response.writeHead(status, { 'content-type': 'application/json' }).end(JSON.stringify(value));
}

function readBytes(request: IncomingMessage): Promise<Buffer<ArrayBuffer>> {
  return new Promise((resolve, reject) => {
    const chunks: Buffer[] = [];
    let size = 0;
    request.on('data', (chunk: Buffer) => {
      size += chunk.length;
      if (size <= REQUEST_LIMIT) chunks.push(chunk);
    });
    request.on('error', reject);
    request.on('end', () => {
      if (size > REQUEST_LIMIT) reject(new ApiError(413, 40005, 'Request entity too large'));
      else resolve(Buffer.concat(chunks));
    });
  });
}
