import { execFile } from 'node:child_process';
import { existsSync, mkdirSync, readdirSync, rmSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { fileURLToPath } from 'node:url';
import { promisify } from 'node:util';

export const ROOT = fileURLToPath(new URL('../..', import.meta.url));
export const MAIN = join(ROOT, 'dist/main.js');

const PAGE = join(ROOT, 'dist/practice/page/main.js');
const LOCK = join(ROOT, 'dist/.building');
const ABANDONED_AFTER_MS = 45_000;

const modified = (path: string): number => statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? 0;

/** Compiles `dist` if any source is newer. Test files run side by side, so they take turns. */
export async function ensureBuilt(): Promise<void> {
  mkdirSync(join(ROOT, 'dist'), { recursive: true });
  // A recursive mkdir returns a path only to the caller that made the folder.
  while (!mkdirSync(LOCK, { recursive: true })) {
    const since = modified(LOCK);
    if (since && Date.now() - since > ABANDONED_AFTER_MS) rmSync(LOCK, { recursive: true, force: true });
    await sleep(50);
  }
  try {
    const built = existsSync(PAGE) ? modified(MAIN) : 0;
    const sources = readdirSync(join(ROOT, 'src'), { recursive: true, encoding: 'utf8' });
    if (sources.some((source) => modified(join(ROOT, 'src', source)) > built)) {
      await promisify(execFile)('npx', ['tsc', '--noCheck'], { cwd: ROOT });
      await promisify(execFile)('npm', ['run', 'build:page'], { cwd: ROOT });
    }
  } catch (error) {
    // A half-built folder must not pass for a fresh one.
    rmSync(MAIN, { force: true });
    throw error;
  } finally {
    rmSync(LOCK, { recursive: true, force: true });
  }
}
