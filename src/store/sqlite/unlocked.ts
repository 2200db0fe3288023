import { setTimeout as sleep } from 'node:timers/promises';
import { errorCode } from '../errors.ts';
import { StoreUnavailable } from '../store.ts';

const LONGEST_PAUSE_MS = 16;
const UNAVAILABLE = /^SQLITE_(BUSY|LOCKED|FULL|IOERR|READONLY|CANTOPEN|NOMEM|PROTOCOL|CORRUPT|NOTADB)/;

/** Tries again while another connection holds the lock. SQLite's own wait would block the event loop. */
export async function whenUnlocked<Result>(deadline: number, attempt: () => Result | Promise<Result>): Promise<Result> {
  for (let pause = 1; ; pause = Math.min(pause * 2, LONGEST_PAUSE_MS)) {
    try {
      return await attempt();
    } catch (error) {
      const code = errorCode(error);
      if (!UNAVAILABLE.test(code)) throw error;
      if (!code.startsWith('SQLITE_BUSY') || performance.now() + pause > deadline) {
        // After a failed sync, the commit may or may not be on the disk.
        throw new StoreUnavailable(error, code === 'SQLITE_IOERR_FSYNC');
      }
    }
    await sleep(pause);
  }
}
