import type Sqlite from 'better-sqlite3';
import {
  APPLIED_MIGRATIONS,
  type AppliedMigration,
  historyEntry,
  historyTable,
  type Migration,
  pendingMigrations,
} from '../migrations.ts';
import { backupPath } from './backups.ts';
import { copyDatabase } from './copy.ts';

export function appliedMigrations(connection: Sqlite.Database): AppliedMigration[] {
  const hasHistory = connection.prepare("SELECT 1 FROM sqlite_master WHERE name = '_prisma_migrations'").get();
  return hasHistory ? connection.prepare<[], AppliedMigration>(APPLIED_MIGRATIONS).all() : [];
}

export async function migrate(connection: Sqlite.Database, known: Migration[]): Promise<void> {
  if (pendingMigrations(known, appliedMigrations(connection)).length === 0) return;
  // Prisma rebuilds a table to alter it, which would cascade to its children. Inside a transaction this pragma is void.
  connection.pragma('foreign_keys = OFF');
  try {
    connection.exec('BEGIN IMMEDIATE');
    await applyPending(connection, known);
    connection.exec('COMMIT');
  } finally {
    if (connection.inTransaction) connection.exec('ROLLBACK');
    connection.pragma('foreign_keys = ON');
  }
}

async function applyPending(connection: Sqlite.Database, known: Migration[]): Promise<void> {
  // Read again under the lock, since another process may have just migrated.
  const applied = appliedMigrations(connection);
  const pending = pendingMigrations(known, applied);
  if (!pending[0]) return;
  if (applied.length > 0) await copyDatabase(connection.name, backupPath(connection.name, `before-${pending[0].name}`));

  connection.exec(historyTable('sqlite'));
  for (const migration of pending) {
    connection.exec(migration.sql);
    const { sql, values } = historyEntry(migration);
    connection.prepare(sql).run(values);
  }
  if (connection.prepare('PRAGMA foreign_key_check').get()) throw new Error('a migration broke a foreign key');
}
