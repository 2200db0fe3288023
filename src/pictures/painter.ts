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

// This file is the painter's process, which studio.ts starts. A bot that has ended no longer wants the answer.
process.on('message', (picture: Picture) => process.send?.(attempt(picture), () => undefined));
