import pg from 'pg';
import {
  APPLIED_MIGRATIONS,
  type AppliedMigration,
  historyEntry,
  historyTable,
  pendingMigrations,
  readMigrations,
} from '../migrations.ts';
import { toQuery } from './queries.ts';

/** The lock that Prisma Migrate takes. */
const MIGRATION_LOCK = 72707369;
const CONNECT_TIMEOUT_MS = 10_000;

export function createPool(url: string, config: pg.PoolConfig = {}): pg.Pool {
  const pool = new pg.Pool({
    connectionString: url,
    fallback_application_name: 'bosun',
    connectionTimeoutMillis: CONNECT_TIMEOUT_MS,
    keepAlive: true,
    ...config,
  });
  // A lost connection fails its queries and leaves the pool. Unheard, its error event would also end the process.
  pool.on('error', () => {});
  pool.on('connect', (connection) => connection.on('error', () => {}));
  return pool;
}

/** Runs a long job as one transaction, on a connection of its own with no time limits. */
export async function inTransaction<Result>(
  url: string,
  work: (connection: pg.ClientBase) => Promise<Result>,
): Promise<Result> {
  const pool = createPool(url);
  const connection = await pool.connect();
  try {
    await connection.query('BEGIN');
    const result = await work(connection);
    await connection.query('COMMIT');
    return result;
  } finally {
    connection.release();
    await pool.end();
  }
}

/** Call inside a transaction. Of several processes that start together, one migrates while the others wait. */
export async function migrate(connection: pg.ClientBase): Promise<void> {
  await connection.query('SELECT pg_advisory_xact_lock($1)', [MIGRATION_LOCK]);
  await connection.query(historyTable('postgresql'));
  const applied = await connection.query<AppliedMigration>(APPLIED_MIGRATIONS);
  for (const migration of pendingMigrations(readMigrations('postgresql'), applied.rows)) {
    await connection.query(migration.sql);
    await connection.query(toQuery(historyEntry(migration)));
  }
}
