import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { onTestFinished } from 'vitest';

/** A folder that is removed when the test finishes. */
export function freshFolder(): string {
  const folder = mkdtempSync(join(tmpdir(), 'bosun-'));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

/** The URL of an empty database that is removed when the test finishes. */
export async function freshDatabase(): Promise<string> {
  return `file:${join(freshFolder(), 'bosun.db')}`;
}
