import { setImmediate as nextTick } from 'node:timers/promises';
import type { Database } from './database.ts';
import type { Tenure, Tenures } from './store.ts';

const ROWS_AT_A_TIME = 1000;

const SELECT = 'SELECT id, "guildId", live, "createdAt", "removedAt" FROM "Campaign"';
const OF_SERVER = `${SELECT} WHERE "guildId" = ?`;
const AFTER = `${SELECT} WHERE id > ? ORDER BY id LIMIT ${ROWS_AT_A_TIME}`;
const SET_REMOVED_AT = 'UPDATE "Campaign" SET "removedAt" = ? WHERE id = ? RETURNING id';

export function tenuresOn(database: Database): Tenures {
  return {
    async *read(guildId) {
      if (guildId !== undefined) return yield* await database.query<Tenure>({ sql: OF_SERVER, values: [guildId] });
      for (let after: string | undefined = ''; after !== undefined; await nextTick()) {
        const rows: Tenure[] = await database.query({ sql: AFTER, values: [after] });
        yield* rows;
        after = rows[ROWS_AT_A_TIME - 1]?.id;
      }
    },
    async setRemovedAt(campaignId, at) {
      await database.query({ sql: SET_REMOVED_AT, values: [at, campaignId] });
    },
  };
}
