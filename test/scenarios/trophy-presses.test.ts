import { describe, expect, it } from 'vitest';
import { kinds } from '../../src/games/trophy/state.ts';
import { openCrew, openFight } from '../support/trophy.ts';

describe('one press', () => {
  it('gives any pool after a bare Risk Roll', async () => {
    const { table, ann } = await openCrew();
    const choice = await ann.run('/roll what:risk');
    expect(choice.buttons).toHaveLength(7);
    table.dice(1, 2, 1);
    expect((await ann.press(choice, 'All three')).text).toContain('🎲 light 1 2 · dark 1\n');
    table.dice(3, 1);
    expect((await ann.run("/roll what:risk with:devil's bargain, dark")).text).toContain('🎲 light 3 · dark 1\n');
  });

  it('answers an ask for a Risk Roll, a Hunt or a combat', async () => {
    const { table, gm, ann, bob } = await openCrew();
    const risk = await gm.run('/ask what:Risk Roll');
    table.dice(1, 6, 1, 4);
    expect((await (await ann.press(risk, 'All three')).followUp()).text).toContain('🎲 light 1 6 · dark 1\n');
    await bob.press(risk, 'Dark only');
    expect(risk.text).toContain('Vesna: success\nOkoro: success with a complication');

    table.dice(1, 6);
    expect((await ann.press(await gm.run('/ask what:hunt'), 'Roll with a skill')).text).toContain('Vesna: a token\n');
    const combat = await gm.run('/ask what:combat target:9');
    await ann.press(combat, 'Join the combat');
    expect((await (await bob.press(combat, 'Join the combat')).followUp()).buttons).toContain('Attack: 2 dice');
    expect((await gm.run('/ask what:attack')).buttons[0]).toBe('Join the combat');
    expect((await gm.run('/ask what:2d6')).buttons[0]).toBe('Roll 2d6');
  });

  it('answers an ask for a skill, with no die for whoever lacks it', async () => {
    const { table, gm, ann, bob } = await openCrew();
    const ask = await gm.run('/ask what:haggling');
    table.dice(5, 1, 1);
    expect((await (await ann.press(ask, 'With a dark die')).followUp()).text).toContain('🎲 light 5 · dark 1\n');
    expect((await (await bob.press(ask, 'With a dark die')).followUp()).text).toContain('🎲 dark 1\n');
  });

  it('answers a Contest that named no rival', async () => {
    const { table, ann, bob } = await openCrew();
    table.dice(3, 4, 4);
    const answer = await bob.press(await ann.run('/roll what:contest'), 'Answer with a skill');
    expect(answer.text).toContain('Vesna had a 3.\nOkoro wins');
  });

  it('picks a ship action that was typed as a roll, and whom to help', async () => {
    const { ann, bob, board } = await openFight();
    expect((await bob.press(await bob.run('/roll what:fire'), 'Pick Fire')).text).toContain('Okoro picks Fire');
    expect((await ann.press(await ann.press(board, 'Help'), 'Okoro')).text).toContain('Vesna picks Help');
  });
});

describe('typed in place of a press', () => {
  it('pushes once, and only for the owner', async () => {
    const { table, ann, bob } = await openCrew();
    expect((await ann.run('/roll what:push')).text).toContain('no Risk Roll to push');
    table.dice(2, 1, 4);
    await ann.run('/roll what:pilot');
    expect(await ann.suggest('/roll what:pu')).toEqual([expect.stringMatching(/^push/)]);
    expect((await bob.run('/roll what:push as:Vesna')).isPrivate).toBe(true);
    expect((await ann.run('/roll what:push dark:2')).text).toContain('not used by push');
    expect((await ann.run('/roll what:Push')).text).toContain('🎲 light 1 · dark 4\n');
    expect((await ann.run('/fight act action:push')).text).toContain('cannot be pushed');
  });

  it('spends armour to come back from 6 Ruin, retreats and ends the combat', async () => {
    const { table, gm, ann, bob } = await openCrew();
    await gm.run('/wound who:Vesna amount:4');
    table.dice(2, 5, 6, 2, 1, 1);
    await gm.run('/roll what:combat target:12 as:Vesna with:Okoro, Juno');
    expect((await ann.run('/roll what:armor')).text).toContain('Ruin 5/6 · Armour 0/1');
    expect((await ann.run('/roll what:armour')).text).toContain('no Ruin that armour can cancel');
    expect((await ann.run('/roll what:retreat')).buttons).toEqual(['Okoro', 'Juno', 'We all retreat']);
    expect((await ann.run('/roll what:retreat vs:Juno')).text).toContain('Okoro 5 · Juno 6 and 2');
    expect((await bob.run('/roll what:end combat')).text).toContain('The combat is over');
    expect((await bob.run('/roll what:retreat')).text).toContain('in no combat');
  });

  it('spends Hunt tokens', async () => {
    const { table, ann } = await openCrew();
    table.dice(6);
    await ann.run('/roll what:hunt');
    expect((await ann.run('/roll what:goal')).text).toContain('That takes 3 Hunt tokens');
    expect((await ann.run('/roll what:loot')).text).toContain('the crew has 1 Cred');
  });
});

