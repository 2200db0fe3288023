import { setImmediate as nextTick } from 'node:timers/promises';
import { createGunzip } from 'node:zlib';
import { refuse } from '../../core/refusal.ts';
import { megabytes } from '../upload.ts';
import { FILE_LIMITS, headSchema } from './format.ts';

/** Parsed in a few milliseconds, after which other tables play. */
const CHUNK = 16_384;
const GZIP_MAGIC = 0x1f8b;
const PATHS = ['format', 'version', ...Object.keys(headSchema.shape), 'sheets.*', 'log.*'].map((path) => `$.${path}`);

export const NOT_AN_EXPORT = 'That is not a Bosun campaign file. /campaign export makes one.';
const CUT_SHORT = 'That file is cut short: it ends in the middle. Download or export it again.';

/** A field of the file, or one item of its `sheets` or `log`. */
export interface Part {
  field: string;
  value: unknown;
}

async function* plainChunks(file: Buffer): AsyncGenerator<Buffer> {
  if (file.length < 2 || file.readUInt16BE() !== GZIP_MAGIC) {
    for (let start = 0; start < file.length; start += CHUNK) yield file.subarray(start, start + CHUNK);
    return;
  }
  try {
    yield* createGunzip({ chunkSize: CHUNK }).end(file);
  } catch (error) {
    const isShort = (error as NodeJS.ErrnoException).code === 'Z_BUF_ERROR';
    refuse(isShort ? CUT_SHORT : 'That gzip file is damaged. Download or export it again.');
  }
}

function nestsWithin(value: unknown, levels: number): boolean {
  if (typeof value !== 'object' || value === null) return true;
  return levels > 0 && Object.values(value).every((inner) => nestsWithin(inner, levels - 1));
}

/** The file's parts in the order that they stand, a few at a time. It is never in memory whole, unzipped or parsed. */
export async function* partsOf(file: Buffer): AsyncGenerator<Part[]> {
  const { JSONParser } = await import('@streamparser/json');
  const parser = new JSONParser({ paths: PATHS, keepStack: false });
  const parts: Part[] = [];
  let [size, sincePart, lastField] = [0, 0, ''];
  parser.onValue = ({ key, value, stack }) => {
    lastField = String(stack[1]?.key ?? key);
    parts.push({ field: lastField, value });
    sincePart = 0;
  };
  let line = 1;
  const parse = (step: () => void, fault: () => string): void => {
    try {
      step();
    } catch {
      refuse(lastField ? fault() : `${NOT_AN_EXPORT} It must be JSON, saved as UTF-8.`);
    }
  };

  for await (const chunk of plainChunks(file)) {
    size += chunk.length;
    sincePart += chunk.length;
    if (size > FILE_LIMITS.plain) refuse(`Unzipped, that file is over the limit of ${megabytes(FILE_LIMITS.plain)}.`);
    // Fed a line at a time, so that a slip in a file that was mended by hand can be pointed out.
    for (let start = 0; start < chunk.length; ) {
      const end = chunk.indexOf('\n', start) + 1;
      const piece = chunk.subarray(start, end || undefined);
      parse(
        () => parser.write(piece),
        () => `That file is not valid JSON in UTF-8 at line ${line}. Mend it there, or export it again.`,
      );
      start += piece.length;
      if (end) line++;
    }
    if (sincePart > FILE_LIMITS.entry) {
      refuse(
        lastField ? `One entry of that file is over the limit of ${megabytes(FILE_LIMITS.entry)}.` : NOT_AN_EXPORT,
      );
    }
    if (!parts.every(({ value }) => nestsWithin(value, FILE_LIMITS.nesting))) {
      refuse(`An entry of that file is nested more than ${FILE_LIMITS.nesting} deep, which is the limit.`);
    }
    yield parts.splice(0);
    await nextTick();
  }
  if (!parser.isEnded)
    parse(
      () => parser.end(),
      () => CUT_SHORT,
    );
}
