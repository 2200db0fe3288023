import { expect, test } from 'vitest';
import { openTable } from '../support/table.ts';

const ISLA = 'suave 4, athleticism 4, intellect 4, luck 2, haggling 3, parkour 3, robot repair (intellect) 2';
const BRAM = 'suave 3, athleticism 6, intellect 4, luck 1, throwing 4, haggling 2';

const faces = (successes: number, failures: number) => [...Array(successes).fill(4), ...Array(failures).fill(2)];

async function openSail() {
  const table = await openTable();
  const { gm, ann, bob } = table.seats;
  await gm.run('/campaign start game:sail');
  const sheet = await ann.run(`/character create name:Isla stats:${ISLA}`);
  await bob.run(`/character create name:Bram stats:${BRAM}`);
  return { table, sheet, ...table.seats };
}

test('two adventures, with a restart between them', async () => {
  const { table, sheet, gm, ann, bob } = await openSail();
  await ann.submit(await ann.press(sheet, 'Choose gear'), { 'Gear at +2': 'Scales', Outfit: 'Oilskins' });
  expect(sheet.text).toContain('Scales +2');
  await ann.run('/settlement create name:Driftwood');
  await gm.run('/session start');

  table.dice(...faces(5, 4));
  const hard = await ann.run('/roll what:Haggling target:hard with:scales');
  expect(hard.text).toContain('5 successes · Failed');
  expect(hard.text).toContain('9 dice: Suave 4 · Haggling 3 · Scales +2');
  await ann.run('/roll what:Parkour');
  await table.clock.advance(3 * 24 * 3_600_000);
  table.dice(...faces(4, 1));
  const team = await bob.press(await bob.press(hard, 'Join in'), 'Haggling 5d6');
  expect(team.text).toContain('9 successes together · Passed');

  const board = await gm.run('/struggle start goal:Hold the pier opponent:Raiders dice:8');
  expect(board.text).toContain('Waiting for Isla and Bram');
  table.dice(...faces(1, 6));
  const move = await ann.run('/roll what:Parkour');
  table.dice(...faces(2, 8));
  await bob.press(await bob.press(board, 'Make my move'), 'Throwing 10d6');
  table.dice(...faces(6, 2));
  expect((await gm.run('/struggle npc')).text).toContain('The crew: 3 successes, 14 failures');
  table.dice(...faces(3, 3));
  const reroll = await ann.press(move, 'Complication reroll: Parkour -1');
  expect(reroll.text).toContain('The crew: 5 successes, 11 failures');
  const lost = await gm.press(reroll, 'GM: close');
  expect(lost.text).toContain('The crew loses the Struggle');
  await gm.press(lost, 'Setback: Bram, Throwing -1');
  expect((await ann.press(reroll, 'Reroll with Luck')).text).toContain('closed');
  expect((await ann.run('/party')).text).toMatch(/Parkour -1.*Throwing -1/s);
  await gm.run('/session rest');
  expect((await ann.run('/party')).text).not.toContain('Complications');

  const end = await gm.run('/session end');
  expect(end.text).toContain('about 3 resources');
  await gm.submit(await gm.press(end, /award/), { 'Stat points each': '1', 'Resources salvaged': '2' });
  const built = await bob.run('/settlement add what:Market kind:building');
  const second = await bob.press(built, 'Upgrade to +2');
  expect((await bob.press(second, 'Upgrade to +3')).text).toContain('the crew has 0');

  await table.restart();
  await gm.run('/session start');
  await ann.choose(await ann.press(sheet, 'Spend points'), 'Raise by one', 'Suave to 5');
  await ann.run('/character advance what:haggling points:3');
  expect((await ann.run('/character advance what:haggling')).text).toContain('6 is the most');
  await gm.run('/session award resources:1');
  expect((await bob.press(built, 'Upgrade to +2')).isPrivate).toBe(true);
  expect((await bob.press(second, 'Upgrade to +3')).text).toContain('Market is upgraded to +3');
  const roll = await ann.run('/roll what:Haggling with:Market, Scales target:medium');
  expect(roll.text).toContain('16 dice: Suave 5 · Haggling 6 · Market +3 · Scales +2');
});

test('the guided builder, then specialties and a trait from the sheet', async () => {
  const { gm, cy } = await openSail();
  const builder = await cy.run('/character create name:Wren');
  await cy.choose(builder, 'Pick skills', 'Lying', 'Electronics');
  await cy.submit(await cy.press(builder, 'Change stats'), { Suave: '2', Intellect: '6' });
  expect(builder.text).toContain('Stat points 14/14 · Skill points 6/18');
  await cy.press(builder, 'Done');
  const sheet = await cy.run('/character show');
  await cy.submit(await cy.press(sheet, 'Choose specialties'), { 'Intellect specialty': 'Fixing robots' });
  await cy.submit(await cy.press(sheet, 'Add a trait'), { Trait: 'Gills', 'Extra dice, if the GM agrees': '2' });
  expect((await cy.run('/roll what:fixing with:gills')).text).toContain('8 dice');
  await gm.press(sheet, /agree to Gills/);
  expect((await cy.run('/roll what:fixing with:gills')).text).toContain('10 dice');
});

