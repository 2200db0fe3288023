import { LRUCache } from 'lru-cache';
import type { Picture } from '../core/picture.ts';
import { altText } from './alt.ts';
import { paintApart } from './studio.ts';

const MOST_WAITING = 32;

const drawn = new LRUCache<string, Buffer>({
  maxSize: 2_000_000,
  sizeCalculation: (png, key) => png.length + key.length,
});
const waiting = new Map<string, Promise<Buffer>>();
let queue: Promise<unknown> = Promise.resolve();

async function takeTurn(key: string, picture: Picture): Promise<Buffer> {
  if (waiting.size >= MOST_WAITING) throw new Error(`${MOST_WAITING} pictures are already waiting to be drawn.`);
  const png = queue.then(() => paintApart(picture));
  queue = png.catch(() => undefined);
  waiting.set(key, png);
  try {
    drawn.set(key, await png);
    return png;
  } finally {
    waiting.delete(key);
  }
}

/** Draws one picture at a time, and each only once. Rejects if it fails or too many are waiting. */
export async function draw(picture: Picture): Promise<{ png: Buffer; alt: string }> {
  const key = JSON.stringify(picture);
  return { png: drawn.get(key) ?? (await (waiting.get(key) ?? takeTurn(key, picture))), alt: altText(picture) };
}
