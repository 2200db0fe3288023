import { expect, test } from 'vitest';
import type { Fault } from '../../src/practice/stand-in/faults.ts';
import { openTable } from '../support/table.ts';
import { audit, report } from './audit.ts';
import { Load, ROLL, startCampaigns, UNHURRIED } from './load.ts';

const CALLBACK = /callback$/;

const PASSING: Omit<Fault, 'match'>[] = [
  { status: 429, retryAfterMs: 20 },
  { status: 500 },
  { status: 502, applied: true },
  { status: 503, applied: true },
  { delayMs: 50 },
];

test('drops, redeliveries, 429s and 5xx under load apply nothing twice', async () => {
  const table = await openTable(UNHURRIED);
  const { faults, gateway, interactions } = table.discord;
  const load = new Load(table, await startCampaigns(table, 8));
  const rounds = process.env.FAULT_KILLS ? 200 : 20;
  load.start();
  for (let round = 1; round <= rounds; round++) {
    await load.saved(10 + load.die(10));
    faults.add({ match: CALLBACK, ...PASSING[load.die(PASSING.length) - 1] });
    interactions.redeliver(load.sent[load.sent.length - load.die(30)] ?? load.sent[0]);
    if (round % 10 === 0) gateway.drop();
  }
  await load.saved(10);
  await load.finish();
  report(`${rounds} faults of Discord's`, await audit(table.databaseUrl, load.sent));
  expect(gateway.resumes).toBeGreaterThan(0);
});

test('an interaction redelivered after a restart is neither applied nor answered again', async () => {
  const table = await openTable();
  const [gm] = await startCampaigns(table, 1);
  const { exchange } = await gm.run('/wound who:Mal');
  await table.restart();
  table.discord.interactions.redeliver(exchange);
  expect((await gm.run('/wound who:Mal')).text).toMatch(/Wounds 1\/3.*action 5/s);
  await table.stop();
  expect(table.discord.requests.filter((request) => request.includes(exchange.token))).toHaveLength(1);
});

test.each([
  ['is too late', { status: 404, code: 10062, delayMs: 100 }],
  ['meets only 5xx', { status: 500, times: 4 }],
  ['is cut off', { hangUp: true, times: 4 }],
])('a roll whose reply %s is saved once and found in the log', async (_, fault) => {
  const table = await openTable();
  const [gm] = await startCampaigns(table, 1);
  table.discord.faults.add({ match: CALLBACK, ...fault });
  const lost = table.discord.run(gm, ROLL);
  await expect
    .poll(() => table.logs, { timeout: 10_000 })
    .toContainEqual(expect.objectContaining({ interactionId: lost.id, outcome: 'undelivered' }));
  table.discord.faults.clear();
  expect((await gm.run('/log')).text).toMatch(/Fight/);
  expect(await audit(table.databaseUrl, [lost])).toMatchObject({ savedUnanswered: 1 });
  expect((await gm.run(ROLL)).text).toContain('action 5');
});

test('a session that cannot be resumed is started again', async () => {
  const table = await openTable();
  const [gm] = await startCampaigns(table, 1);
  const { gateway } = table.discord;
  gateway.drop({ resumable: false });
  await expect.poll(() => gateway.identifies, { timeout: 30_000 }).toBe(2);
  expect((await gm.run(ROLL)).text).toContain('action 4');
});
