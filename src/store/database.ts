import type { Prisma } from './generated/sqlite/client.ts';

export type Value = string | number | boolean | Date | null;

/** SQL that both databases accept, with a `?` for each value. Each distinct text is prepared once and kept. */
export interface Statement {
  sql: string;
  values: Value[];
}

/** Hears what share of a step is done, from 0 to 1. */
export type Progress = (step: string, share: number) => void;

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
   * Runs Prisma queries as one transaction. `work` may be run again, and must await nothing but its own queries.
   * Prisma's client is loaded on first use, which takes about 200 ms and 60 MB.
   */
  prisma<Result>(work: (models: Models) => Promise<Result>): Promise<Result>;
  /** Runs one SELECT, or a change with RETURNING, without Prisma's client: for start-up, timers and ordinary play. */
  query<Row>(statement: Statement): Promise<Row[]>;
  /** Saves all of the statements durably, or none. Resolves to false if one broke a unique or foreign key. */
  write(statements: Statement[], deadline: number): Promise<boolean>;
  epoch(): number;
  close(): Promise<void>;
}
