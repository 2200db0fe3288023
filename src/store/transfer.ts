import { createHash } from 'node:crypto';
import type Sqlite from 'better-sqlite3';
import type pg from 'pg';
import { Fatal } from '../core/fatal.ts';
import type { Progress, Value } from './database.ts';
import { inTransaction, migrate } from './postgres/connect.ts';
import { toParameter, types } from './postgres/queries.ts';
import { connect, connectAlone } from './sqlite/connect.ts';
import { type Contents, contentsOf } from './sqlite/copy.ts';
import { type RawRow, rowDecoder } from './sqlite/rows.ts';

const ROWS_AT_A_TIME = 500;

/** Campaign goes first, because the other tables point at it. */
const TABLES = `SELECT name FROM sqlite_master
  WHERE type = 'table' AND name NOT GLOB '_prisma_*' AND name NOT GLOB 'sqlite_*' ORDER BY name <> 'Campaign', name`;

/** Copies every table into an empty PostgreSQL database, reads it all back, and commits only if the two agree. */
export async function transfer(file: string, url: string, progress: Progress): Promise<Contents> {
  connectAlone(file).close();
  (await connect(file)).close();
  const source = connectAlone(file);
  try {
    await inTransaction(url, async (target) => {
      await migrate(target);
      await target.query('LOCK TABLE "Campaign"');
      const { rowCount } = await target.query('SELECT 1 FROM "Campaign" LIMIT 1');
      if (rowCount) throw new Fatal('That PostgreSQL database already holds campaigns, so copy to an empty one.');

      for (const table of source.prepare<[], string>(TABLES).pluck().all()) {
        const total = source.prepare<[], number>(`SELECT count(*) FROM "${table}"`).pluck().get() ?? 0;
        const counter = (step: string) => (done: number) => progress(`${step} ${table}`, total ? done / total : 1);
        const sent = await copyTable(source, target, table, counter('Copying'));
        const found = await readBack(target, table, counter('Verifying'));
        if (sent !== found) throw new Error(`the copy of ${table} differs from the original, so nothing was kept`);
      }
    });
    return contentsOf(source);
  } finally {
    source.close();
  }
}

type Counter = (rowsDone: number) => void;

async function copyTable(
  source: Sqlite.Database,
  target: pg.ClientBase,
  table: string,
  count: Counter,
): Promise<bigint> {
  const select = source.prepare<unknown[], RawRow>(`SELECT * FROM "${table}"`);
  const decode = rowDecoder(select);
  const insert = `INSERT INTO "${table}" SELECT * FROM json_populate_recordset(NULL::"${table}", $1)`;
  let sum = 0n;
  let done = 0;
  for (const piece of inPieces(select.iterate())) {
    const rows = piece.map((row) => toJson(decode(row)));
    await target.query(insert, [`[${rows.join(',')}]`]);
    sum += checksum(rows);
    done += rows.length;
    count(done);
  }
  return sum;
}

async function readBack(target: pg.ClientBase, table: string, count: Counter): Promise<bigint> {
  await target.query(`DECLARE copied CURSOR FOR SELECT * FROM "${table}"`);
  let sum = 0n;
  for (let done = 0; ; ) {
    const { rows } = await target.query<RawRow>({ text: `FETCH ${ROWS_AT_A_TIME} FROM copied`, types });
    if (rows.length === 0) break;
    sum += checksum(rows.map(toJson));
    done += rows.length;
    count(done);
  }
  await target.query('CLOSE copied');
  return sum;
}

function* inPieces(rows: Iterable<RawRow>): Generator<RawRow[]> {
  let piece: RawRow[] = [];
  for (const row of rows) {
    if (piece.push(row) < ROWS_AT_A_TIME) continue;
    yield piece;
    piece = [];
  }
  if (piece.length > 0) yield piece;
}

/** The same text whichever database the row came from. */
function toJson(row: RawRow): string {
  const columns = Object.keys(row).sort();
  return JSON.stringify(Object.fromEntries(columns.map((name) => [name, toParameter(row[name] as Value)])));
}

/** A sum of hashes, so that the order of the rows does not matter. */
function checksum(rows: string[]): bigint {
  return rows.reduce((sum, row) => sum + createHash('sha256').update(row).digest().readBigUInt64BE(), 0n);
}
