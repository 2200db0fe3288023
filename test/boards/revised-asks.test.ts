import { expect, test } from 'vitest';
import { BURST_MS } from '../../src/campaigns/boards/chores.ts';
import { openTable } from '../support/table.ts';

test("an ask's message follows a reroll, teamwork and an undo, but not an unrelated roll", async () => {
  const table = await openTable();
  const { gm, ann, bob } = table.seats;
  await gm.run('/campaign start game:sail');
  await ann.run('/character create name:Isla stats:2/2/2/3');
  await bob.run('/character create name:Bram stats:2/2/2/0');
  const ask = await gm.run('/ask what:Suave target:3 who:Isla');
  const shown = async () => {
    await table.clock.advance(BURST_MS);
    return ask.text;
  };
  table.dice(2, 2, 4, 2, 4, 4);
  const roll = await (await ann.press(ask, 'Roll Suave')).followUp();
  await ann.press(roll, 'Reroll with Luck');
  expect(await shown()).toContain('Isla: 1 success · Failed');
  const help = await bob.run('/help who:Isla with:Suave');
  expect(await shown()).toContain('Isla: 3 successes together · Passed');
  await gm.press(help, 'Undo');
  expect(await shown()).toContain('Isla: 1 success · Failed');

  table.dice(2, 2, 4, 4);
  await ann.press(await ann.run('/roll what:Suave'), 'Reroll with Luck');
  expect(await shown()).toContain('Isla: 1 success · Failed');
});

test("an ask's message follows a push", async () => {
  const table = await openTable();
  const { gm, ann } = table.seats;
  await gm.run('/campaign start game:trophy');
  await ann.run('/character create name:Ash stats:pilot');
  const ask = await gm.run('/ask what:risk');
  table.dice(2, 2, 1);
  const roll = await (await ann.press(ask, 'All three')).followUp();
  expect(ask.text).toMatch(/Ash: failure/i);
  table.dice(6, 1, 1, 1);
  await ann.press(roll, /Push/);
  await table.clock.advance(BURST_MS);
  expect(ask.text).toMatch(/Ash: .*success/i);
});
