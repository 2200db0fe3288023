import { existsSync, renameSync, rmSync } from 'node:fs';
import Sqlite from 'better-sqlite3';
import { Fatal } from '../../core/fatal.ts';
import type { Progress } from '../database.ts';
import { pendingMigrations, readMigrations } from '../migrations.ts';
import { timeLabel } from './backups.ts';
import { connectAlone } from './connect.ts';
import { type Contents, contentsOf, copyDatabase } from './copy.ts';
import { appliedMigrations } from './migrate.ts';

export interface Restored extends Contents {
  /** Where the database that was replaced is now. */
  setAside?: string;
}

export async function restore(backup: string, file: string, replace: boolean, progress: Progress): Promise<Restored> {
  checkBackup(backup);
  checkReplaceable(file, replace);
  const incoming = `${file}.incoming`;
  try {
    const contents = await copyDatabase(backup, incoming, progress);
    // The bot may have been started during the copy.
    const setAside = checkReplaceable(file, replace) ? `${file}.replaced-${timeLabel(new Date())}` : undefined;
    // A write-ahead log that stayed behind would be replayed into the restored file.
    for (const suffix of ['', '-wal', '-shm'].filter((each) => existsSync(file + each))) {
      if (setAside) renameSync(file + suffix, setAside + suffix);
      else rmSync(file + suffix);
    }
    renameSync(incoming, file);
    return { ...contents, setAside };
  } finally {
    rmSync(incoming, { force: true });
  }
}

function checkBackup(backup: string): void {
  if (!existsSync(backup)) throw new Fatal(`There is no file ${backup}.`);
  const connection = new Sqlite(backup, { fileMustExist: true });
  try {
    const applied = appliedMigrations(connection);
    if (applied.length === 0) throw new Fatal(`${backup} is not a backup of Bosun's database.`);
    pendingMigrations(readMigrations('sqlite'), applied);
  } finally {
    connection.close();
  }
}

/** Returns whether there is anything to keep. */
function checkReplaceable(file: string, replace: boolean): boolean {
  const holdsData = existsSync(file) && mayHoldData(file);
  if (holdsData && !replace) throw new Fatal(`${file} holds data; add --replace to set it aside and restore over it.`);
  return holdsData;
}

/** A file too damaged to tell is taken to. */
function mayHoldData(file: string): boolean {
  let connection: Sqlite.Database | undefined;
  try {
    connection = connectAlone(file);
    return contentsOf(connection).campaigns > 0;
  } catch (error) {
    if (error instanceof Fatal) throw error;
    return true;
  } finally {
    connection?.close();
  }
}
