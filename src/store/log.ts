import { ACTION_COLUMNS } from './commit-statements.ts';
import type { Database, Value } from './database.ts';
import type { LogQuery, StoredAction } from './store.ts';

export function readLog(database: Database, query: LogQuery): Promise<StoredAction[]> {
  const { campaignId, before, after, userId, subject, containing, order, limit } = query;
  const conditions: [string, Value | undefined][] = [
    ['"campaignId" = ?', campaignId],
    ['number < ?', before],
    ['number > ?', after],
    ['"userId" = ?', userId],
    ["' ' || subjects LIKE ? ESCAPE '!'", subject === undefined ? undefined : anywhere(` ${subject} `)],
    ["words LIKE ? ESCAPE '!'", containing === undefined ? undefined : anywhere(containing)],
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
