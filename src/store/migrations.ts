import { createHash, randomUUID } from 'node:crypto';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { Fatal } from '../core/fatal.ts';
import type { Statement } from './database.ts';

export type Provider = 'sqlite' | 'postgresql';

export interface Migration {
  name: string;
  sql: string;
  checksum: string;
}

export type AppliedMigration = Omit<Migration, 'sql'>;

export const APPLIED_MIGRATIONS =
  'SELECT migration_name AS name, checksum FROM _prisma_migrations WHERE rolled_back_at IS NULL';

export function migrationsFolder(provider: Provider): string {
  return fileURLToPath(new URL(`../../prisma/migrations/${provider}`, import.meta.url));
}

export function readMigrations(provider: Provider): Migration[] {
  const folder = migrationsFolder(provider);
  return readdirSync(folder, { withFileTypes: true })
    .filter((entry) => entry.isDirectory())
    .map((entry) => entry.name)
    .sort()
    .map((name) => {
      // A checkout with Windows line endings must give the same checksum.
      const sql = readFileSync(join(folder, name, 'migration.sql'), 'utf8').replaceAll('\r\n', '\n');
      return { name, sql, checksum: createHash('sha256').update(sql).digest('hex') };
    });
}

/** Refuses a database that holds a migration which this build does not know. */
export function pendingMigrations(known: Migration[], applied: AppliedMigration[]): Migration[] {
  for (const { name, checksum } of applied) {
    const migration = known.find((candidate) => candidate.name === name);
    if (!migration) {
      throw new Fatal(`The database is newer than this build of Bosun (it has migration ${name}), so upgrade Bosun.`);
    }
    if (migration.checksum !== checksum) {
      throw new Fatal(`The database was made with a different migration ${name}, so run the build that made it.`);
    }
  }
  return known.filter((migration) => !applied.some(({ name }) => name === migration.name));
}

/** Prisma Migrate's own table, so that Prisma's tools understand the database. */
export function historyTable(provider: Provider): string {
  const time = provider === 'sqlite' ? 'DATETIME' : 'TIMESTAMPTZ';
  return `CREATE TABLE IF NOT EXISTS _prisma_migrations (
    id VARCHAR(36) PRIMARY KEY NOT NULL,
    checksum VARCHAR(64) NOT NULL,
    finished_at ${time},
    migration_name VARCHAR(255) NOT NULL,
    logs TEXT,
    rolled_back_at ${time},
    started_at ${time} NOT NULL DEFAULT CURRENT_TIMESTAMP,
    applied_steps_count INTEGER NOT NULL DEFAULT 0
  )`;
}

export function historyEntry({ name, checksum }: Migration): Statement {
  return {
    sql: `INSERT INTO _prisma_migrations (id, checksum, migration_name, finished_at, applied_steps_count)
      VALUES (?, ?, ?, CURRENT_TIMESTAMP, 1)`,
    values: [randomUUID(), checksum, name],
  };
}
