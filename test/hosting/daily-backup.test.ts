import { execFile } from 'node:child_process';
import { readdirSync, rmSync, writeFileSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import { promisify } from 'node:util';
import { pino } from 'pino';
import { expect, onTestFinished, test } from 'vitest';
import { scheduleBackups } from '../../src/hosting/daily-backup.ts';
import { ROLL, startCampaigns } from '../faults/load.ts';
import { ensureBuilt, MAIN } from '../support/build.ts';
import { freshFolder } from '../support/database.ts';
import { openTable } from '../support/table.ts';

const HOUR_MS = 3_600_000;

test('a running bot is backed up once a day, tries again after a failure, and can be restored', async () => {
  await ensureBuilt();
  const folder = freshFolder();
  const env = { DATABASE_URL: `file:${folder}/bosun.db` };
  const table = await openTable({ env });
  const [gm] = await startCampaigns(table, 1);
  const logged: string[] = [];
  const log = pino({}, { write: (line) => void logged.push(JSON.parse(line).msg) });
  onTestFinished(scheduleBackups(env.DATABASE_URL, pathToFileURL(MAIN), table.clock, log));

  writeFileSync(`${folder}/backups`, 'in the way');
  await table.clock.advance(HOUR_MS);
  rmSync(`${folder}/backups`);
  await table.clock.advance(3 * HOUR_MS);
  expect(logged).toEqual(['the daily backup failed', 'backed up the database']);

  await gm.run(ROLL);
  await table.stop();
  const [daily] = readdirSync(`${folder}/backups`);
  const restore = [MAIN, 'restore', `backups/${daily}`, '--replace'];
  const { stdout } = await promisify(execFile)(process.execPath, restore, { cwd: folder, env });
  expect(stdout).toMatch(/Restored and verified 1 campaign, \d sheets and 3 actions/);
  await table.start();
  expect((await gm.run(ROLL)).text).toContain('action 4');
});
