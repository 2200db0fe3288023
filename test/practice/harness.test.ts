import { expect, test } from 'vitest';
import { openTable } from '../support/table.ts';

test.each([false, true])('the harness runs and restarts the bot (own process: %s)', async (process) => {
  const table = await openTable({ process });
  const { gm } = table.seats;
  await gm.run('/campaign start game:sublight name:Black');
  if (process) await table.kill();
  await table.restart();
  expect((await gm.run('/campaign show')).text).toContain('Black');
});

test('a refused request fails the test unless it is expected', async () => {
  const table = await openTable();
  table.expectProblem(/never happens/);
  await fetch(`${table.discord.apiUrl}/v10/nowhere`, { headers: { authorization: `Bot ${table.discord.token}` } });
  table.logs.push({ level: 50, msg: 'oops' });
  expect(table.failures()).toEqual([
    expect.stringContaining('Discord refused GET /nowhere'),
    expect.stringContaining('oops'),
    expect.stringContaining('did not happen'),
  ]);
  table.logs.push({ level: 50, msg: 'never happens' });
  table.allowProblem(/nowhere|oops/);
});
