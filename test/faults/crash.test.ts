import { setTimeout as sleep } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { runSql } from '../support/database.ts';
import { openTable } from '../support/table.ts';
import { audit, report } from './audit.ts';
import { Load, ROLL, SEED, startCampaigns, UNHURRIED } from './load.ts';

const KILLS = Number(process.env.FAULT_KILLS ?? 3);

test(`${KILLS} kills under load lose nothing that was answered (seed ${SEED})`, {
  timeout: 60_000 + KILLS * 20_000,
}, async () => {
  const table = await openTable({ ...UNHURRIED, process: true });
  const load = new Load(table, await startCampaigns(table, 16));
  for (let kill = 0; kill < KILLS; kill++) {
    load.start();
    await load.saved(load.die(150));
    await sleep(load.die(20));
    await table.kill();
    load.stop();
    table.discord.gateway.drop({ resumable: false });
    await table.start();
  }
  const counts = await audit(table.databaseUrl, load.sent);
  report(`${KILLS} kills`, counts);
  expect(counts.saved).toBeGreaterThanOrEqual(KILLS);
  expect(counts.unanswered + counts.savedUnanswered).toBeGreaterThan(0);
});

test('SIGTERM under load answers every action that it saved', async () => {
  const table = await openTable({ ...UNHURRIED, process: true });
  const load = new Load(table, await startCampaigns(table, 8));
  table.discord.faults.add({ match: /callback$/, delayMs: 20, times: Number.POSITIVE_INFINITY });
  load.start();
  await load.saved(100);
  await table.stop();
  load.stop();
  const counts = await audit(table.databaseUrl, load.sent);
  report('SIGTERM', counts);
  expect(counts).toMatchObject({ savedUnanswered: 0, notSaved: 0, unsure: 0 });
});

test.each([
  ['a lost action', 'DELETE FROM "Action" WHERE number = 5', 'the action answered with'],
  ['a gap in a log', 'DELETE FROM "Action" WHERE number = 4', 'the next number'],
  ['an action without its sheet', `DELETE FROM "Sheet" WHERE id = '#3a'`, 'the sheets'],
])('the audit notices %s', async (_, damage, complaint) => {
  const table = await openTable();
  const [gm] = await startCampaigns(table, 1);
  const sent = [(await gm.run(ROLL)).exchange, (await gm.run('/roll what:2d6')).exchange];
  await audit(table.databaseUrl, sent);
  await runSql(table.databaseUrl, damage);
  await expect(audit(table.databaseUrl, sent)).rejects.toThrow(complaint);
});
