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
