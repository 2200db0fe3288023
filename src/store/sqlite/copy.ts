import { mkdirSync, renameSync, rmSync } from 'node:fs';
import { dirname } from 'node:path';
import Sqlite from 'better-sqlite3';
import type { Progress } from '../database.ts';

export interface Contents {
  campaigns: number;
  sheets: number;
  actions: number;
}

const PAGES_AT_A_TIME = 1000;
const COUNT = `SELECT (SELECT count(*) FROM Campaign) AS campaigns, (SELECT count(*) FROM Sheet) AS sheets,
  (SELECT count(*) FROM "Action") AS actions`;

export function contentsOf(connection: Sqlite.Database): Contents {
  return connection.prepare(COUNT).get() as Contents;
}

/** Copies one moment of a database that may be in use. The copy takes its name only once it has been verified. */
export async function copyDatabase(from: string, to: string, progress: Progress = () => {}): Promise<Contents> {
  const source = new Sqlite(from, { fileMustExist: true });
  const partial = `${to}.${process.pid}.partial`;
  try {
    // An open read holds the snapshot still. Without it, each write by the bot would start the copy again.
    source.exec('BEGIN');
    const expected = contentsOf(source);
    mkdirSync(dirname(to), { recursive: true });
    await source.backup(partial, {
      progress({ totalPages, remainingPages }) {
        progress('Copying', 1 - remainingPages / totalPages);
        return PAGES_AT_A_TIME;
      },
    });
    source.exec('COMMIT');
    progress('Copying', 1);
    progress('Verifying', 0);
    verify(partial, expected);
    progress('Verifying', 1);
    renameSync(partial, to);
    return expected;
  } finally {
    source.close();
    rmSync(partial, { force: true });
  }
}

function verify(file: string, expected: Contents): void {
  const copy = new Sqlite(file, { fileMustExist: true });
  try {
    // A backup is one plain file, with no write-ahead log to keep beside it.
    copy.pragma('journal_mode = DELETE');
    const verdict = copy.pragma('integrity_check(1)', { simple: true });
    if (verdict !== 'ok') throw new Error(`the database is damaged (${String(verdict).split('\n').at(-1)})`);
    if (JSON.stringify(contentsOf(copy)) !== JSON.stringify(expected)) throw new Error('the copy lacks some rows');
  } finally {
    copy.close();
  }
}