it('keeps Help for the next roll when the last one made a 6', async () => {
  const { table, ann, bob } = await openCrew();
  table.dice(6, 1);
  await ann.run('/roll what:pilot dark:1');
  expect((await bob.run('/help who:Vesna')).text).toContain("joins Vesna's next Risk Roll");
});

it('leads a recap with how the fight ended', async () => {
  const { table, gm, bob } = await openFight();
  await bob.run('/fight act action:Fire');
  table.dice(6, 6);
  await gm.run('/fight go');
  expect((await gm.run('/session recap')).text).toContain('• Corsair is crippled. · The fight is over');
});

it('lets no file give a ship a million boxes', () => {
  const ship = { id: '#1', name: 'Magpie', conditions: [], supply: { most: 0, marked: 0 }, weapons: [] };
  const faults = (most: number) =>
    kinds.ships.schema.safeParse({ ...ship, armour: { most, marked: 0 } }).error?.issues.map(({ path }) => path[0]) ??
    [];
  expect(faults(20)).not.toContain('armour');
  expect(faults(1e6)).toContain('armour');
});

describe('a note on a Risk Roll with no dice', () => {
  it('waits for the pool to be pressed, once', async () => {
    const { table, ann } = await openCrew();
    const choice = await ann.run('/roll what:risk vs:Okoro note:past the guard');
    expect(choice.isPrivate).toBe(true);
    table.dice(4, 1);
    const roll = await ann.press(choice, 'Skill + dark');
    expect(roll.isPrivate).toBe(false);
    for (const part of ['Risk Roll vs Okoro', '🎲 light 4 · dark 1\n', 'past the guard'])
      expect(roll.text).toContain(part);
    expect((await ann.press(choice, 'Skill')).text).toContain('That roll has been made');
  });

  it('stays secret with its roll', async () => {
    const { gm, ann } = await openCrew();
    const roll = await gm.press(await gm.run('/roll what:risk as:Vesna secret:true note:the vault'), 'Skill');
    expect(roll.isPrivate).toBe(true);
    expect(roll.text).toContain('the vault');
    expect((await ann.run('/log')).text).not.toContain('vault');
  });

  it('does not count as the answer to an ask', async () => {
    const { table, gm } = await openCrew();
    const ask = await gm.run('/ask what:risk note:the airlock blows');
    const form = await gm.choose(ask, 'GM: answer for someone', 'Okoro');
    table.dice(1);
    await gm.submit(form, { Dark: '1' });
    expect(ask.text).toContain('Okoro: failure');
  });
});

describe('a GM', () => {
  it("answers a Risk ask for someone by picking one of the ask's own pools", async () => {
    const { table, gm } = await openCrew();
    const ask = await gm.run('/ask what:risk');
    const form = () => gm.choose(ask, 'GM: answer for someone', 'Okoro');
    expect((await gm.submit(await form(), {})).text).toContain('no dice to roll. Answer the ask again');
    table.dice(2, 6, 1);
    await gm.submit(await form(), { Dice: 'Skill + dark', With: 'bargain' });
    expect([ask.text, table.diceLeft]).toEqual([expect.stringContaining('Okoro: success'), []]);
  });

  it("is asked which of several enemies fires at the board's button", async () => {
    const { gm } = await openFight();
    await gm.run('/fight add enemy:Raider endurance:8');
    const asked = await gm.press(await gm.run('/fight show'), 'GM: enemy fires');
    expect((await gm.choose(asked, 'Who fires…', 'Raider')).text).toContain('Raider fires');
  });
});

