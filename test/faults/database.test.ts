import { execFile } from 'node:child_process';
import { statSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { expect, onTestFinished, test } from 'vitest';
import { ROOT } from '../support/build.ts';
import { freshFolder, lockDatabase, postgresServer, runSql } from '../support/database.ts';
import { openTable, type Table } from '../support/table.ts';
import { audit, report } from './audit.ts';
import { answerText, Load, ROLL, startCampaigns, UNHURRIED } from './load.ts';

const run = promisify(execFile);

/** Breaks the database under load until players hear of it, mends it, and waits for play to resume. */
async function playThrough(table: Table, title: string, strike: () => Promise<() => Promise<unknown>>, times = 1) {
  const load = new Load(table, await startCampaigns(table, 8));
  load.start();
  for (let time = 0; time < times; time++) {
    await load.saved(20 + load.die(50));
    const from = Math.max(0, load.sent.length - 50);
    const mend = await strike();
    await table.until(() => load.sent.slice(from).some((exchange) => answerText(exchange).includes('was not saved')));
    await mend();
  }
  await load.saved(50);
  await load.finish();
  const counts = await audit(table.databaseUrl, load.sent);
  report(title, counts);
  expect(counts.notSaved).toBeGreaterThan(0);
}

test('on a locked database the player hears in time that nothing was saved, and can still look', async () => {
  const table = await openTable();
  const [gm] = await startCampaigns(table, 1);
  const unlock = await lockDatabase(table.databaseUrl);
  const wound = await gm.run('/wound who:Mal');
  expect(wound.text).toContain('was not saved');
  expect(wound.isPrivate).toBe(true);
  expect((await gm.run('/party')).text).toContain('Wounds 3/3');
  await unlock();
  expect((await gm.run('/wound who:Mal')).text).toContain('Wounds 2/3');
});

test('play resumes after a lock', async () => {
  const table = await openTable(UNHURRIED);
  await playThrough(table, 'Locked', () => lockDatabase(table.databaseUrl));
});

test.runIf(!postgresServer && process.platform === 'linux')('play resumes after a full disk', async () => {
  const table = await openTable({ ...UNHURRIED, process: true });
  const limitFiles = (bytes: number | string) => run('prlimit', [`--pid=${table.bots[0].pid}`, `--fsize=${bytes}:`]);
  await playThrough(table, 'Full disk', async () => {
    // The limit falls in the middle of a page, so the failing commit is partly written.
    await limitFiles(Math.min(statSync(`${table.databaseUrl.slice('file:'.length)}-wal`).size + 50_001, 4e6));
    return () => limitFiles('unlimited');
  });
});

test.runIf(postgresServer).each(['stop', 'crash'])('play resumes after PostgreSQL has had a %s', async (how) => {
  const folder = freshFolder();
  const server = (step: string) => run(join(ROOT, '.ci/postgres'), [step, folder]);
  const url = (await server('create')).stdout.trim();
  await server('start');
  onTestFinished(async () => void (await server('crash').catch(() => {})));
  const table = await openTable({ ...UNHURRIED, env: { DATABASE_URL: url } });
  const strike = () => server(how).then(() => () => server('start'));
  await playThrough(table, `PostgreSQL ${how}`, strike, process.env.FAULT_KILLS ? 5 : 1);
});

test('a corrupt sheet stops only its own campaign, which can still be exported', async () => {
  const table = await openTable();
  const [unlucky, other] = await startCampaigns(table, 2);
  const itsCampaign = `(SELECT "campaignId" FROM "Channel" WHERE id = '${unlucky.channel.id}')`;
  await runSql(
    table.databaseUrl,
    `UPDATE "Sheet" SET data = '{"name":"Ma' WHERE id = '#2a' AND "campaignId" = ${itsCampaign}`,
  );
  await table.restart();
  table.expectProblem(/damaged sheet/);
  expect((await unlucky.run(ROLL)).text).toMatch(/is damaged.*\/campaign export/);
  expect((await unlucky.run('/log')).text).toContain('The campaign begins');
  const [file] = (await unlucky.run('/campaign export')).files;
  expect(Buffer.from(file.bytes).toString()).toContain(JSON.stringify('{"name":"Ma'));
  expect((await other.run(ROLL)).text).toContain('action 4');
});
