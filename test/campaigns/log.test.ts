import { describe, expect, test } from 'vitest';
import type { Reply } from '../support/table.ts';
import { openCrew, textOf } from './support.ts';

const numbersIn = (reply: Reply) => [...reply.markdown.matchAll(/^\*\*(\d+)\*\* [a-z]/gm)].map(([, n]) => Number(n));

describe('/log', () => {
  test('turns pages in place, also after a restart', async () => {
    const { table, ann } = await openCrew();
    for (let roll = 0; roll < 20; roll++) await ann.run('/roll what:1d6');
    const first = await ann.run('/log');
    expect(first.isPrivate).toBe(true);
    expect(numbersIn(first)).toEqual([24, 23, 22, 21, 20, 19, 18, 17, 16, 15]);
    expect(first.disabledButtons).toEqual(['Newer']);
    expect(first.text).toContain('d6 · 20 dice');

    await table.restart();
    const last = await ann.press(await ann.press(first, 'Older'), 'Older');
    expect(last.message).toBe(first.message);
    expect(numbersIn(last)).toEqual([3, 2, 1]);
    expect(last.disabledButtons).toEqual(['Older']);
    expect(numbersIn(await ann.press(last, 'Newer'))).toEqual([14, 13, 12, 11, 10, 9, 8, 7, 6, 5]);
  });

  test('filters, searches without regard to accents, and marks GM and undone actions', async () => {
    const { gm, ann, bob } = await openCrew();
    await gm.run('/wound who:Zoë note:100% a _trap_');
    await gm.run('/undo');
    expect(numbersIn(await ann.run('/log who:zoe'))).toEqual([6, 5, 3]);
    expect(numbersIn(await ann.run('/log search:ZOE'))).toEqual([5, 3]);
    expect((await ann.run('/log search:0% a _t')).text).toMatch(/5 gm \(GM\): Zoë .*100% a _trap_.*\(undone\)/);
    expect((await ann.run('/log search:1%trap')).text).toContain('Nothing in the log matches');
    expect(numbersIn(await bob.choose(await bob.run('/log'), 'Show', 'My actions'))).toEqual([3]);
    expect((await ann.run(`/log who:Mal search:${'x'.repeat(40)}`)).text).toContain('Nothing in the log matches');
  });

  test("looks the same to a player whether or not there are others' secrets", async () => {
    const { gm, ann, bob } = await openCrew();
    const looks = async () => {
      const replies = [await bob.run('/log'), await bob.run('/log search:ambush'), await bob.run('/log who:Reaver')];
      return replies.map(({ markdown, controls }) => ({ markdown, controls }));
    };
    await ann.run('/roll what:Fight vs:Reaver note:ambush secret:True');
    const before = await looks();
    for (let roll = 0; roll < 20; roll++) await gm.run('/roll what:Fight as:Reaver note:ambush secret:True');
    expect(await looks()).toEqual(before);
    expect(before[0]?.markdown).toContain('Mal made a secret roll');
    expect(before[1]?.markdown).toContain('Nothing in the log matches');
    expect(before[2]?.markdown).toContain('Nothing in the log matches');
    await gm.run('/undo action:5');
    expect((await bob.run('/log who:Reaver')).text).toContain('Nothing in the log matches');
    expect(numbersIn(await ann.run('/log search:ambush'))).toEqual([5]);
    expect(numbersIn(await gm.run('/log search:ambush'))).toHaveLength(10);
  });

  test("downloads as Markdown in which users' text stays text", async () => {
    const { gm, ann } = await openCrew();
    await ann.run('/roll what:Talk', { note: '<b>[x](https://example.com) **hi**' });
    await gm.run('/roll what:1d20 note:ambush secret:True');
    const [file] = (await ann.press(await ann.run('/log'), 'Download')).files;
    expect(file?.name).toBe('the-black-log.md');
    expect(textOf(file)).toContain('\\<b\\>\\[x\\](https\\://example.com) \\*\\*hi\\*\\*');
    expect(textOf(file)).not.toMatch(/ambush|Reaver/);
    expect(textOf((await gm.press(await gm.run('/log'), 'Download')).files[0])).toMatch(/ambush.*\(secret\)/);
  });
});

describe('a secret roll', () => {
  test('is viewed and revealed only by its roller or a GM, and revealed once', async () => {
    const { table, gm, ann, bob } = await openCrew();
    table.dice(6, 5);
    const notice = await ann.run('/roll what:Talk note:a lie secret:True');
    for (const label of ['View', 'Reveal']) expect((await bob.press(notice, label)).text).toContain('Only the roller');
    for (const seat of [ann, gm]) {
      const seen = await seat.press(notice, 'View');
      expect([seen.isPrivate, seen.text]).toEqual([true, expect.stringContaining('🎲 6 5')]);
    }

    const presses = await Promise.all([ann.press(notice, 'Reveal'), gm.press(notice, 'Reveal')]);
    expect(presses.find(({ isPrivate }) => !isPrivate)?.text).toContain('🎲 6 5');
    expect(presses.find(({ isPrivate }) => isPrivate)?.text).toContain('already been revealed');
    expect(numbersIn(await bob.run('/log search:a lie'))).toEqual([6]);
  });

  test("shows none of a hidden sheet's numbers when revealed", async () => {
    const { table, gm } = await openCrew();
    table.dice(6, 6, 1, 1, 1);
    const roll = await gm.run('/roll what:Fight as:Reaver secret:True');
    expect(roll.text).toContain('🎲');
    const revealed = await gm.press(roll, 'Reveal');
    expect(revealed.text).toContain('2 successes');
    expect(revealed.text).not.toContain('🎲');
  });

  test('is not revealed once its roller is hidden, or it is undone', async () => {
    const { gm } = await openCrew();
    await gm.run('/character create name:Badger stats:talk 4 npc:True');
    const roll = await gm.run('/roll what:Talk as:Badger secret:True');
    await gm.run('/character edit name:Badger', { set: 'hidden: yes' });
    expect((await gm.press(roll, 'Reveal')).text).toContain('hidden since');
    await gm.run('/undo action:6');
    expect((await gm.press(roll, 'Reveal')).text).toContain('was undone');
  });
});
