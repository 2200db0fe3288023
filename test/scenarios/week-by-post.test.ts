import { expect, test } from 'vitest';
import type { Channel } from '../../src/practice/stand-in/world.ts';
import { openTable, type Seat } from '../support/table.ts';
import { HOUR, remindersAt } from '../table/crew.ts';

const DAY = 24 * HOUR;

test('a week by post: threads, an absent player, a reminder, two restarts and a move to another server', async () => {
  const table = await openTable();
  const { clock } = table;
  const { gm, ann, bob, cy } = table.seats;
  const began = clock.now();
  const pinned = (channel: Channel) => table.messages(ann, channel).find(({ isPinned }) => isPinned)?.text;

  // Monday: the table is set up in the channel, and the first scene opens in a thread.
  await gm.run('/campaign start game:sublight name:Drift');
  await ann.run('/character create name:Mal stats:talk 2, drive 1, fight 3');
  await bob.run('/character create name:Kaylee stats:talk 1, fix 4, fight 1');
  await cy.run('/character create name:Jayne stats:talk 1, drive 1, fight 4');
  await gm.run('/campaign settings setting:reminders value:24h');
  await gm.run('/party pin:True');
  await bob.run('/player reminders set:on');
  await cy.run('/player orders set:shoot back, attack');
  await gm.run('/clock add name:Patrol segments:4');
  await gm.run('/note add text:The buyer is an informer secret:True');
  const docks = table.thread(table.home, 'the-docks');
  await gm.in(docks).run('/say text:A customs officer blocks the ramp.');
  const ask = await gm.in(docks).run('/ask what:Talk note:Look harmless');
  await clock.advance(3 * HOUR);
  table.dice(5, 2);
  await ann.in(docks).press(ask, 'Roll Talk');
  await cy.run('/player away set:follow my orders');

  // Tuesday: after a restart, the one player who is still awaited gets one reminder.
  await table.restart();
  await clock.advance(DAY);
  expect(remindersAt(table, docks).map(({ text, pings }) => ({ text, pings }))).toEqual([
    { text: expect.stringContaining('Ask for Talk: waiting for Kaylee.'), pings: ['bob'] },
  ]);
  expect(remindersAt(table)[0]?.markdown).toContain(`/${docks.id}/${ask.message.id}`);
  expect(pinned(table.home)).toContain('Jayne: Wounds 3/3 (away)');

  // Wednesday: Monday's button still works, and a fight begins in a new thread.
  await clock.advance(DAY);
  table.dice(1);
  await bob.in(docks).press(ask, 'Roll Talk');
  expect(ask.text).toContain('Mal: 1 success\nKaylee: Failure\nAway: Jayne\nThe results are in');
  await gm.run('/clock tick name:Patrol amount:2');
  const hold = table.thread(table.home, 'the-hold');
  await gm.run('/character create name:Officer stats:fight 2 npc:True');
  const board = await gm.in(hold).run('/fight start enemy:Officer');
  await clock.advance(8 * HOUR);
  table.dice(6, 1, 1);
  await ann.in(hold).press(board, 'Attack Officer');

  // Thursday: after another restart the round ends without Jayne, whose orders are carried out.
  await table.restart();
  await clock.advance(14 * HOUR);
  await bob.in(hold).run('/fight act action:Pass');
  table.dice(6, 6, 1, 1);
  const round = await gm.in(hold).run('/fight act action:Pass as:Officer');
  expect(round.text).toContain('Jayne attacks Officer, on standing orders');
  await gm.in(hold).run('/fight end');
  await ann.in(hold).run('/item add name:Keycard');

  // Friday: Jayne is back, and nobody has been reminded twice.
  await clock.advance(DAY);
  await cy.run('/player away set:back');
  await gm.in(hold).run('/ask what:Drive who:Mal, Jayne');
  await clock.advance(HOUR);
  expect(pinned(table.home)).toMatch(/waiting for Mal and Jayne.*Patrol 2\/4/s);
  expect(remindersAt(table)).toHaveLength(1);

  // Saturday: the group moves to another server, and the open ask moves with it.
  const party = (await ann.run('/party')).text;
  const [file] = (await gm.run('/campaign export')).files;
  await gm.run('/campaign unlink');
  const guild = table.guild('New berth');
  const berth = table.channel('table', guild);
  for (const { user } of [gm, ann, bob, cy]) table.discord.world.join(guild, user);
  const moved = (seat: Seat) => seat.in(berth);
  await moved(gm).run('/campaign import', { file: { name: file?.name ?? '', bytes: file?.bytes ?? Buffer.alloc(0) } });
  const arrived = await moved(ann).run('/party');
  expect(arrived.text).toBe(party);
  expect((await moved(ann).run('/character show')).text).toContain('Keycard');
  expect((await moved(ann).run('/note list')).text).not.toContain('informer');
  expect((await (await moved(gm).run('/note list')).followUp()).text).toContain('informer');
  await clock.advance(2 * DAY);
  expect(remindersAt(table)).toHaveLength(1);

  // Sunday night: no consent came along, so the GM turns reminders on afresh, and they ping nobody.
  await moved(gm).run('/campaign settings setting:reminders value:1 day');
  const resumed = await moved(ann).press(arrived, 'Ask for Drive');
  table.dice(4);
  await moved(ann).press(resumed, 'Roll Drive');
  await moved(gm).run('/ask what:Fix who:Kaylee');
  await clock.advance(DAY);
  expect(remindersAt(table, berth).map(({ pings }) => pings)).toEqual([[], []]);
  expect(resumed.text).toContain('Mal: 1 success\nWaiting for Jayne');
  expect(clock.now() - began).toBeGreaterThanOrEqual(7 * DAY);
  expect(table.diceLeft).toEqual([]);
}, 30_000);
