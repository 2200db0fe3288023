import { describe, expect, test } from 'vitest';
import { openCrew } from './crew.ts';

describe('/clock', () => {
  test('fills, winds back, and shows on the party and the ship', async () => {
    const { table, gm, ann } = await openCrew();
    await ann.run('/ship create name:Serenity');
    const added = await gm.run('/clock add name:Pursuit segments:4');
    expect((await gm.press(added, 'Tick')).text).toContain('Pursuit 1/4');
    expect((await ann.press(added, 'Tick')).text).toContain('not yours');
    expect((await gm.run('/clock tick name:pur amount:9')).text).toContain('The clock is full');
    expect((await gm.run('/clock tick name:Pursuit')).text).toContain('already full');
    await gm.run('/clock tick name:Pursuit amount:-1');
    expect((await ann.run('/party')).text).toContain('Pursuit 3/4');

    await gm.run('/clock add name:Mutiny secret:True');
    const ship = await ann.run('/ship show');
    const picture = await table.until(() => ship.files[0]);
    expect(picture.description).toContain('Pursuit');
    expect(ship.text + picture.description).not.toContain('Mutiny');

    await gm.run('/clock remove name:Pursuit');
    expect((await gm.press(added, 'Tick')).text).toContain('That clock is gone');
  }, 20_000);

  test("a player can reuse a secret clock's name, and the GM can still tell them apart", async () => {
    const { gm, ann } = await openCrew();
    const secret = await gm.run('/clock add name:Doom secret:True');
    expect((await ann.run('/clock add name:Doom segments:8')).isPrivate).toBe(false);
    expect((await gm.run('/clock tick name:Doom')).text).toContain('Doom 1/8');
    const [label = ''] = await gm.suggest('/clock tick name:secret');
    const ticked = await gm.run('/clock tick', { name: label });
    expect([ticked.isPrivate, ticked.text]).toEqual([true, expect.stringContaining('Doom 1/6')]);

    expect((await gm.press(secret, 'Reveal')).text).toContain('already a clock called Doom');
    await ann.run('/clock remove name:Doom');
    await gm.press(secret, 'Reveal');
    expect((await ann.run('/clock show')).text).toContain('Doom 1/6');
  });
});

describe('/note', () => {
  test('is listed, and removed by its words, its number or a menu', async () => {
    const { gm, ann, bob } = await openCrew();
    await ann.run('/note add text:Badger owes us 200');
    await ann.run('/note add text:Badger has a hat');
    await bob.run('/note add text:Buy fuel');
    expect((await bob.run('/note remove text:hat')).text).toContain('not yours');
    expect((await ann.run('/note remove text:200')).text).toContain('no such note');

    const which = await ann.run('/note remove text:badger');
    await ann.choose(which, 'Remove a note', /hat/);
    await gm.choose(await gm.run('/note remove'), 'Remove a note', /fuel/);
    expect((await bob.run('/note list')).text).toMatch(/^Notes\n\d+ · Badger owes us 200$/);
  });

  test("a player's secret note is for them and the GM", async () => {
    const { gm, ann, bob } = await openCrew();
    expect((await ann.run('/note add text:I sold them out secret:True')).isPrivate).toBe(true);
    for (const reader of [ann, gm]) {
      const secrets = await (await reader.run('/note list')).followUp();
      expect([secrets.isPrivate, secrets.text]).toEqual([true, expect.stringContaining('I sold them out')]);
    }
    expect((await bob.run('/note list')).text).toContain('no notes');
    expect((await bob.run('/log')).text).not.toContain('sold');
  });
});

test('a player gets the same answers whether or not the GM keeps secret clocks and notes', async () => {
  const { table, gm, ann } = await openCrew();
  const probe = async () => {
    const seen: unknown[] = [];
    for (const line of ['/clock tick name:', '/clock remove name:Mu', '/note remove text:', '/undo action:']) {
      seen.push(await ann.suggest(line));
    }
    for (const line of [
      '/clock show',
      '/clock tick name:Mutiny',
      '/clock tick name:Mutinx',
      '/clock remove name:#5a',
      '/note list',
      '/note remove',
      '/note remove text:6',
      '/note remove text:traitor',
      '/undo action:5',
      '/party',
      '/log',
    ]) {
      const { text, buttons, menus } = await ann.run(line);
      seen.push({ text, buttons, menus });
    }
    return seen;
  };
  const before = await probe();
  const posted = table.messages(ann).length;
  await gm.run('/clock add name:Mutiny secret:True');
  await gm.run('/note add text:The cook is the traitor secret:True');
  await gm.run('/clock tick name:Mutiny');
  await gm.run('/undo');
  expect(table.messages(ann)).toHaveLength(posted);
  expect(await probe()).toEqual(before);
});
