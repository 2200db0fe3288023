import { orFatal, readAddress } from './address.ts';
import { Boards } from './boards.ts';
import { bulkOn } from './bulk.ts';
import { list, load, locate } from './campaigns.ts';
import { Committer } from './committer.ts';
import type { Database } from './database.ts';
import { readLog } from './log.ts';
import { remove } from './remove.ts';
import { rosterOn } from './roster.ts';
import type { Store } from './store.ts';
import { tenuresOn } from './tenures.ts';

export async function openStore(databaseUrl: string): Promise<Store> {
  return storeOn(await openDatabase(databaseUrl));
}

export function storeOn(database: Database): Store {
  const committer = new Committer(database);
  return {
    boards: new Boards(database),
    bulk: bulkOn(database),
    tenures: tenuresOn(database),
    roster: rosterOn(database),
    epoch: () => database.epoch(),
    locate: (guildId, channelIds) => locate(database, guildId, channelIds),
    load: (guildId, campaignId) => load(database, guildId, campaignId),
    list: (guildId) => list(database, guildId),
    commit: (commit) => committer.commit(commit),
    readLog: (query) => readLog(database, query),
    remove: (guildId, campaignId) => remove(database, guildId, campaignId),
    async ping() {
      await database.query({ sql: 'SELECT id FROM "Campaign" LIMIT 1', values: [] });
    },
    async close() {
      await committer.drain();
      await database.close();
    },
  };
}

/** Creates the database if need be, and migrates it. */
export async function openDatabase(databaseUrl: string): Promise<Database> {
  const address = readAddress(databaseUrl);
  return orFatal(`open the database ${address.label}`, async () =>
    address.provider === 'sqlite'
      ? (await import('./sqlite/database.ts')).openSqlite(address.file)
      : (await import('./postgres/database.ts')).openPostgres(address.url),
  );
}
