import { existsSync, readdirSync, readFileSync, truncateSync, utimesSync, writeFileSync } from 'node:fs';
import { beforeEach, describe, expect, test, vi } from 'vitest';
import { backup, copyTo, restore } from '../../src/hosting/data-commands.ts';
import { openStore } from '../../src/store/open.ts';
import type { Store } from '../../src/store/store.ts';
import { commitAll, first, GUILD, next, plainRolls } from '../store/commits.ts';
import { freshDatabase, freshFolder, postgresServer, runSql } from '../support/database.ts';

let folder: string;
let url: string;
let copy: string;
let printed: string[];

async function using<Result>(databaseUrl: string, work: (store: Store) => Promise<Result>) {
  const store = await openStore(databaseUrl);
  return work(store).finally(store.close);
}

function everything(databaseUrl: string) {
  return using(databaseUrl, async (store) => ({
    campaigns: await store.list(GUILD),
    campaign: await store.load(GUILD, 'a'),
    log: await store.readLog({ campaignId: 'a', order: 'oldest', limit: 10_000 }),
  }));
}

beforeEach(async () => {
  folder = freshFolder();
  url = `file:${folder}/bosun.db`;
  copy = `${folder}/elsewhere/copy.db`;
  printed = [];
  const sheets = [{ kind: 'ship', id: '', data: '{"name":"Zoë\'s \\"🚀\\""}' }];
  await using(url, (store) => commitAll(store, [first('a', { sheets }), ...plainRolls('a', 2, 600)]));
  return vi.spyOn(console, 'log').mockImplementation((line) => printed.push(line)).mockRestore;
});

describe('backup', () => {
  test('copies one moment of a database that is being written', async () => {
    await using(url, async (store) => {
      const large = { sheets: [{ kind: 'note', id: '', data: 'x'.repeat(20e6) }] };
      await store.commit(first('b', large));
      let done = false;
      const running = backup(url, [copy]).finally(() => (done = true));
      let number = 601;
      while (!done) await store.commit(next('a', number++));
      await running;
      expect(number).toBeGreaterThan(603);
    });
    expect(printed).toContain('Verifying: 100%');
    expect(printed.at(-1)).toBe(`Backed up and verified 2 campaigns, 2 sheets and 601 actions in ${copy}.`);
    expect(readdirSync(`${folder}/elsewhere`)).toEqual(['copy.db']);
  });

  test('never overwrites a file', async () => {
    await expect(backup(url, [`${folder}/bosun.db`])).rejects.toThrow('already exists');
  });

  test('refuses a damaged database and leaves no copy', async () => {
    const bytes = readFileSync(`${folder}/bosun.db`);
    writeFileSync(`${folder}/bosun.db`, bytes.fill(7, bytes.length - 8192));
    await expect(backup(url, [copy])).rejects.toThrow(/^Cannot back up .*(damaged|malformed)/);
    expect(existsSync(copy)).toBe(false);
  });

  test('rotates out old automatic copies and keeps those made by hand', async () => {
    await backup(url, []);
    const [byHand] = readdirSync(`${folder}/backups`);
    const daily = [1, 2, 3, 4, 5, 6, 7, 8].map((day) => `bosun-daily-2020-01-0${day}.db`);
    const older = [byHand, 'bosun-before-0002_old.db', 'other-daily-2020-01-01.db'];
    for (const [age, name] of [...older, ...daily, 'bosun-before-0003_new.db'].entries()) {
      writeFileSync(`${folder}/backups/${name}`, '');
      utimesSync(`${folder}/backups/${name}`, age, age);
    }
    await backup(url, [], { daily: true });
    expect(readdirSync(`${folder}/backups`)).toEqual([
      byHand,
      'bosun-before-0003_new.db',
      ...daily.slice(2),
      expect.stringMatching(/^bosun-daily-/),
      'other-daily-2020-01-01.db',
    ]);
  });

  test('says what to do about PostgreSQL, a missing database or a stray word', async () => {
    await expect(backup('postgresql://127.0.0.1/bosun', [])).rejects.toThrow('pg_dump');
    await expect(backup(`file:${folder}/absent.db`, [])).rejects.toThrow('There is no database at');
    await expect(backup(url, ['my', 'copy.db'])).rejects.toThrow('Usage: bosun backup');
  });
});

describe('restore', () => {
  beforeEach(() => backup(url, [copy]));

  test('brings everything back on a new machine', async () => {
    const fresh = `file:${folder}/new/bosun.db`;
    await restore(fresh, [copy]);
    expect(await everything(fresh)).toEqual(await everything(url));
  });

  test('replaces data only when asked, and keeps what it replaced', async () => {
    await using(url, (store) => store.commit(next('a', 601)));
    await expect(restore(url, [copy])).rejects.toThrow('add --replace');
    await restore(url, [copy], { replace: true });
    const kept = printed.at(-1)?.match(/kept as (.*)\.$/)?.[1];
    expect((await everything(url)).log).toHaveLength(600);
    expect((await everything(`file:${kept}`)).log).toHaveLength(601);
  });

  test('replaces a database that no longer opens', async () => {
    writeFileSync(`${folder}/bosun.db`, 'ruined'.repeat(1000));
    await restore(url, [copy], { replace: true });
    expect((await everything(url)).log).toHaveLength(600);
  });

  test('refuses while the bot runs', async () => {
    await using(url, () => expect(restore(url, [copy], { replace: true })).rejects.toThrow('stop the bot first'));
  });

  test.each([
    ['cut short', () => truncateSync(copy, 50_000), /malformed|damaged/],
    ['some other file', () => writeFileSync(copy, 'hello'.repeat(100)), /not a database/],
    ['empty', () => writeFileSync(copy, ''), /not a backup/],
    ['newer', () => runSql(`file:${copy}`, "UPDATE _prisma_migrations SET migration_name = '9999_x'"), /newer/],
  ])('refuses a backup that is %s, and changes nothing', async (_, spoil, cause) => {
    await spoil();
    await expect(restore(url, [copy], { replace: true })).rejects.toThrow(cause);
    expect((await everything(url)).log).toHaveLength(600);
  });
});

describe.runIf(postgresServer)('copy-to', () => {
  test('moves everything to PostgreSQL, once', async () => {
    const target = await freshDatabase();
    await copyTo(url, [target]);
    expect(printed).toContain('Verifying Action: 100%');
    expect(await everything(target)).toEqual(await everything(url));
    await expect(copyTo(url, [target])).rejects.toThrow('already holds campaigns');
  });

  test('keeps nothing if the copy does not read back the same', async () => {
    const target = await freshDatabase();
    await everything(target);
    await runSql(
      target,
      `CREATE FUNCTION spoil() RETURNS trigger AS 'BEGIN NEW.data = NEW.kind; RETURN NEW; END' LANGUAGE plpgsql;
      CREATE TRIGGER spoil BEFORE INSERT ON "Sheet" FOR EACH ROW EXECUTE FUNCTION spoil()`,
    );
    await expect(copyTo(url, [target])).rejects.toThrow('the copy of Sheet differs');
    expect((await everything(target)).campaigns).toEqual([]);
  });

  test('refuses while the bot runs', async () => {
    const target = await freshDatabase();
    await using(url, () => expect(copyTo(url, [target])).rejects.toThrow('stop the bot first'));
  });
});
