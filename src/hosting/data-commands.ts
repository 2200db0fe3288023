import { existsSync } from 'node:fs';
import { Fatal } from '../core/fatal.ts';
import { count } from '../core/words.ts';
import { orFatal, readAddress } from '../store/address.ts';
import { backupPath, dailyBackupPath, rotateBackups, timeLabel } from '../store/sqlite/backups.ts';
import { type Contents, copyDatabase } from '../store/sqlite/copy.ts';
import { restore as restoreFile } from '../store/sqlite/restore.ts';
import { printProgress } from './progress.ts';

type Flags = Record<string, unknown>;

export async function backup(databaseUrl: string, [operand, extra]: string[], { daily }: Flags = {}): Promise<void> {
  if (extra) throw new Fatal('Usage: bosun backup [FILE]');
  const file = existing(sqliteFile(databaseUrl, 'back PostgreSQL up with pg_dump'));
  const now = new Date();
  const target = operand ?? (daily ? dailyBackupPath(file, now) : backupPath(file, timeLabel(now)));
  if (existsSync(target)) throw new Fatal(`${target} already exists, so name another file.`);
  const contents = await orFatal(`back up ${file}`, () => copyDatabase(file, target, printProgress()));
  if (daily) rotateBackups(file);
  console.log(`Backed up and verified ${describe(contents)} in ${target}.`);
}

export async function restore(databaseUrl: string, [operand, extra]: string[], { replace }: Flags = {}): Promise<void> {
  if (!operand || extra) throw new Fatal('Usage: bosun restore FILE [--replace]');
  const file = sqliteFile(databaseUrl, 'restore PostgreSQL with pg_restore');
  const restored = await orFatal(`restore ${operand}`, () =>
    restoreFile(operand, file, replace === true, printProgress()),
  );
  console.log(`Restored and verified ${describe(restored)} in ${file}.`);
  if (restored.setAside) console.log(`The database that it replaced is kept as ${restored.setAside}.`);
}

export async function copyTo(databaseUrl: string, [operand, extra]: string[]): Promise<void> {
  const target = operand && !extra ? readAddress(operand) : undefined;
  if (target?.provider !== 'postgresql')
    throw new Fatal('Usage: bosun copy-to postgresql://user:password@host/database');
  const file = existing(sqliteFile(databaseUrl, 'set it to the SQLite file to copy from'));
  const { transfer } = await import('../store/transfer.ts');
  const contents = await orFatal(`copy to ${target.label}`, () => transfer(file, target.url, printProgress()));
  console.log(`Copied and verified ${describe(contents)}. Set DATABASE_URL to the new URL and start the bot.`);
}

function sqliteFile(databaseUrl: string, advice: string): string {
  const address = readAddress(databaseUrl);
  if (address.provider !== 'sqlite') throw new Fatal(`DATABASE_URL does not name a SQLite file, so ${advice}.`);
  return address.file;
}

function existing(file: string): string {
  if (!existsSync(file)) throw new Fatal(`There is no database at ${file}, so check DATABASE_URL and the folder.`);
  return file;
}

function describe({ campaigns, sheets, actions }: Contents): string {
  return `${count(campaigns, 'campaign')}, ${count(sheets, 'sheet')} and ${count(actions, 'action')}`;
}
