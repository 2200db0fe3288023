import type Sqlite from 'better-sqlite3';
import {
  APPLIED_MIGRATIONS,
  type AppliedMigration,
  historyEntry,
  historyTable,
  pendingMigrations,
} from '../migrations.ts';

export function appliedMigrations(connection: Sqlite.Database): AppliedMigration[] {
  const hasHistory = connection.prepare("SELECT 1 FROM sqlite_master WHERE name = '_prisma_migrations'").get();
  return hasHistory ? connection.prepare<[], AppliedMigration>(APPLIED_MIGRATIONS).all() : [];
}

export function migrate(connection: Sqlite.Database): void {
  if (pendingMigrations('sqlite', appliedMigrations(connection)).length === 0) return;
  // Prisma rebuilds a table to alter it, which would cascade to its children. Inside a transaction this pragma is void.
  connection.pragma('foreign_keys = OFF');
  connection.transaction(applyPending).immediate(connection);
  connection.pragma('foreign_keys = ON');
}

function applyPending(connection: Sqlite.Database): void {
  connection.exec(historyTable('sqlite'));
  // Read again under the lock, since another process may have just migrated.
  for (const migration of pendingMigrations('sqlite', appliedMigrations(connection))) {
    connection.exec(migration.sql);
    const { sql, values } = historyEntry(migration);
    connection.prepare(sql).run(values);
  }
  if (connection.prepare('PRAGMA foreign_key_check').get()) throw new Error('a migration broke a foreign key');
}
