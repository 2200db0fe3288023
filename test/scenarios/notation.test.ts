import { PermissionFlagsBits } from 'discord.js';
import { beforeEach, describe, expect, test } from 'vitest';
import { appPermissions } from '../../src/practice/stand-in/world.ts';
import { openTable } from '../support/table.ts';

let table: Awaited<ReturnType<typeof openTable>>;
beforeEach(async () => {
  table = await openTable();
});

async function startCampaign() {
  await table.seats.gm.run('/campaign start game:sublight');
  await table.seats.ann.run('/character create name:Mal stats:talk 2, drive 1, fight 3');
  return table.seats;
}

describe('/roll with notation', () => {
  test('works with no campaign and in a DM, and can be rolled again', async () => {
    const { ann } = table.seats;
    for (const seat of [ann, ann.dm()]) {
      table.dice(1, 4, 5, 6, 2, 2, 3, 3);
      const roll = await seat.run('/roll what:4d6kh3 strength note:at last');
      expect(roll.isPrivate).toBe(false);
      expect(roll.markdown).toContain('🎲 ~~1~~ 4 5 6\n**Total 15**');
      expect(roll.text).toContain('ann · 4d6kh3 · strength');
      expect(roll.text).toContain('Read as 4d6, keeping the highest 3\nat last');
      expect((await seat.press(roll, 'Roll again')).text).toMatch(/strength.*Total 8/s);
    }
  });

  test('in a campaign, names the character, shows the chance and leaves skills to the game', async () => {
    const { ann, gm } = await startCampaign();
    table.dice(10);
    const roll = await ann.run('/roll what:1d20+5>=15');
    expect(roll.text).toMatch(/Mal · 1d20\+5>=15.*Total 15: success.*55% chance · action 3/s);
    expect((await ann.run('/roll what:drive')).text).toContain('Mal · Drive');
    expect((await gm.run('/roll what:d6 as:Mal')).text).toContain('Mal · d6');
    expect((await table.seats.bob.run('/roll what:d6 as:Mal')).text).toContain('not your character');
  });

  test('broken notation is refused in private, at the place, and rolls nothing', async () => {
    const { ann } = await startCampaign();
    table.dice(3);
    const refusal = await ann.run('/roll what:2d6+*3');
    expect(refusal.isPrivate).toBe(true);
    expect(refusal.text).toContain('2d6+👉*3');
    expect((await ann.run('/roll what:2d')).text).toContain('how many sides');
    expect((await ann.run('/roll what:2d6 vs:Mal')).text).toContain('The vs option is not used here');
    expect(table.diceLeft).toEqual([3]);
  });

  test('target and modifier are written into the roll', async () => {
    const { ann } = table.seats;
    table.dice(12, 4, 5, 6);
    expect((await ann.run('/roll what:d20 modifier:-2 target:11')).text).toMatch(/d20-2 >= 11.*Total 10: failure/s);
    expect((await ann.run('/roll what:3d6 target:5')).text).toContain('2 successes');
    expect((await ann.run('/roll what:3d6>=5 modifier:1')).text).toContain('Write them in');
  });

  test('a secret roll, and rolling it again, keep the dice from the channel', async () => {
    const { ann, bob } = await startCampaign();
    table.dice(777, 888);
    const notice = await ann.run('/roll what:d1000 sneaking secret:True');
    const result = await notice.followUp();
    expect(result.text).toContain('Total 777');
    expect((await (await ann.press(result, 'Roll again')).followUp()).text).toContain('Total 888');
    const seen = table.messages(bob).map((message) => message.text);
    expect(seen.join()).toContain('Mal made a secret roll');
    expect(seen.join()).not.toMatch(/777|888|sneaking/);
    expect((await ann.dm().run('/roll what:d6 secret:True')).isPrivate).toBe(true);
  });

  test('labels stay text', async () => {
    const roll = await table.seats.ann.run('/roll what:1d6 @everyone; 1d6 # **bold [x](https://example.com)');
    expect(roll.text).toContain('1d6 · **bold [x](https://example.com)');
    expect(roll.pings).toEqual([]);
  });

  test('the largest rolls fit, and one too long for a button has none', async () => {
    const { ann } = await startCampaign();
    const many = await ann.run('/roll what:20x500d100');
    expect(many.text.match(/Total \d+/g)).toHaveLength(20);
    expect(many.text).not.toContain('page 1');
    expect((await ann.run('/roll what:1000d6')).text.match(/🎲.*/)?.[0].split(' ')).toHaveLength(1001);
    expect((await ann.run(`/roll what:${'1d6+'.repeat(124)}1`)).buttons).toEqual([]);
    expect((await ann.run(`/roll what:1d6 ${'long '.repeat(90)}`)).buttons).toEqual(['Roll again']);
  });

  test('suggestions show the reading, and are accepted as they stand', async () => {
    const { ann } = table.seats;
    const [label] = await ann.suggest('/roll what:5d6>4 run');
    expect(label).toBe('5d6>4 run · Read as 5d6, counting dice of 5 or more, labelled “run”');
    expect((await ann.run('/roll', { what: label })).text).toContain('ann · 5d6>4 · run\n');
    expect(await ann.suggest('/roll what:2d')).toEqual([
      '2d · Not a roll yet. Say how many sides the dice have, as in 2d6.',
    ]);
    expect(await ann.suggest('/roll what:')).toContain('2d6 · Read as 2d6');
    await startCampaign();
    expect(await ann.suggest('/roll what:d6 as:')).toEqual(['Mal']);
  });

  test('the manual has a page on it', async () => {
    expect((await table.seats.ann.run('/help topic:dice notation')).text).toContain('4d6kh3: keep the highest 3');
  });
});

