import { PermissionFlagsBits as Can } from 'discord-api-types/v10';
import { describe, expect, test } from 'vitest';
import { shardOf } from '../../src/practice/stand-in/ids.ts';
import { appPermissions } from '../../src/practice/stand-in/world.ts';
import { Boards } from '../../src/store/boards.ts';
import { openDatabase } from '../../src/store/open.ts';
import { reminderSetting } from '../../src/table/players/reminder-wait.ts';
import type { TableOptions } from '../support/table.ts';
import { HOUR, openCrew, remindersAt } from '../table/crew.ts';

const SEND = /^POST \/channels/;

async function openWithReminders(options?: TableOptions) {
  const crew = await openCrew(options);
  await crew.gm.run('/campaign settings setting:reminders value:24h');
  return crew;
}

describe('the wait', () => {
  test.each([
    ['24 hours', ['24h', '24 H', '1 day', 'a day', 'One Day', '1d', 'daily', 'on', '２４ｈ', '24hrs', '24 hours']],
    ['2 days', ['2 days', '2d', '48h', 'two days', 'after 2 days.']],
    ['90 minutes', ['90 minutes', '90m', '90 mins', '1.5h', '1,5 hours', '1h30m', '1 hour and 30 minutes']],
    ['36 hours', ['1 day, 12 hours', '1d 12h']],
    ['30 minutes', ['half an hour']],
    ['7 days', ['1 week', 'a week']],
    ['off', ['off', 'Never', '0']],
  ])('%s', (stored, spellings) => {
    expect(spellings.map(reminderSetting.read)).toEqual(spellings.map(() => stored));
  });

  test.each(['24', 'soon', '-2h', '.5h', '2 months', '2 days ago', '1h 30', '0h', '31 days', 'constructor'])(
    '%s is refused',
    (typed) => {
      expect(() => reminderSetting.read(typed)).toThrow(/is not a wait|must be from/);
    },
  );
});

test('they are off until a GM turns them on, and then cover what is already waiting', async () => {
  const { table, gm, ann } = await openCrew();
  const thread = table.thread();
  await gm.in(thread).run('/ask what:Talk');
  await table.clock.advance(72 * HOUR);
  expect((await ann.run('/campaign settings setting:reminders value:1h')).text).toContain('Only a GM');
  await gm.run('/campaign settings setting:reminders value:90 minutes');
  await table.clock.advance(HOUR);
  expect(remindersAt(table)).toEqual([]);
  await table.clock.advance(HOUR);
  expect(remindersAt(table, thread)).toHaveLength(1);
});

test('one reminder names who is left, links to the latest board, and pings only those who asked', async () => {
  const { table, gm, ann, bob, cy } = await openWithReminders();
  await cy.run('/character create name:Wash stats:drive 5, talk 1');
  await Promise.all([ann, bob].map((seat) => seat.run('/player reminders set:on')));
  await gm.run('/fight start enemy:Reaver');
  const board = await cy.run('/fight show');
  await ann.run('/roll what:Talk');
  await table.clock.advance(24 * HOUR - 1);
  expect(remindersAt(table)).toEqual([]);
  await table.clock.advance(1);
  const [reminder] = remindersAt(table);
  expect(reminder?.text).toContain('Fight, round 1: waiting for Zoe, Wash and the GM');
  expect(reminder?.markdown).toContain(`/${table.home.id}/${board.message.id})`);
  expect(reminder?.pings).toEqual(['bob']);

  await bob.run('/fight act action:Pass');
  await table.restart();
  await table.clock.advance(100 * HOUR);
  expect(remindersAt(table)).toHaveLength(1);
});

test('each round earns its own, in the thread where the dice were last rolled', async () => {
  const { table, gm, ann } = await openWithReminders();
  const thread = table.thread();
  await gm.run('/fight start enemy:Reaver');
  await table.clock.advance(20 * HOUR);
  await gm.run('/fight go');
  await ann.in(thread).run('/roll what:Talk');
  await gm.run('/player away set:skip me who:Zoe');
  await table.clock.advance(20 * HOUR);
  expect(remindersAt(table)).toEqual([]);
  await table.clock.advance(4 * HOUR);
  expect(remindersAt(table, thread)[0]?.text).toContain('round 2: waiting for the GM');
});

test('a wait that ends in time, or a setting turned off, sends nothing; a changed one counts afresh', async () => {
  const { table, gm, ann } = await openWithReminders();
  await ann.press(await gm.run('/ask what:Talk who:Mal'), 'Roll Talk');
  await table.clock.advance(30 * HOUR);
  await gm.run('/ask what:Fight');
  await gm.run('/campaign settings setting:reminders value:2 days');
  await table.clock.advance(30 * HOUR);
  await gm.run('/campaign settings setting:reminders value:off');
  await table.clock.advance(100 * HOUR);
  expect(remindersAt(table)).toEqual([]);
});

