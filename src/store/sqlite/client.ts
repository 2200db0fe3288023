import { PrismaBetterSqlite3 } from '@prisma/adapter-better-sqlite3';
import { PrismaClient } from '../generated/sqlite/client.ts';
import { PRAGMAS } from './connect.ts';

class DurableAdapter extends PrismaBetterSqlite3 {
  override async connect(): ReturnType<PrismaBetterSqlite3['connect']> {
    const connection = await super.connect();
    await connection.executeScript(PRAGMAS);
    return connection;
  }
}

export function createClient(file: string): PrismaClient {
  const adapter = new DurableAdapter({ url: file, timeout: 0 }, { timestampFormat: 'unixepoch-ms' });
  return new PrismaClient({ adapter, errorFormat: 'minimal' });
}