describe('/macro', () => {
  test('is saved for one player, across a restart', async () => {
    const { ann, bob } = await startCampaign();
    const saved = await ann.run('/macro save name:Épée, 1d4 dice:1d20+5');
    expect(saved.isPrivate).toBe(true);
    await table.restart();
    table.dice(10, 11, 12);
    const roll = await ann.run('/roll what:epee, 1d4 modifier:1');
    expect(roll.text).toMatch(/Mal · Épée, 1d4 · 1d20\+5\+1.*Total 16/s);
    expect((await ann.press(roll, 'Roll again')).text.match(/Total \d+/g)).toEqual(['Total 17']);
    expect((await ann.choose(await ann.run('/macro list'), 'Roll one', 'Épée, 1d4')).text).toContain('Total 17');
    expect(await ann.suggest('/roll what:ep')).toEqual(['Épée, 1d4 · macro 1d20+5']);
    expect((await ann.run('/odds what:Épée, 1d4 target:15')).text).toContain('55.0% chance');
    expect((await bob.run('/macro list')).text).toContain('no macros');
    expect((await bob.run('/macro remove name:Épée')).text).toContain('no macro of yours');
  });

  test('can be replaced, removed and brought back', async () => {
    const { ann } = await startCampaign();
    await ann.run('/macro save name:Zap dice:2d6');
    expect((await ann.run('/macro save name:zap dice:3d6')).text).toContain('in place of 2d6');
    await ann.press(await ann.run('/macro remove name:zap'), 'Undo');
    expect((await ann.run('/macro list')).text).toBe('Your macros\nzap: 3d6');
  });

  test('cannot hide a skill or dice, or hold a broken roll', async () => {
    const { ann } = await startCampaign();
    expect((await ann.run('/macro save name:fight dice:2d6')).text).toContain('already knows fight');
    expect((await ann.run('/macro save name:d20 dice:2d6')).text).toContain('would be read as dice');
    expect((await ann.run('/macro save name:Zap dice:2d')).text).toContain('2d👉');
    expect((await ann.run('/macro list')).text).toContain('no macros');
  });
});

describe('/odds with notation', () => {
  test('answers in words, rolls nothing, then adds the chart', async () => {
    const { ann } = table.seats;
    table.dice(3, 4);
    const odds = await ann.run('/odds what:2d6>=7');
    expect(odds.text).toMatch(/58\.3% chance.*7: 16\.7% · this or more 58\.3%/s);
    expect(odds.files).toEqual([]);
    const words = odds.text;
    await odds.edited();
    expect(odds.text).toBe(words);
    expect(odds.files).toMatchObject([{ name: 'chart.png', description: expect.stringContaining('7 is 16.7%') }]);
    expect((await ann.press(odds, 'Roll it')).text).toContain('Total 7: success');
  });

  test('compares several rolls, and refuses what is too large', async () => {
    const { ann } = table.seats;
    expect((await ann.run('/odds what:2d6; 1d12')).text).toMatch(/2d6\nAverage 7 .*1d12\nAverage 6\.5/s);
    expect((await ann.run('/odds what:1000d1000')).text).toContain('too much to work out');
  });

  test('names the permission that a picture needs', async () => {
    table.home.appPermissions = appPermissions(table.home) & ~PermissionFlagsBits.AttachFiles;
    const odds = await table.seats.ann.run('/odds what:2d6');
    expect(odds.text).toMatch(/Average 7.*Attach Files/s);
    await table.stop();
    expect(odds.files).toEqual([]);
  });

  test('keeps its words when the picture cannot be delivered', async () => {
    table.discord.faults.add({ match: /^PATCH \/webhooks/, status: 413, code: 40005 });
    const odds = await table.seats.ann.run('/odds what:3d6');
    await expect.poll(() => JSON.stringify(table.logs), { timeout: 30_000 }).toContain('a picture was left out');
    expect(odds.text).toContain('Average 10.5');
    expect(odds.files).toEqual([]);
  });
});
