import { expect, test } from 'vitest';
import { audit, report } from '../faults/audit.ts';
import { Load, ROLL, startCampaigns, UNHURRIED } from '../faults/load.ts';
import { freshDatabase } from '../support/database.ts';
import { openTable } from '../support/table.ts';

test('shard processes that start together on an empty database share the servers and register once', async () => {
  const table = await openTable({ process: true });
  const { discord } = table;
  await table.stop();
  discord.commands = [];
  discord.requests.length = 0;
  const shared = { DATABASE_URL: await freshDatabase(), SHARD_COUNT: '4' };
  await Promise.all(['0', '1,2', '3'].map((SHARDS) => table.start({ ...shared, SHARDS })));

  expect([...discord.gateway.sessions].map(({ shard }) => shard.join('/')).sort()).toEqual([
    '0/4',
    '1/4',
    '2/4',
    '3/4',
  ]);
  expect(discord.requests.filter((request) => request.startsWith('PUT'))).toHaveLength(1);
  for (const gm of await startCampaigns(table, 4)) expect((await gm.run(ROLL)).text).toContain('action 4');
});

test('two processes that take turns never show stale state', async () => {
  const table = await openTable();
  await table.start();
  table.discord.gateway.delivery = 'in turn';
  const [gm] = await startCampaigns(table, 1);
  for (const left of [2, 1]) {
    await gm.run('/wound who:Mal');
    for (const _ of table.bots) expect((await gm.run('/party')).text).toContain(`Wounds ${left}/3`);
  }
  await gm.run('/campaign unlink');
  for (const _ of table.bots) expect((await gm.run('/party')).text).toContain('no campaign');
});

test('a deploy under load answers every interaction once, and truly', async () => {
  const table = await openTable({ ...UNHURRIED, process: true });
  const load = new Load(table, await startCampaigns(table, 8));
  load.start();
  await table.start();
  await load.saved(process.env.FAULT_KILLS ? 3000 : 300);
  await table.bots.shift()?.stop();
  await load.saved(50);
  await load.finish();
  const counts = await audit(table.databaseUrl, load.sent);
  report('Deploy', counts);
  expect(counts).toMatchObject({ unanswered: 0, savedUnanswered: 0 });
});

test('two processes that write to the same campaigns at once lose nothing', async () => {
  const table = await openTable({ ...UNHURRIED, process: true });
  await table.start();
  table.discord.gateway.delivery = 'in turn';
  const load = new Load(table, await startCampaigns(table, 8));
  load.start();
  await load.saved(300);
  await load.finish();
  expect((await audit(table.databaseUrl, load.sent)).saved).toBeGreaterThanOrEqual(300);
});

test('a quiet server is answered ahead of the backlog of a busy one', async () => {
  const table = await openTable(UNHURRIED);
  const [busy, quiet] = await startCampaigns(table, 2);
  const flood = Array.from({ length: 300 }, table.discord.prepare(busy, ROLL));
  await table.discord.run(quiet, ROLL).answered;
  expect(flood.filter(({ isSettled }) => isSettled).length).toBeLessThan(flood.length / 3);
  await Promise.all(flood.map(({ answered }) => answered));
});

test("the log holds ids and timings, and no token or player's text", async () => {
  const table = await openTable({ process: true, env: { LOG_LEVEL: 'trace' } });
  const [gm] = await startCampaigns(table, 1);
  table.discord.faults.add({ match: /callback$/, status: 502, applied: true, times: 1 });
  const { exchange } = await gm.run('/character create name:Saffron stats:talk 3, fight 3');
  await gm.run('/wound who:Yolanda');
  await table.stop();
  expect(table.logs).toContainEqual(
    expect.objectContaining({ interactionId: exchange.id, guildId: gm.channel.guild?.id, ms: expect.any(Number) }),
  );
  for (const secret of [table.discord.token, exchange.token, 'Saffron', 'Yolanda']) {
    expect(JSON.stringify(table.logs)).not.toContain(secret);
  }
});
