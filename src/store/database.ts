import type { Prisma } from './generated/sqlite/client.ts';

export type Value = string | number | boolean | Date | null;

/** SQL that both databases accept, with a `?` for each value. Each distinct text is prepared once and kept. */
export interface Statement {
  sql: string;
  values: Value[];
}

export type Models = Prisma.TransactionClient;

/** How long a query may wait for a lock or a server: with 2 seconds in a campaign's queue, still inside Discord's 3. */
export const PATIENCE_MS = 900;

export const TRANSACTION_LIMITS = { maxWait: 10_000, timeout: 60_000 };

export function deadlineFromNow(): number {
  return performance.now() + PATIENCE_MS;
}

/** Either database. Each method throws `StoreUnavailable` when the database is locked, full or out of reach. */
export interface Database {
  /**
   * Runs Prisma queries as one transaction, which is the usual way to use the database. `work` may be run again, and
   * must await nothing but its own queries. Prisma's client is loaded on first use.
   */
  prisma<Result>(work: (models: Models) => Promise<Result>): Promise<Result>;
  /** Runs one statement without Prisma's client, for what happens at start or on every command. */
  query<Row>(statement: Statement): Promise<Row[]>;
  /** Saves all of the statements durably, or none. Resolves to false if one broke a unique or foreign key. */
  write(statements: Statement[], deadline: number): Promise<boolean>;
  epoch(): number;
  close(): Promise<void>;
}
