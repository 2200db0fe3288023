import { randomUUID } from 'node:crypto';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import Sqlite from 'better-sqlite3';
import pg from 'pg';
import { onTestFinished } from 'vitest';

/** If it is set, tests make their databases on this server and not in SQLite. */
export const postgresServer = process.env.TEST_DATABASE_URL;

/** A folder that is removed when the test finishes. */
export function freshFolder(): string {
  const folder = mkdtempSync(join(tmpdir(), 'bosun-'));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

/** The URL of an empty database that is removed when the test finishes. */
export async function freshDatabase(): Promise<string> {
  if (!postgresServer) return `file:${join(freshFolder(), 'bosun.db')}`;
  const name = `bosun_${randomUUID().replaceAll('-', '')}`;
  await runSql(postgresServer, `CREATE DATABASE ${name}`);
  onTestFinished(() => runSql(postgresServer, `DROP DATABASE ${name} WITH (FORCE)`));
  return new URL(`/${name}`, postgresServer).href;
}

/** A connection such as an operator's own tools would make. */
export async function outsider(url: string) {
  if (url.startsWith('file:')) {
    const connection = new Sqlite(url.slice('file:'.length));
    return { run: async (sql: string) => void connection.exec(sql), close: async () => void connection.close() };
  }
  const client = new pg.Client(url);
  await client.connect();
  return { run: async (sql: string) => void (await client.query(sql)), close: () => client.end() };
}

export async function runSql(url: string, sql: string) {
  const connection = await outsider(url);
  await connection.run(sql).finally(connection.close);
}

/** Keeps every writer out until the returned function is called. */
export async function lockDatabase(url: string) {
  const connection = await outsider(url);
  await connection.run(url.startsWith('file:') ? 'BEGIN IMMEDIATE' : 'BEGIN; LOCK "Action", "Campaign" IN SHARE MODE');
  return connection.close;
}
