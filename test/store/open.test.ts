import { writeFileSync } from 'node:fs';
import { expect, test, vi } from 'vitest';
import { Fatal } from '../../src/core/fatal.ts';
import { openDatabase, openStore, storeOn } from '../../src/store/open.ts';
import { StoreUnavailable } from '../../src/store/store.ts';
import { freshDatabase, freshFolder, lockDatabase, postgresServer, runSql } from '../support/database.ts';
import { action, first, GUILD, next } from './commits.ts';

async function refusal(url: string) {
  const error = await openStore(url).catch((thrown) => thrown);
  expect(error).toBeInstanceOf(Fatal);
  return error.message;
}

test('stores that start together migrate once', async () => {
  const url = await freshDatabase();
  const databases = await Promise.all([1, 2, 3, 4].map(() => openDatabase(url)));
  const history = await databases[0].query({ sql: 'SELECT migration_name FROM _prisma_migrations', values: [] });
  await Promise.all(databases.map((database) => database.close()));
  expect(history.filter((row) => row.migration_name === '0001_init')).toHaveLength(1);
});

test('an older build refuses a newer database', async () => {
  const url = await freshDatabase();
  await (await openStore(url)).close();
  await runSql(url, "INSERT INTO _prisma_migrations (id, checksum, migration_name) VALUES ('x', 'x', '9999_future')");
  expect(await refusal(url)).toMatch(/newer than this build.*9999_future/);
});

test('a file that is no database is named', async () => {
  const file = `${freshFolder()}/notes.txt`;
  writeFileSync(file, 'These are the notes for the next game, and not a database.');
  expect(await refusal(`file:${file}`)).toBe(`Cannot open the database ${file}: file is not a database.`);
});

test.each([
  'mysql://bosun:hunter2@127.0.0.1/bosun',
  'postgresql://bosun:hunter2/x@127.0.0.1/bosun',
  'postgresql://bosun:hunter2#x@127.0.0.1/bosun',
])('the unusable URL %s is refused without its password', async (url) => {
  expect(await refusal(url)).not.toContain('hunter2');
});

test.runIf(postgresServer)('a PostgreSQL database that is missing is named without its password', async () => {
  const url = Object.assign(new URL('/absent', postgresServer), { password: 'hunter2' });
  const message = await refusal(url.href);
  expect(message).toContain(`Cannot open the database ${url.host}/absent: `);
  expect(message).not.toContain('hunter2');
});

test("Prisma and the store's own statements agree on times and booleans in any time zone", async (context) => {
  vi.stubEnv('TZ', 'Asia/Kolkata');
  context.onTestFinished(() => void vi.unstubAllEnvs());
  const database = await openDatabase(await freshDatabase());
  const store = storeOn(database);
  await store.commit(first('a'));
  await database.prisma((models) => models.action.create({ data: { campaignId: 'a', ...action('a', 2) } }));
  const expected = [action('a', 1), action('a', 2)];
  expect(await database.prisma((models) => models.action.findMany({ orderBy: { at: 'asc' } }))).toMatchObject(expected);
  expect(await store.readLog({ campaignId: 'a', order: 'oldest', limit: 2 })).toEqual(expected);
  await store.close();
});

test("a commit survives the rollback of someone else's transaction", async () => {
  const database = await openDatabase(await freshDatabase());
  const store = storeOn(database);
  await store.commit(first('a'));
  let during: Promise<string> | undefined;
  const doomed = database.prisma(async (models) => {
    await models.campaign.updateMany({ data: { name: 'Never' } });
    during = store.commit(next('a', 2));
    await new Promise((resolve) => setTimeout(resolve, 20));
    throw new Error('changed my mind');
  });
  await expect(doomed).rejects.toThrow('changed my mind');
  expect(await during).toBe('saved');
  expect(await store.load(GUILD, 'a')).toMatchObject({ name: 'Campaign a', number: 2 });
  await store.close();
});

test('a locked database refuses writes for sure, serves reads, and recovers', async () => {
  const url = await freshDatabase();
  const store = await openStore(url);
  await store.commit(first('a'));
  const unlock = await lockDatabase(url);
  const failures = await Promise.all(
    [store.commit(next('a', 2)), store.remove(GUILD, 'a')].map((write) => write.catch((error) => error)),
  );
  for (const failure of failures) {
    expect(failure).toBeInstanceOf(StoreUnavailable);
    expect(failure.unsure).toBe(false);
  }
  expect(await store.load(GUILD, 'a')).toMatchObject({ number: 1 });
  const waiting = store.commit(next('a', 2));
  setTimeout(unlock, 20);
  expect(await waiting).toBe('saved');
  await store.close();
});
