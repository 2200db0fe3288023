import type pg from 'pg';
import {
  type Database,
  deadlineFromNow,
  type Models,
  PATIENCE_MS,
  type Statement,
  TRANSACTION_LIMITS,
} from '../database.ts';
import { brokeKey, errorCode } from '../errors.ts';
import type { PrismaClient } from '../generated/sqlite/client.ts';
import { StoreUnavailable } from '../store.ts';
import { createPool, inTransaction, migrate } from './connect.ts';
import { toQuery } from './queries.ts';

/** Codes for a lost connection, a refused login, a lock, a lack of room or a shutdown: PostgreSQL's, Node's, Prisma's. */
const OUTAGE_CODE = /^(08|25006|25P03|28|3D|40|53|55P03|57|58|E[A-Z_]+$|P10|P2024|P2028|P2034|P2037)/;
/** pg gives its own errors no code. */
const OUTAGE_MESSAGE = /^(Connection terminated|Client has encountered a connection error|timeout exceeded|Query read)/;

/** The server gives up as well, so that an abandoned transaction does not sit on its locks. */
const SERVER_LIMITS = { lock_timeout: PATIENCE_MS, idle_in_transaction_session_timeout: 10_000 };

export async function openPostgres(url: string): Promise<Database> {
  await inTransaction(url, migrate);
  return new PostgresDatabase(url);
}

class PostgresDatabase implements Database {
  private readonly pool: pg.Pool;
  private readonly prismaPool: pg.Pool;
  private client?: Promise<PrismaClient>;
  private calls = 0;

  constructor(url: string) {
    this.pool = createPool(url, { ...SERVER_LIMITS, max: 8, min: 2, pipeline: true });
    this.prismaPool = createPool(url, { ...SERVER_LIMITS, max: 2, query_timeout: TRANSACTION_LIMITS.timeout });
  }

  async prisma<Result>(work: (models: Models) => Promise<Result>): Promise<Result> {
    this.client ??= import('./client.ts').then(({ createClient }) => createClient(this.prismaPool));
    const client = await this.client;
    return client.$transaction(work, TRANSACTION_LIMITS).catch(throwAsStoreError);
  }

  async query<Row>(statement: Statement): Promise<Row[]> {
    const { rows } = await this.borrow(deadlineFromNow(), (connection) => connection.query(toQuery(statement)));
    return rows;
  }

  async write(statements: Statement[], deadline: number): Promise<boolean> {
    let committing = false;
    try {
      return await this.borrow(deadline, async (connection) => {
        try {
          // These go out together. COMMIT waits for their answers, so that a failure so far has surely saved nothing.
          await Promise.all([connection.query('BEGIN'), ...statements.map((each) => connection.query(toQuery(each)))]);
        } catch (error) {
          if (!brokeKey(error)) throw error;
          await connection.query('ROLLBACK');
          return false;
        }
        committing = true;
        await connection.query('COMMIT');
        return true;
      });
    } catch (error) {
      throw committing ? new StoreUnavailable(error instanceof StoreUnavailable ? error.cause : error, true) : error;
    }
  }

  /** Nothing cheaper than a query tells whether another process has written. */
  epoch(): number {
    return ++this.calls;
  }

  async close(): Promise<void> {
    await (await this.client)?.$disconnect();
    await Promise.all([this.pool.end(), this.prismaPool.end()]);
  }

  /** Lends a connection until the deadline. One that fails or overruns is cut, which rolls its transaction back. */
  private async borrow<Result>(
    deadline: number,
    work: (connection: pg.PoolClient) => Promise<Result>,
  ): Promise<Result> {
    let timer: NodeJS.Timeout | undefined;
    const expiry = new Promise<never>((_, reject) => {
      const expire = (): void => reject(new StoreUnavailable(new Error('PostgreSQL did not answer in time')));
      // The extra tick reads an answer that arrived while this process was busy.
      timer = setTimeout(() => setImmediate(expire), Math.max(0, deadline - performance.now()));
    });
    const connecting = this.pool.connect();
    let connection: pg.PoolClient | undefined;
    try {
      connection = await Promise.race([connecting, expiry]);
      const result = await Promise.race([work(connection), expiry]);
      connection.release();
      return result;
    } catch (error) {
      if (connection) {
        connection.connection.stream.destroy();
        connection.release(true);
      } else connecting.then((late) => late.release()).catch(() => {});
      return throwAsStoreError(error);
    } finally {
      clearTimeout(timer);
    }
  }
}

function throwAsStoreError(error: unknown): never {
  const isOutage = OUTAGE_CODE.test(errorCode(error)) || (error instanceof Error && OUTAGE_MESSAGE.test(error.message));
  throw isOutage ? new StoreUnavailable(error) : error;
}
