import { describe, expect, test } from 'vitest';
import { sublight } from '../../src/games/sublight/index.ts';
import { command } from '../../src/games/sublight/state.ts';
import { openSublight } from '../support/sublight.ts';
import { openTable } from '../support/table.ts';

describe('campaigns', () => {
  test('a channel with no campaign offers the games', async () => {
    const { gm } = (await openTable()).seats;
    const offer = await gm.run('/party');
    expect(offer.isPrivate).toBe(true);
    expect((await gm.press(offer, 'SUBLIGHT')).text).toContain('GM: @gm');
    expect((await gm.press(offer, 'SUBLIGHT')).text).toContain('already has the campaign');
  });

  test('of two people starting at once, one becomes GM and the other is told', async () => {
    const { gm, ann } = (await openTable()).seats;
    const replies = await Promise.all([gm, ann].map((seat) => seat.run('/campaign start game:sublight')));
    expect(replies.filter(({ isPrivate }) => isPrivate).map(({ text }) => text)).toEqual([
      expect.stringContaining('already has the campaign'),
    ]);
  });

  test('unseen threads and forum posts follow their parent, unless they have their own', async () => {
    const { table, gm, ann } = await openSublight();
    const thread = table.thread();
    expect((await ann.in(thread).run('/roll what:Fight')).text).toContain('Mal · Fight');
    const forum = table.forum();
    await gm.run('/campaign link name:Serenity', { channel: forum });
    expect((await ann.in(table.forumPost(forum)).run('/roll what:Fight')).text).toContain('Mal · Fight');

    await gm.in(thread).run('/campaign start game:sublight name:Side story');
    await ann.in(thread).run('/character create name:Wash stats:drive 6');
    expect((await ann.in(thread).run('/roll what:Drive')).text).toContain('Wash · Drive');
    expect((await ann.run('/roll what:Drive')).text).toContain('Mal · Drive');
    expect((await ann.run('/campaign list')).text).toMatch(/Serenity.*Side story/s);
  });

  test('unlinking keeps the campaign, and its old buttons say why they no longer apply', async () => {
    const { gm, ann } = await openSublight();
    const sheet = await ann.run('/character show');
    expect((await ann.run('/campaign unlink')).text).toContain('Only a GM');
    await gm.run('/campaign unlink');
    expect((await ann.press(sheet, 'Fight 3d6')).text).toContain('no longer played in this channel');
    expect((await ann.run('/campaign link name:Serenity')).text).toContain('Only a GM');
    await gm.run('/campaign link name:Serenity');
    expect((await ann.press(sheet, 'Fight 3d6')).text).toContain('Mal · Fight');
  });

  test('servers are sealed off from each other', async () => {
    const { table, gm } = await openSublight();
    const abroad = gm.in(table.channel('table', table.guild()));
    expect((await abroad.run('/campaign link name:Serenity')).text).toContain('no campaign on this server');
    expect(await abroad.suggest('/campaign link name:')).toEqual([]);
    expect((await abroad.run('/campaign list')).text).toContain('has no campaigns');
  });

  test('deleting asks first', async () => {
    const { table, gm, ann } = await openSublight();
    expect((await ann.run('/campaign delete')).text).toContain('Only a GM');
    await gm.press(await gm.run('/campaign delete'), 'Keep it');
    expect((await ann.run('/party')).text).toContain('Mal');
    await gm.press(await gm.run('/campaign delete'), 'Delete for good');
    expect((await ann.run('/party')).text).toContain('no campaign');
    await table.restart();
    expect((await ann.run('/campaign list')).text).toContain('has no campaigns');
  });

  test('co-GMs, a GM role, and a manager who must claim it in public', async () => {
    const { table, gm, ann } = await openSublight();
    const rest = async (seat: typeof gm) => !(await seat.run('/session rest')).isPrivate;
    expect((await ann.run('/campaign gm', { user: ann })).text).toContain('Only a GM');
    await gm.run('/campaign gm', { user: ann });
    expect(await rest(ann)).toBe(true);
    await gm.run('/campaign gm remove:True', { user: ann });
    expect(await rest(ann)).toBe(false);
    expect((await gm.run('/campaign gm remove:True', { user: gm })).text).toContain('at least one GM');

    const role = table.role('Referees');
    expect((await gm.run('/campaign gm', { role })).pings).toEqual([]);
    expect(await rest(table.seat('referee', { roles: [role] }))).toBe(true);

    const manager = table.seat('manager', { manager: true });
    expect(await rest(manager)).toBe(false);
    expect((await manager.run('/campaign gm')).isPrivate).toBe(false);
    expect(await rest(manager)).toBe(true);
  });
});

