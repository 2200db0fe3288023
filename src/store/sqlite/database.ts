import type Sqlite from 'better-sqlite3';
import {
  type Database,
  deadlineFromNow,
  type Models,
  type Statement,
  TRANSACTION_LIMITS,
  type Value,
} from '../database.ts';
import { brokeKey } from '../errors.ts';
import type { PrismaClient } from '../generated/sqlite/client.ts';
import { connect } from './connect.ts';
import { type RawRow, rowDecoder } from './rows.ts';
import { whenUnlocked } from './unlocked.ts';

interface Prepared {
  statement: Sqlite.Statement<unknown[], RawRow>;
  decode(row: RawRow): RawRow;
}

export async function openSqlite(file: string): Promise<Database> {
  return new SqliteDatabase(await connect(file));
}

/**
 * Statements run synchronously on one connection, and Prisma's transactions one at a time on another, so no query can
 * stray into a transaction that is not its own and be rolled back with it.
 */
class SqliteDatabase implements Database {
  private readonly prepared = new Map<string, Prepared>();
  private readonly dataVersion: Sqlite.Statement<[], number>;
  private readonly runAll: Sqlite.Transaction<(statements: Statement[]) => void>;
  private client?: Promise<PrismaClient>;
  private lastTransaction: Promise<unknown> = Promise.resolve();

  constructor(private readonly connection: Sqlite.Database) {
    this.dataVersion = connection.prepare<[], number>('PRAGMA data_version').pluck();
    this.runAll = connection.transaction((statements: Statement[]) => {
      for (const { sql, values } of statements) this.prepare(sql).statement.run(values.map(toColumn));
    });
  }

  async prisma<Result>(work: (models: Models) => Promise<Result>): Promise<Result> {
    this.client ??= import('./client.ts').then(({ createClient }) => createClient(this.connection.name));
    const client = await this.client;
    return whenUnlocked(deadlineFromNow(), () => {
      const result = this.lastTransaction.then(() => client.$transaction(work, TRANSACTION_LIMITS));
      this.lastTransaction = result.catch(() => {});
      return result;
    });
  }

  query<Row>({ sql, values }: Statement): Promise<Row[]> {
    return whenUnlocked(deadlineFromNow(), () => {
      const { statement, decode } = this.prepare(sql);
      return statement.all(values.map(toColumn)).map(decode) as Row[];
    });
  }

  write(statements: Statement[], deadline: number): Promise<boolean> {
    return whenUnlocked(deadline, () => {
      try {
        this.runAll.immediate(statements);
        return true;
      } catch (error) {
        if (brokeKey(error)) return false;
        throw error;
      }
    });
  }

  epoch(): number {
    try {
      return this.dataVersion.get() ?? Number.NaN;
    } catch {
      // Equal to no epoch, so the caller reads afresh and meets the fault there.
      return Number.NaN;
    }
  }

  async close(): Promise<void> {
    const client = await this.client;
    await this.lastTransaction;
    await client?.$disconnect();
    this.connection.close();
  }

  private prepare(sql: string): Prepared {
    let prepared = this.prepared.get(sql);
    if (!prepared) {
      const statement = this.connection.prepare<unknown[], RawRow>(sql);
      prepared = { statement, decode: rowDecoder(statement) };
      this.prepared.set(sql, prepared);
    }
    return prepared;
  }
}

function toColumn(value: Value): string | number | null {
  return typeof value === 'boolean' || value instanceof Date ? Number(value) : value;
}