describe('a secret roll', () => {
  it('is marked on the sheet by typing, once', async () => {
    const { table, ann } = await openCrew();
    table.dice(6);
    await ann.run('/roll what:ruin secret:true');
    expect(await ann.suggest('/roll what:mar')).toEqual([expect.stringMatching(/^mark/)]);
    expect((await ann.run('/roll what:mark')).text).toContain('Ruin 2/6');
    expect((await ann.run('/roll what:mark')).text).toContain('nothing to mark');
  });

  it("by a GM is not the player's to push or mark, and leaves their own roll open", async () => {
    const { table, gm, ann, bob } = await openCrew();
    table.dice(2, 3, 3, 6);
    const own = await ann.run('/roll what:pilot');
    for (const name of ['Vesna', 'Okoro']) await gm.run(`/roll what:risk with:skill as:${name} secret:true`);
    await gm.run('/roll what:ruin as:Okoro secret:true');
    expect(await bob.suggest('/roll what:')).not.toContainEqual(expect.stringMatching(/^(push|mark)/));
    expect((await bob.run('/roll what:push')).text).toContain('no Risk Roll to push');
    expect((await bob.run('/roll what:mark')).text).toContain('nothing to mark');

    table.dice(5, 1, 4, 1);
    expect((await ann.press(own, 'Push: add a dark die')).text).toContain('🎲 light 5 · dark 1\n');
    expect((await gm.run('/roll what:push as:Okoro')).text).toContain('🎲 light 4 · dark 1\n');
    expect((await gm.run('/roll what:mark as:Okoro')).text).toContain('Ruin 2/6');
  });
});

describe('a Comms roll that failed', () => {
  async function failComms(dark: number) {
    const fight = await openFight();
    await fight.ann.run(`/fight act action:Comms dark:${dark}`);
    fight.table.dice(2, ...Array(dark).fill(1));
    const round = await fight.gm.run('/fight go');
    expect(round.buttons).not.toContain('GM: talked down');
    return { ...fight, round };
  }

  it('gives the GM its terms when a push succeeds', async () => {
    const { table, gm, ann, round } = await failComms(0);
    table.dice(6, 1);
    const pushed = await ann.press(round, 'Vesna: push');
    expect((await gm.press(pushed, 'GM: talked down')).text).toContain('the enemy is talked down');
  });

  it('gives the GM its terms when Help succeeds', async () => {
    const { table, gm, bob, round } = await failComms(1);
    table.dice(6);
    const helped = await bob.press(round, 'Help Vesna');
    expect((await gm.press(helped, 'GM: lower Endurance')).text).toContain('Endurance 9/10');
  });

  it('cannot be pushed once the next round has rolled', async () => {
    const { gm, ann } = await failComms(0);
    await gm.run('/fight go');
    expect((await ann.run('/roll what:push')).text).toContain('no Risk Roll to push');
  });
});

it('leaves to the GM a hit that has nothing left to mark', async () => {
  const { gm } = await openCrew();
  await gm.run('/ship damage');
  await gm.run('/ship damage amount:6');
  const leaking = await gm.run('/ship damage amount:4');
  expect(leaking.text).toContain('The air is gone');
  expect(leaking.text).not.toContain('every Condition');
  expect((await gm.run('/ship damage')).text).toContain('the GM says what this hit does');
});

it('attacks on "Roll now" with those who have joined an asked combat', async () => {
  const { table, gm, ann, bob } = await openCrew();
  const ask = await gm.run('/ask what:combat target:9');
  table.dice(1, 2, 5, 4);
  await ann.press(ask, 'Join the combat');
  expect((await (await bob.press(ask, 'Roll now')).followUp()).text).toContain('🎲 dark 5 4\nVictory');
});

describe('a new character', () => {
  it('keeps the spelling of a skill that begins like a number on the sheet', async () => {
    const { ann } = await openCrew();
    const sheet = await ann.run('/character create name:Zed stats:pilot, armour smith, Ruin lore');
    expect(sheet.text).toContain('Skills: armour smith, Ruin lore');
  });

  it('picks its armour from a list in the builder', async () => {
    const { table, ann } = await openCrew();
    const form = await ann.press(await ann.run('/character create name:Zed'), 'Job, skills and armour…');
    await expect(ann.submit(form, { 'Tech Skill': 'Pilot', 'Pieces of armour': 'two' })).rejects.toThrow();
    await ann.submit(form, { 'Tech Skill': 'Pilot', 'Pieces of armour': '2' });
    await table.until(() => table.messages(ann).find(({ text }) => text.includes('Zed\nRuin 1/6 · Armour 2/2')));
  });
});

it('keeps how someone helps while they choose whom', async () => {
  const { ann } = await openCrew();
  const question = await ann.run('/help with:haggling note:I keep him talking');
  expect((await ann.press(question, 'Pike')).text).toContain('With haggling. I keep him talking');
});
