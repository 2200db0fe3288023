import type { Picture } from '../core/picture.ts';
import { paint } from './paint.ts';

export type Painting = { png: Buffer } | { error: unknown };

function attempt(picture: Picture): Painting {
  try {
    return { png: paint(picture) };
  } catch (error) {
    return { error };
  }
}

// This file is the painter's process, which studio.ts starts. A canvas's pixels are outside the heap, so nothing
// would prompt their collection. The callback also hears of a bot that has ended, which needs no answer.
process.on('message', (picture: Picture) => process.send?.(attempt(picture), () => globalThis.gc?.()));
