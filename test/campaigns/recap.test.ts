import { describe, expect, test } from 'vitest';
import { firefly } from '../../src/games/firefly/index.ts';
import { openTable } from '../support/table.ts';
import { setUp } from '../support/wanderer.ts';
import { openCrew } from './support.ts';

describe('/session recap', () => {
  test('tells net changes and key rolls, from the button that ends a session, however much later', async () => {
    const { table, gm, ann, bob } = await openCrew();
    await gm.run('/ship create name:Serenity');
    await gm.run('/clock add name:Alarm segments:4');
    await gm.run('/session start');
    await gm.run('/wound who:Mal amount:2');
    await gm.run('/heal who:Mal');
    await gm.run('/wound who:Serenity');
    await gm.run('/heal who:Serenity');
    await gm.run('/character edit name:Mal set:talk 4');
    await gm.run('/clock tick name:Alarm amount:3');
    await ann.run('/item add name:Rope');
    await ann.run('/roll what:Talk note:small talk');
    table.dice(6, 6, 6);
    await ann.run('/roll what:Fight vs:Zoë');
    const ending = await gm.run('/session end');
    await gm.run('/session rest');
    await gm.run('/session start');
    await bob.run('/character retire');

    const { text } = await bob.press(ending, 'Recap');
    expect(text).toMatch(/^Session 1\n/);
    expect(text).toContain('Mal: Wounds 3/3 → 2/3 · Talk 2 → 4 · + Rope');
    expect(text).toContain('Zoë: Wounds 3/3 → 0/3');
    expect(text).toContain('Alarm 0/4 → 3/4');
    expect(text).toMatch(/Key moments\n• Mal · Fight vs Zoë/);
    expect(text).not.toMatch(/Serenity: (Wounds|.*Alarm)|small talk|🎲/);
    expect((await ann.run('/session recap')).text).toMatch(/^Session 2 so far.*Zoë: gone/s);
    expect((await ann.run('/session recap since:session 3')).text).toContain('no session 3 yet');
  });

  test('tells each change to a Firefly sheet once', async () => {
    const table = await openTable();
    const { gm } = table.seats;
    await setUp(firefly, Object.values(table.seats));
    await gm.run('/session start');
    await gm.run('/character edit name:Jayne set:guns 2');
    await gm.run('/ship edit set:life 5');
    const { text } = await gm.run('/session recap');
    expect(text.match(/Guns \d/g)).toEqual(['Guns 5']);
    expect(text).toContain('now -4 to manoeuvres');
  });

  test('starts from when the caller last acted, and leaves out what was undone', async () => {
    const { gm, ann } = await openCrew();
    await gm.run('/wound who:Mal');
    await ann.run('/roll what:Talk');
    expect((await ann.run('/session recap since:me')).text).toContain('Nothing on the sheets has changed');
    await gm.run('/wound who:Mal');
    await gm.run('/wound who:Zoë amount:3');
    await gm.run('/undo');
    await gm.run('/ask what:Talk who:Mal');
    const { text } = await ann.press(await ann.run('/session recap'), 'Since I last acted');
    expect(text).toContain('waiting for Mal');
    expect(text).toContain('Mal: Wounds 2/3 → 1/3');
    expect(text).not.toContain('Zoë');
  });

  test('keeps secrets from players, and out of what a GM shows the table', async () => {
    const { gm, ann } = await openCrew();
    await gm.run('/session start');
    const before = (await ann.run('/session recap')).text;
    await gm.run('/character edit name:Reaver set:wounds 13');
    await gm.run('/clock add name:Betrayal segments:6 secret:True');
    await gm.run('/note add text:Zoë is the mole secret:True');
    expect((await ann.run('/session recap')).text).toBe(before);

    const own = await gm.run('/session recap');
    expect([own.isPrivate, own.text]).toEqual([true, expect.stringMatching(/17\/17 → 13\/17.*Betrayal.*mole/s)]);
    const shown = await gm.press(own, 'Show the table');
    expect([shown.isPrivate, shown.text]).toEqual([false, before]);

    await gm.run('/character edit name:Reaver', { set: 'hidden: no' });
    expect((await ann.run('/session recap')).text).toBe(before);
  });
});
