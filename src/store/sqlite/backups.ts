import { existsSync, readdirSync, rmSync, statSync } from 'node:fs';
import { basename, dirname, join, parse } from 'node:path';

const DAILY_COPIES = 7;

/** `data/bosun.db` with the label `x` gives `data/backups/bosun-x.db`. */
export function backupPath(file: string, label: string): string {
  return join(dirname(file), 'backups', `${parse(file).name}-${label}.db`);
}

/** One a day, by the date in UTC. */
export function dailyBackupPath(file: string, now: Date): string {
  return backupPath(file, `daily-${now.toISOString().slice(0, 10)}`);
}

export function timeLabel(now: Date): string {
  return now.toISOString().slice(0, 19).replaceAll(':', '');
}

/** Keeps the newest daily copies, and other automatic ones for as long. Backups made by hand are left alone. */
export function rotateBackups(file: string): void {
  const daily = backupsLabelled(file, /^daily-[\d-]+\.db$/).sort();
  const oldestKept = daily.at(-DAILY_COPIES);
  if (!oldestKept) return;
  const cutoff = statSync(oldestKept).mtimeMs;
  const others = backupsLabelled(file, /^before-\d+_\w+\.db$|\.partial(-journal|-wal|-shm)?$/);
  const expired = [...daily.slice(0, -DAILY_COPIES), ...others.filter((path) => statSync(path).mtimeMs < cutoff)];
  for (const path of expired) rmSync(path, { force: true });
}

function backupsLabelled(file: string, label: RegExp): string[] {
  const unlabelled = backupPath(file, '');
  const folder = dirname(unlabelled);
  const prefix = basename(unlabelled, '.db');
  return (existsSync(folder) ? readdirSync(folder) : [])
    .filter((name) => name.startsWith(prefix) && label.test(name.slice(prefix.length)))
    .map((name) => join(folder, name));
}