describe('undo', () => {
  test('a player undoes their own actions that rolled no dice, once', async () => {
    const { gm, ann, bob } = await openSublight();
    const wound = await ann.run('/wound who:Mal');
    const roll = await ann.run('/roll what:Fight');
    expect((await bob.press(wound, 'Undo')).text).toContain('not yours');
    expect((await ann.press(roll, 'Undo')).text).toContain("the GM's call");
    expect(await ann.press(await ann.run('/undo'), 'Undo action 6')).toMatchObject({
      isPrivate: false,
      text: expect.stringContaining('Now Mal: Wounds 3/3'),
    });
    expect((await gm.press(wound, 'Undo')).text).toContain('already been undone');
  });

  test('a command that changed nothing offers no undo', async () => {
    const { gm } = await openSublight();
    expect((await gm.run('/session rest')).buttons).toEqual(['Party']);
  });

  test('a later change blocks it and is named', async () => {
    const { gm, ann } = await openSublight();
    const first = await ann.run('/wound who:Mal');
    await gm.run('/wound who:Mal');
    expect((await ann.press(first, 'Undo')).text).toContain('while action 7 builds on it');
    await gm.press(await gm.press(first, 'Undo'), 'Undo action 7');
    expect((await ann.press(first, 'Undo')).text).toContain('Mal: Wounds 3/3');
  });

  test('nothing is left pointing at a character who is gone', async () => {
    const { gm, cy } = await openSublight();
    await cy.run('/help who:Mal with:Fix for:Drive');
    expect((await gm.run('/undo action:2')).text).toContain('while action 6 builds on it');
  });

  test('it brings back a used offer and used Help', async () => {
    const { table, gm, ann, bob, cy } = await openSublight();
    table.dice(1, 1, 1);
    const miss = await ann.run('/roll what:Fight vs:Jayne');
    await cy.run('/help who:Jayne with:Talk for:Fight');
    await gm.press(await bob.press(miss, 'Jayne: shoot back'), 'Undo');
    expect((await bob.press(miss, 'Jayne: shoot back')).text).toContain('1 die from Kaylee');
  });
});

describe('what people type', () => {
  test.each(['@everyone', '**bold', '[x](https://example.com)', '<@&123> ||a||', '# big', '> _q_ \\', '船長 مالك'])(
    'the name %s is shown as typed and pings nobody',
    async (name) => {
      const { ann } = await openSublight();
      await ann.run('/character create', { name, stats: '2/1/3/0/0' });
      const roll = await ann.run('/roll', { what: 'Fight', note: name });
      expect(roll.text.split('\n')).toEqual(expect.arrayContaining([`${name} · Fight · target 4 (average)`, name]));
      expect(roll.pings).toEqual([]);
    },
  );

  test('an exact name wins, and an ambiguous start asks which', async () => {
    const { gm } = await openSublight();
    for (const name of ['Daniel', 'Dan', "O'Neil"]) await gm.run('/character create stats:fight 1 npc:True', { name });
    expect((await gm.run('/wound who:dan')).text).toContain('Dan: Wounds 2/3');
    expect((await gm.run('/wound who:Da')).text).toContain('could be Daniel or Dan');
    expect((await gm.run('/wound who:o’neil')).text).toContain("O'Neil: Wounds 2/3");
    expect((await gm.run('/character create name:DAN')).text).toContain('The name Dan is taken');
  });

  test('a long list turns pages and drops nothing', async () => {
    const { gm } = await openSublight();
    const names = Array.from({ length: 70 }, (_, index) => `Reaver ${index + 100}`);
    for (const name of names) await gm.run('/character create stats:fight 1 npc:True', { name });
    const party = await gm.run('/party');
    let seen = party.text;
    while (!party.disabledButtons.includes('Next')) seen += (await gm.press(party, 'Next')).text;
    expect(names.filter((name) => !seen.includes(name))).toEqual([]);
    expect(party.text).toContain('page 2 of 2');
  });
});

describe('faults', () => {
  test('an unexpected error is logged and apologised for, saves nothing, and the bot lives on', async () => {
    const explode = command({
      path: 'explode',
      about: 'Fails half way',
      options: {},
      run({ state }) {
        state.characters = {};
        throw new Error('boom');
      },
    });
    const { table, ann } = await openSublight({ games: [{ ...sublight, commands: [...sublight.commands, explode] }] });
    table.expectProblem(/a command failed/);
    const apology = await ann.run('/explode');
    expect(apology).toMatchObject({ isPrivate: true, text: expect.stringContaining(apology.exchange.id) });
    expect((await ann.run('/roll what:Fight')).text).toContain('action 6');
  });

  test('one user cannot pass the limit of actions a minute', async () => {
    const { table, ann, bob } = await openSublight({ env: { ACTIONS_PER_MINUTE: '2' } });
    await ann.run('/party');
    expect((await ann.run('/party')).text).toContain('Try again in 60 seconds');
    expect((await bob.run('/party')).isPrivate).toBe(false);
    await table.clock.advance(60_000);
    expect((await ann.run('/party')).isPrivate).toBe(false);
  });
});

test('the manual says what to do next, and has pages for rules and commands', async () => {
  const { ann } = await openSublight();
  const manual = await ann.run('/help');
  expect(manual).toMatchObject({ isPrivate: true, text: expect.stringContaining('You are playing Mal') });
  expect((await ann.choose(manual, 'Rules and guides', 'House rulings')).text).toContain('these rulings are ours');
  expect((await ann.run('/help topic:wound')).text).toContain('/wound who [amount] [note]');
  expect((await ann.dm().run('/help')).text).toContain('Pick a game');
});
