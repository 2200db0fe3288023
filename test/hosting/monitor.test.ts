import { expect, test } from 'vitest';
import { runSql } from '../support/database.ts';
import { openTable } from '../support/table.ts';

async function monitoredTable() {
  const table = await openTable({ env: { HTTP_PORT: '0' } });
  const port = table.logs.find((line) => line.port)?.port;
  const get = (path: string) => fetch(`http://127.0.0.1:${port}${path}`);
  const health = () =>
    get('/healthz').then(async (response) => ({ status: response.status, ...(await response.json()) }));
  return { table, port, get, health };
}

test('/healthz follows the gateway', async () => {
  const { table, health } = await monitoredTable();
  expect(await health()).toEqual({ status: 200, gateway: true, database: true });
  table.discord.gateway.drop();
  await expect.poll(health).toEqual({ status: 503, gateway: false, database: true });
  await expect.poll(health, { timeout: 15_000 }).toMatchObject({ status: 200 });
});

test('/healthz fails when the database cannot be read', async () => {
  const { table, health } = await monitoredTable();
  await runSql(table.databaseUrl, 'ALTER TABLE "Campaign" RENAME TO "Lost"');
  expect(await health()).toEqual({ status: 503, gateway: true, database: false });
});

test('/metrics counts interactions by outcome, and actions by game', async () => {
  const { table, get } = await monitoredTable();
  await table.seats.gm.run('/party');
  await table.seats.gm.run('/campaign start game:sublight');
  await table.seats.gm.run('/roll what:2d6');
  const metrics = () => get('/metrics').then((response) => response.text());
  await expect.poll(metrics).toContain('bosun_interaction_seconds_count{outcome="answered"} 2');
  expect((await metrics()).split('\n')).toEqual(
    expect.arrayContaining([
      'bosun_interaction_seconds_count{outcome="refused"} 1',
      'bosun_actions_total{game="sublight"} 2',
      'bosun_up{part="database"} 1',
    ]),
  );
  expect((await get('/other')).status).toBe(404);
});

test('a port that is taken ends the start with one sentence', async () => {
  const { table, port } = await monitoredTable();
  await expect(table.start({ HTTP_PORT: String(port) })).rejects.toThrow(/^Cannot listen on .*already in use/);
});