test('odds and a ship come with pictures, and an ask gathers results', async () => {
  const { table, gm, ann } = await openSail();
  const odds = await ann.run('/odds what:Haggling target:medium modifier:1');
  expect(odds.text).toContain('85.5% to pass');
  await table.until(() => odds.files.length > 0);
  const ship = await ann.run('/ship create name:Petrel');
  await table.until(() => ship.files.length > 0);
  const ask = await gm.run('/ask what:Parkour target:medium');
  table.dice(...faces(3, 4));
  await ann.press(ask, /Roll/);
  await table.until(() => table.messages(gm).some(({ text }) => /Isla: .*3 successes · Passed/.test(text)));
});

test('a move takes gear by menu, and offers the next player theirs', async () => {
  const table = await openTable();
  const { gm, ann, bob } = table.seats;
  await gm.run('/campaign start game:sail');
  await ann.run('/character create name:Isla', { stats: 'suave 4, haggling 3, gear: scales +2' });
  await bob.run('/character create name:Bram stats:2/2/2/0');
  const picker = await ann.press(await gm.run('/struggle start goal:Outbid them dice:6'), 'Make my move');
  await ann.choose(picker, 'Add a bonus first', 'scales');
  const move = await ann.press(picker, 'Haggling 9d6');
  expect(move.text).toMatch(/scales \+2.*counts toward the Struggle/s);
  expect((await bob.press(move, 'Make my move')).text).toContain('What does Bram roll?');
});

test('a sheet offers a roll with bonuses once there are any', async () => {
  const { sheet, ann, bob } = await openSail();
  expect(sheet.buttons).not.toContain('Roll with a bonus');
  await ann.submit(await ann.press(sheet, 'Choose gear'), { 'Gear at +2': 'Scales' });
  expect((await bob.press(sheet, 'Roll with a bonus')).text).toContain('not your character');
  const picker = await ann.press(sheet, 'Roll with a bonus');
  await ann.choose(picker, 'Add a bonus first', 'Scales');
  expect((await ann.press(picker, 'Haggling 9d6')).text).toContain('9 dice: Suave 4 · Haggling 3 · Scales +2');
});

test('Join in takes bonuses, which can be changed before the roll', async () => {
  const { table, gm, ann, bob } = await openSail();
  await bob.run('/character edit set:gear: rope +1, gear: harpoon +3');
  await ann.run('/settlement create name:Driftwood');
  await gm.run('/settlement add what:Market cost:0');
  table.dice(...faces(1, 6));
  const picker = await bob.press(await ann.run('/roll what:Haggling target:hard'), 'Join in');
  await bob.choose(picker, 'Add a bonus first', 'rope');
  expect((await bob.choose(picker, 'Add a bonus first', 'rope', 'harpoon')).text).toContain('Only one piece of gear');
  await bob.choose(picker, 'Add a bonus first', 'harpoon', 'Market');
  expect(picker.text).toContain("help with Isla's Haggling, with harpoon and Market?");
  table.dice(...faces(8, 6));
  const team = await bob.press(picker, 'Throwing 14d6');
  expect(team.text).toContain('9 successes together · Passed');
  expect(team.text).toContain('Throwing 4 · harpoon +3 · Market +1');
});

test('help does not join a move of a Struggle that is over', async () => {
  const { gm, ann, bob } = await openSail();
  await gm.run('/struggle start goal:Hold the pier opponent:Raiders');
  await ann.run('/roll what:Parkour');
  expect((await bob.run('/help who:Isla')).text).toContain("help with Isla's Parkour");
  await gm.run('/struggle end winner:crew');
  expect((await bob.run('/help who:Isla')).text).toContain('Isla has no fresh test');
});

test('a recap tells of a first facility without counting none', async () => {
  const { gm, ann } = await openSail();
  await ann.run('/settlement create name:Driftwood');
  await gm.run('/session start');
  await gm.run('/settlement add what:Market cost:0');
  const { text } = await gm.run('/session recap');
  expect(text).toContain('+ 1 facility');
  expect(text).not.toContain('0 facilities');
});

test('a new crew is pointed to a settlement first', async () => {
  const { gm } = (await openTable()).seats;
  await gm.run('/campaign start game:sail');
  for (const line of ['/help', '/party']) expect((await gm.run(line)).buttons).toContain('Found a settlement');
});

test('a trivial task needs no roll', async () => {
  const { gm, ann } = (await openTable()).seats;
  await gm.run('/campaign start game:sail');
  await ann.run('/character create name:Isla', { stats: ISLA });
  const reply = await ann.run('/roll what:Haggling target:trivial');
  expect([reply.isPrivate, reply.text]).toEqual([true, 'A trivial task needs no roll: it just works.']);
});
