import { execFile } from 'node:child_process';
import { existsSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import type { Logger } from 'pino';
import type { Clock } from '../clock.ts';
import { readAddress } from '../store/address.ts';
import { dailyBackupPath } from '../store/sqlite/backups.ts';

const FIRST_CHECK_MS = 60_000;
const CHECK_EVERY_MS = 60 * 60_000;

/**
 * Makes sure that a SQLite database has a backup for each day. `program` is this program's own entry point, run as
 * another process because verifying a large copy would hold up play. Returns the way to stop.
 */
export function scheduleBackups(databaseUrl: string, program: URL, clock: Clock, log: Logger): () => void {
  const address = readAddress(databaseUrl);
  if (address.provider !== 'sqlite') return () => {};
  const stopping = new AbortController();

  const backUp = (): Promise<void> =>
    new Promise((resolve) => {
      const began = performance.now();
      const args = [...process.execArgv, fileURLToPath(program), 'backup', '--daily'];
      const options = { env: { ...process.env, DATABASE_URL: databaseUrl }, signal: stopping.signal };
      execFile(process.execPath, args, options, (error, _, stderr) => {
        if (!error) log.info({ ms: Math.round(performance.now() - began) }, 'backed up the database');
        else if (!stopping.signal.aborted) log.error({ cause: stderr.trim() }, 'the daily backup failed');
        resolve();
      });
    });

  const check = async (): Promise<void> => {
    cancel = clock.after(CHECK_EVERY_MS, check);
    if (!existsSync(dailyBackupPath(address.file, new Date()))) await backUp();
  };

  let cancel = clock.after(FIRST_CHECK_MS, check);
  return () => {
    cancel();
    stopping.abort();
  };
}
