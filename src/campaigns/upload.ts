import { buffer } from 'node:stream/consumers';
import { pipeline } from 'node:stream/promises';
import { promisify } from 'node:util';
import { createGzip, gunzip } from 'node:zlib';
import { refuse } from '../core/refusal.ts';
import type { Card } from '../core/view.ts';
import type { Request } from './request.ts';

export interface Upload {
  file: NonNullable<Card['file']>;
  /** Its size before any gzip. */
  plainSize: number;
}

export const megabytes = (bytes: number): string => `${Number((bytes / 2 ** 20).toFixed(1))} MB`;

export function requireUploads(request: Request): void {
  if (request.lacks(['Attach Files']).length === 0) return;
  refuse('Bosun needs the Attach Files permission in this channel to send you that. Ask a server manager for it.');
}

/** Discord keeps only these characters of a file's name. */
export function fileStem(name: string): string {
  return (
    name
      .normalize('NFD')
      .replace(/\p{M}/gu, '')
      .toLowerCase()
      .match(/[a-z\d]+/g)
      ?.join('-') ?? 'campaign'
  );
}

/** Text as one file, gzipped if it is over the limit. It is gathered gzipped, so the whole never sits in memory. */
export async function pack(name: string, text: AsyncIterable<string>, limit: number): Promise<Upload> {
  let plainSize = 0;
  async function* counted(): AsyncGenerator<Buffer> {
    for await (const piece of text) {
      const bytes = Buffer.from(piece);
      plainSize += bytes.length;
      yield bytes;
    }
  }
  const zipped = await pipeline(counted, createGzip(), buffer);
  const file =
    plainSize <= limit ? { name, bytes: await promisify(gunzip)(zipped) } : { name: `${name}.gz`, bytes: zipped };
  return { file, plainSize };
}