test('going away and coming back does not earn a second', async () => {
  const { table, gm, ann } = await openWithReminders();
  await gm.run('/ask what:Talk who:Mal');
  await table.clock.advance(25 * HOUR);
  await ann.run('/player away set:skip me');
  await ann.run('/player away set:back');
  await table.clock.advance(50 * HOUR);
  expect(remindersAt(table)).toHaveLength(1);
});

test("a GM's undo cannot bring back a player's consent", async () => {
  const { gm, ann } = await openCrew();
  const off = await ann.press(await ann.run('/player reminders set:on'), 'Do not ping me');
  const [, number] = /action (\d+)/.exec(off.text) ?? [];
  expect((await gm.run(`/undo action:${number}`)).text).toContain('not something that can be undone');
  expect((await ann.run('/player reminders')).text).toContain('will not ping you');
});

test('one that fell due while the bot was down is sent when it returns', async () => {
  const { table, gm } = await openWithReminders();
  await gm.run('/ask what:Talk');
  await table.stop();
  await table.clock.advance(50 * HOUR);
  await table.start();
  await table.clock.advance(1);
  expect(remindersAt(table)).toHaveLength(1);
});

test('one whose action was saved but never answered is still sent, with a way to the ask', async () => {
  const { table, gm, ann } = await openWithReminders();
  const thread = table.thread();
  table.discord.faults.add({ match: /callback/, status: 404, code: 10062 });
  gm.in(thread)
    .run('/ask what:Talk')
    .catch(() => {});
  await expect.poll(() => table.logs.some(({ msg }) => msg === 'the reply did not reach Discord')).toBe(true);
  await table.restart();
  await table.clock.advance(24 * HOUR);
  const [reminder] = remindersAt(table, thread);
  expect(reminder && (await ann.in(thread).press(reminder, 'Ask for Talk')).buttons).toContain('Roll Talk');
});

test('a reminder that arrived although Discord reported a fault is not repeated', async () => {
  const { table, gm } = await openWithReminders();
  await gm.run('/ask what:Talk');
  table.discord.faults.add({ match: SEND, status: 502, applied: true, times: 4 });
  await table.clock.advance(50 * HOUR);
  expect(table.discord.requests.filter((line) => SEND.test(line))).toHaveLength(5);
  expect(remindersAt(table)).toHaveLength(1);
});

test('two processes send one between them, and of rival claims only one wins', async () => {
  const { table, gm } = await openWithReminders();
  await gm.run('/ask what:Talk');
  await table.start();
  await table.clock.advance(50 * HOUR);
  expect(table.discord.requests.filter((line) => SEND.test(line))).toHaveLength(1);

  await gm.run('/ask what:Fight');
  const databases = [await openDatabase(table.databaseUrl), await openDatabase(table.databaseUrl)];
  const later = new Date(table.clock.now() + 25 * HOUR);
  const claims = await Promise.all(
    databases.map(async (database) => {
      const boards = new Boards(database);
      const job = (await boards.due(later))[0];
      return job && boards.claim(job, later, null);
    }),
  );
  await Promise.all(databases.map((database) => database.close()));
  expect(claims.filter(Boolean)).toHaveLength(1);
});

test("a process leaves another shard's servers to that shard", async () => {
  const { table, gm } = await openWithReminders({ shards: 2 });
  await gm.run('/ask what:Talk');
  const own = shardOf(table.home.guild?.id, 2);
  await table.restart({ SHARDS: `${1 - own}`, SHARD_COUNT: '2' });
  await table.clock.advance(30 * HOUR);
  expect(remindersAt(table)).toEqual([]);
  await table.start({ SHARDS: `${own}`, SHARD_COUNT: '2' });
  await table.clock.advance(1);
  expect(remindersAt(table)).toHaveLength(1);
});

test('turning them on names a missing permission', async () => {
  const { table, gm } = await openCrew();
  table.home.appPermissions = appPermissions(table.home) & ~Can.SendMessages & ~Can.EmbedLinks;
  const refusal = await gm.run('/campaign settings setting:reminders value:24h');
  expect(refusal.text).toContain('Send Messages and Embed Links permissions');
  expect((await gm.run('/campaign settings')).text).toContain('reminders: off');
});

test.each(['locked', 'deleted'] as const)("a %s thread's reminder goes to the campaign's channel", async (fate) => {
  const { table, gm } = await openWithReminders();
  const thread = table.thread();
  await gm.in(thread).run('/ask what:Talk');
  thread[fate] = true;
  await table.clock.advance(25 * HOUR);
  expect(remindersAt(table, table.home)).toHaveLength(1);
});

test.each(['unlinked', 'removed'])('nothing is sent once the channel or server is %s', async (fate) => {
  const { table, gm } = await openWithReminders();
  await gm.in(table.thread()).run('/ask what:Talk');
  if (fate === 'unlinked') await gm.run('/campaign unlink');
  else if (table.home.guild) table.discord.setGuildState(table.home.guild, 'removed');
  // This answer comes over the same connection, so the bot has heard of the removal by then.
  await gm.dm().run('/roll what:1d6');
  await table.clock.advance(50 * HOUR);
  expect(table.discord.requests.filter((line) => SEND.test(line))).toEqual([]);
});
