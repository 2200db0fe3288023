import Sqlite from 'better-sqlite3';
import { beforeEach, expect, test } from 'vitest';
import { readMigrations } from '../../src/store/migrations.ts';
import { openStore } from '../../src/store/open.ts';
import { connect } from '../../src/store/sqlite/connect.ts';
import { contentsOf } from '../../src/store/sqlite/copy.ts';
import { appliedMigrations, migrate } from '../../src/store/sqlite/migrate.ts';
import { freshFolder } from '../support/database.ts';
import { first } from './commits.ts';

const known = readMigrations('sqlite');
const contents = { campaigns: 1, sheets: 1, actions: 1 };
let folder: string;
let connection: Sqlite.Database;

beforeEach(async () => {
  folder = freshFolder();
  const store = await openStore(`file:${folder}/bosun.db`);
  await store.commit(first('a', { sheets: [{ kind: 'ship', id: '', data: '{}' }] }));
  await store.close();
  connection = await connect(`${folder}/bosun.db`);
  return () => connection.close();
});

const migrateTo = (sql: string) => migrate(connection, [...known, { name: '9000_next', checksum: 'next', sql }]);

test('a reopened file still syncs every commit', () => {
  expect(connection.pragma('synchronous', { simple: true })).toBe(2);
});

test('a migration that rebuilds a table is backed up first and keeps the rows that point at it', async () => {
  await migrateTo(`PRAGMA foreign_keys=OFF;
    CREATE TABLE new_Campaign (id TEXT NOT NULL PRIMARY KEY, motto TEXT);
    INSERT INTO new_Campaign (id) SELECT id FROM Campaign;
    DROP TABLE Campaign;
    ALTER TABLE new_Campaign RENAME TO Campaign;`);
  expect(contentsOf(connection)).toEqual(contents);
  expect(appliedMigrations(connection)).toHaveLength(known.length + 1);

  const backup = new Sqlite(`${folder}/backups/bosun-before-9000_next.db`, { fileMustExist: true });
  expect(contentsOf(backup)).toEqual(contents);
  expect(appliedMigrations(backup)).toHaveLength(known.length);
  backup.close();
});

test('a migration that would orphan rows changes nothing', async () => {
  await expect(migrateTo('DELETE FROM Campaign')).rejects.toThrow('broke a foreign key');
  expect(contentsOf(connection)).toEqual(contents);
  expect(appliedMigrations(connection)).toHaveLength(known.length);
});
