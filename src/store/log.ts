import { setImmediate as nextTick } from 'node:timers/promises';
import { ACTION_COLUMNS } from './commit-statements.ts';
import type { Database, Value } from './database.ts';
import type { LogQuery, StoredAction } from './store.ts';

/** No index serves a search, so it reads this many actions, in about 2 ms, and then lets other tables play. */
const SEARCH_STRIDE = 4000;

const LATEST = 'SELECT max(number) AS latest FROM "Action" WHERE "campaignId" = ?';

export async function findInteraction(
  database: Database,
  interactionId: string | null,
): Promise<Pick<StoredAction, 'at' | 'dice'> | undefined> {
  const sql = 'SELECT at, dice FROM "Action" WHERE "interactionId" = ?';
  const [action] = await database.query<StoredAction>({ sql, values: [interactionId] });
  return action;
}

export function readLog(database: Database, query: LogQuery): Promise<StoredAction[]> {
  const unindexed = query.userId ?? query.subject ?? query.containing ?? query.notable ?? query.changing;
  return unindexed === undefined ? read(database, query) : search(database, query);
}

async function search(database: Database, query: LogQuery): Promise<StoredAction[]> {
  const [row] = await database.query<{ latest: number | null }>({ sql: LATEST, values: [query.campaignId] });
  const newestFirst = query.order === 'newest';
  const found: StoredAction[] = [];
  let low = Math.max(query.after ?? 0, 0) + 1;
  let high = Math.min(row?.latest ?? 0, (query.before ?? Number.POSITIVE_INFINITY) - 1);
  while (low <= high) {
    const from = newestFirst ? Math.max(low, high - SEARCH_STRIDE + 1) : low;
    const to = newestFirst ? high : Math.min(high, low + SEARCH_STRIDE - 1);
    found.push(
      ...(await read(database, { ...query, after: from - 1, before: to + 1, limit: query.limit - found.length })),
    );
    if (newestFirst) high = from - 1;
    else low = to + 1;
    if (found.length === query.limit || low > high) break;
    await nextTick();
  }
  return found;
}

function read(database: Database, query: LogQuery): Promise<StoredAction[]> {
  const { campaignId, before, after, userId, subject, containing, notable, changing, order, limit } = query;
  // The casts let a bound exceed PostgreSQL's 32-bit column, as a number that someone typed may.
  const conditions: [string, Value | undefined][] = [
    ['"campaignId" = ?', campaignId],
    ['number < CAST(? AS BIGINT)', before],
    ['number > CAST(? AS BIGINT)', after],
    ['"userId" = ?', userId],
    ["' ' || subjects LIKE ? ESCAPE '!'", subject === undefined ? undefined : anywhere(` ${subject} `)],
    ["words LIKE ? ESCAPE '!'", containing === undefined ? undefined : anywhere(containing)],
    ['notable = ?', notable],
    ['changes <> ?', changing === true ? '[]' : undefined],
    ["changes LIKE ? ESCAPE '!'", typeof changing === 'string' ? anywhere(`{"kind":"${changing}",`) : undefined],
  ];
  const used = conditions.filter((condition): condition is [string, Value] => condition[1] !== undefined);
  return database.query({
    sql: `SELECT ${ACTION_COLUMNS} FROM "Action" WHERE ${used.map(([sql]) => sql).join(' AND ')}
      ORDER BY number ${order === 'newest' ? 'DESC' : 'ASC'} LIMIT ?`,
    values: [...used.map(([, value]) => value), limit],
  });
}

function anywhere(text: string): string {
  return `%${text.replace(/[!%_]/g, '!$&')}%`;
}
