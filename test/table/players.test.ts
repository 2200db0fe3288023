import { describe, expect, test } from 'vitest';
import { openCrew } from './crew.ts';

describe('/player orders', () => {
  test('shows them with a menu, sets them and clears them', async () => {
    const { ann } = await openCrew();
    const shown = await ann.run('/player orders');
    expect(shown.isPrivate).toBe(true);
    expect(shown.text).toContain('Mal has no standing orders');
    expect((await ann.choose(shown, 'Set orders', 'shoot back')).text).toContain('Standing orders for Mal: shoot back');
    expect(await ann.suggest('/player orders set:no')).toContain('none · clear the orders');
    expect((await ann.run('/player orders set:None')).text).toContain('Mal has no standing orders');
  });

  test("only the player or a GM sets them, and a hidden NPC's stay private", async () => {
    const { gm, bob } = await openCrew();
    expect((await bob.run('/player orders set:attack as:Mal')).text).toContain('not your character');
    expect((await gm.run('/player orders set:attack as:Mal')).isPrivate).toBe(false);
    await gm.run('/character create name:Ghost stats:fight 2 hidden:True');
    expect((await gm.run('/player orders set:shoot back as:Ghost')).isPrivate).toBe(true);
    expect((await bob.run('/log')).text).not.toContain('shoot back');
  });
});

describe('/player away', () => {
  test('moves on a round that waited only for them, and follows their orders', async () => {
    const { table, gm, ann, bob } = await openCrew();
    await bob.run('/player orders set:attack');
    await gm.run('/fight start enemy:Reaver');
    await ann.run('/fight act action:Pass');
    await gm.run('/fight act action:Pass as:Reaver');

    table.dice(6, 1, 1);
    const away = await gm.run('/player away set:follow my orders who:Zoe');
    expect(away.text).toContain('Zoe attacks Reaver, on standing orders');
    expect(away.text).toContain('Round 2 begins');
    expect((await ann.run('/party')).text).toContain('waiting for Mal and the GM');

    expect((await ann.press(away, 'Back')).text).toContain('not your character');
    await bob.press(away, 'Back');
    expect((await ann.run('/party')).text).toContain('waiting for Mal, Zoe and the GM');
  });

  test('offers the choices, and needs a character', async () => {
    const { ann, cy } = await openCrew();
    const choices = await ann.run('/player away');
    expect(choices.buttons).toEqual(['Skip me', 'Follow my orders']);
    expect((await ann.press(choices, 'Follow my orders')).text).toContain('Mal has no standing orders yet');
    expect((await cy.run('/player away set:skip')).text).toContain('You have no character');
  });
});

describe('/say', () => {
  test('speaks with a name and portrait, pings nobody, and is logged', async () => {
    const { ann, bob } = await openCrew();
    await ann.run('/character edit', { set: 'portrait: https://example.com/mal.png' });
    const said = await ann.run('/say text:@everyone I aim to **misbehave');
    expect(said.embeds[0]?.author).toEqual({ name: 'Mal', icon_url: 'https://example.com/mal.png' });
    expect(said.text).toContain('@everyone I aim to **misbehave');
    expect(said.pings).toEqual([]);
    expect((await bob.run('/log')).text).toContain('Mal: @everyone I aim');
    expect((await bob.run('/say text:Hello as:Mal')).text).toContain('not your character');
  });

  test('takes a long post by form, and lets a GM narrate', async () => {
    const { gm } = await openCrew();
    const post = `${'Static. '.repeat(495)}\n\nThen a knock.`;
    const said = await gm.submit(await gm.run('/say as:Reaver'), { 'Your post': post });
    expect(said.embeds[0]?.author?.name).toBe('Reaver');
    expect(said.text).toContain('Then a knock.');
    expect((await gm.run('/say text:Night falls.')).embeds[0]?.author?.name).toBe('Narrator');
  });
});
