import { execSync } from 'node:child_process';
import { mkdirSync, readdirSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { fileURLToPath } from 'node:url';

export const ROOT = fileURLToPath(new URL('..', import.meta.url));

const DIST = join(ROOT, 'dist');
const STAMP = join(DIST, '.built');
const LOCK = join(DIST, '.building');
const ABANDONED_AFTER_MS = 120_000;

const modified = (path: string): number => statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? 0;

function changedSince(folder: string, time: number): boolean {
  const files = readdirSync(join(ROOT, folder), { recursive: true, encoding: 'utf8' });
  return files.some((file) => modified(join(ROOT, folder, file)) > time);
}

/** Builds what is out of date. Shards that start together, and test files, take turns. */
export async function ensureBuilt(): Promise<void> {
  mkdirSync(DIST, { recursive: true });
  // A recursive mkdir returns a path only to the caller that made the folder.
  while (!mkdirSync(LOCK, { recursive: true })) {
    const since = modified(LOCK);
    if (since && Date.now() - since > ABANDONED_AFTER_MS) rmSync(LOCK, { recursive: true, force: true });
    await sleep(50);
  }
  // npm pack prints the file's name on standard output, so the tools' own output goes to standard error.
  const run = (command: string): unknown => execSync(command, { cwd: ROOT, stdio: ['ignore', 2, 2] });
  try {
    if (modified(join(ROOT, 'prisma/schema.prisma')) > modified(join(ROOT, 'src/store/generated/sqlite/client.ts'))) {
      run('npm run --silent generate');
    }
    if (changedSince('src', modified(STAMP))) {
      run('npm run --silent bundle');
      writeFileSync(STAMP, '');
    }
  } finally {
    rmSync(LOCK, { recursive: true, force: true });
  }
}

if (process.argv[1] === fileURLToPath(import.meta.url)) await ensureBuilt();
