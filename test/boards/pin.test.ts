import { PermissionFlagsBits as Can } from 'discord-api-types/v10';
import { expect, test } from 'vitest';
import { appPermissions } from '../../src/practice/stand-in/world.ts';
import type { Table } from '../support/table.ts';
import { openCrew } from '../table/crew.ts';

const MOMENT = 5000;
const EDIT = /^PATCH \/channels/;

const boards = (table: Table) => table.messages(table.seats.cy).filter(({ text }) => text.includes('keeps itself'));
const edits = (table: Table) => table.discord.requests.filter((line) => EDIT.test(line)).length;

function expectOneBoard(table: Table, text: string) {
  expect(boards(table).map((board) => [board.isPinned, board.text])).toEqual([[true, expect.stringContaining(text)]]);
}

test('a burst of changes is one edit, made after the replies, and a plain roll makes none', async () => {
  const { table, gm, ann } = await openCrew();
  expect((await ann.run('/party pin:True')).text).toContain('Only a GM');
  expect((await gm.run('/party pin:True')).text).toContain('It is pinned');
  await gm.run('/wound who:Mal');
  await gm.run('/wound who:Mal');
  await gm.run('/ask what:Talk who:Zoe');
  expect(edits(table)).toBe(0);
  await table.clock.advance(MOMENT);
  expectOneBoard(table, 'Ask for Talk: waiting for Zoe\nMal: Wounds 1/3');

  await ann.run('/roll what:Talk');
  await table.clock.advance(600_000);
  expect(edits(table)).toBe(1);
});

test('secrets neither show on the board nor mark it as edited', async () => {
  const { table, gm } = await openCrew();
  await gm.run('/character create name:Ghost stats:fight 5 hidden:True');
  await gm.run('/party pin:True');
  await gm.run('/clock add name:Mutiny secret:True');
  await gm.run('/item add name:Diamond who:Ghost');
  await gm.run('/character edit name:Ghost set:fight 4');
  await table.clock.advance(MOMENT);
  expect(edits(table)).toBe(0);
  expectOneBoard(table, 'Ghost: numbers hidden');
});

test('a change made just before a restart still reaches the board', async () => {
  const { table, gm } = await openCrew();
  await gm.run('/party pin:True');
  await gm.run('/wound who:Mal');
  await table.restart();
  await table.clock.advance(MOMENT);
  expectOneBoard(table, 'Mal: Wounds 2/3');
});

test('a change made just before kill -9 still reaches the board', async () => {
  const { table, gm } = await openCrew({ process: true });
  await gm.run('/party pin:True');
  await gm.run('/wound who:Mal');
  await table.kill();
  await table.start();
  await table.until(() => edits(table) > 0 && boards(table)[0]?.message.edits);
  expectOneBoard(table, 'Mal: Wounds 2/3');
}, 120_000);

test.each(['deleted', 'archived', 'edited too often'])('a board that is %s is posted afresh', async (trouble) => {
  const { table, gm } = await openCrew();
  const thread = table.thread();
  await gm.in(thread).run('/party pin:True');
  if (trouble === 'deleted') boards(table)[0]?.delete();
  else if (trouble === 'archived') thread.archived = true;
  else table.discord.faults.add({ match: EDIT, status: 400, code: 30046 });

  for (const wounds of [2, 1]) {
    await gm.run('/wound who:Mal');
    await table.clock.advance(MOMENT);
    expectOneBoard(table, `Mal: Wounds ${wounds}/3`);
  }
  expect(boards(table)[0]?.message.channel).toBe(thread);
});

test('an edit that Discord fails is tried again', async () => {
  const { table, gm } = await openCrew();
  await gm.run('/party pin:True');
  table.discord.faults.add({ match: EDIT, status: 502, times: 4 });
  await gm.run('/wound who:Mal');
  await table.clock.advance(MOMENT);
  expectOneBoard(table, 'Mal: Wounds 3/3');
  await table.clock.advance(120_000);
  expectOneBoard(table, 'Mal: Wounds 2/3');
});

test('a change that comes during an edit gets an edit of its own', async () => {
  const { table, gm } = await openCrew();
  await gm.run('/party pin:True');
  await gm.run('/wound who:Mal');
  table.discord.faults.add({ match: EDIT, delayMs: 300 });
  await Promise.all([table.clock.advance(MOMENT), gm.run('/wound who:Zoe')]);
  await table.clock.advance(MOMENT);
  expectOneBoard(table, 'Zoe: Wounds 2/3');
});

test('a missing permission is named', async () => {
  const { table, gm } = await openCrew();
  const all = appPermissions(table.home);
  table.home.appPermissions = all & ~Can.SendMessagesInThreads & ~Can.PinMessages;
  expect((await gm.in(table.thread()).run('/party pin:True')).text).toContain('Send Messages in Threads permission');
  expect(boards(table)).toEqual([]);
  expect((await gm.run('/party pin:True')).text).toContain('Pin Messages permission');
  expect(boards(table)).toHaveLength(1);
});

test('a board that cannot be pinned afresh names the permission', async () => {
  const { table, gm } = await openCrew();
  await gm.run('/party pin:True');
  table.home.appPermissions = appPermissions(table.home) & ~Can.PinMessages;
  boards(table)[0]?.delete();
  await gm.run('/wound who:Mal');
  await table.clock.advance(MOMENT);
  expect(boards(table)[0]?.text).toContain('Bosun needs Pin Messages');
});

test('pinning again moves the board, and a GM can take it down', async () => {
  const { table, gm, ann } = await openCrew();
  await gm.run('/party pin:True');
  await gm.in(table.thread()).run('/party pin:True');
  expect((await ann.run('/party pin:False')).text).toContain('The party');
  expectOneBoard(table, 'Mal');
  await gm.run('/party pin:False');
  await gm.run('/wound who:Mal');
  await table.clock.advance(MOMENT);
  expect(boards(table)).toEqual([]);
});

test('a board in a channel that has been unlinked is left alone', async () => {
  const { table, gm } = await openCrew();
  const other = gm.in(table.channel());
  await other.run('/campaign link name:Drift');
  await gm.in(table.thread()).run('/party pin:True');
  await gm.run('/campaign unlink');
  await other.run('/wound who:Mal');
  await table.clock.advance(MOMENT);
  expect(edits(table)).toBe(0);
});

test('two processes make one edit between them', async () => {
  const { table, gm } = await openCrew();
  await gm.run('/party pin:True');
  await gm.run('/wound who:Mal');
  await table.start();
  await table.clock.advance(600_000);
  expect(edits(table)).toBe(1);
});
