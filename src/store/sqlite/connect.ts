import { mkdirSync } from 'node:fs';
import { dirname } from 'node:path';
import Sqlite from 'better-sqlite3';
import { Fatal } from '../../core/fatal.ts';
import { errorCode } from '../errors.ts';
import { readMigrations } from '../migrations.ts';
import { migrate } from './migrate.ts';
import { whenUnlocked } from './unlocked.ts';

/**
 * A WAL file reopens with synchronous=NORMAL, which can lose a commit in a power cut. LIKE is to match PostgreSQL's.
 * What people have had deleted must not linger in free pages.
 */
export const PRAGMAS =
  'PRAGMA synchronous = FULL; PRAGMA foreign_keys = ON; PRAGMA case_sensitive_like = ON; PRAGMA secure_delete = ON';

/** An action touches a few pages and fills little of each, so small pages and rarer checkpoints halve its writing. */
const WRITE_TUNING = 'PRAGMA page_size = 2048; PRAGMA journal_mode = WAL; PRAGMA wal_autocheckpoint = 4000';

/** Long enough for another process that started at the same moment to finish migrating. */
const START_PATIENCE_MS = 30_000;

export async function connect(file: string): Promise<Sqlite.Database> {
  mkdirSync(dirname(file), { recursive: true });
  const connection = new Sqlite(file, { timeout: 0 });
  try {
    await whenUnlocked(performance.now() + START_PATIENCE_MS, () => {
      connection.exec(WRITE_TUNING);
      connection.exec(PRAGMAS);
      return migrate(connection, readMigrations('sqlite'));
    });
    return connection;
  } catch (error) {
    connection.close();
    throw error;
  }
}

/** Opens the file for this process alone, for work that a running bot would spoil. */
export function connectAlone(file: string): Sqlite.Database {
  const connection = new Sqlite(file, { timeout: 0, fileMustExist: true });
  try {
    connection.exec('PRAGMA locking_mode = EXCLUSIVE; BEGIN EXCLUSIVE; COMMIT');
    return connection;
  } catch (error) {
    connection.close();
    throw errorCode(error).startsWith('SQLITE_BUSY') ? new Fatal(`${file} is in use, so stop the bot first.`) : error;
  }
}
