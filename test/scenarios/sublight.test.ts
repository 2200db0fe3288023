import { describe, expect, test } from 'vitest';
import { openSublight } from '../support/sublight.ts';

describe('rolls', () => {
  test('an attack shows its dice, takes a Wound for each success, and gives its chance', async () => {
    const { table, ann } = await openSublight();
    table.dice(4, 5, 6);
    const roll = await ann.run('/roll what:Fight vs:Jayne target:hard');
    expect(roll.markdown).toContain('🎲 ~~4~~ **5** **6**');
    expect(roll.text).toBe(
      'Mal · Fight vs Jayne · target 5 (hard)\n🎲 4 5 6\n2 successes\nJayne: Wounds 1/3\n70% chance · action 6',
    );
    expect(roll.buttons).toEqual(['Roll again', 'Undo']);
  });

  test('a miss offers one shot, to its owner, even after a restart', async () => {
    const { table, ann, bob, cy } = await openSublight();
    table.dice(1, 2, 3);
    const miss = await ann.run('/roll what:Fight vs:Jayne target:5');
    await table.restart();
    expect(await cy.press(miss, 'Jayne: shoot back')).toMatchObject({
      isPrivate: true,
      text: expect.stringContaining('not your character'),
    });
    table.dice(5, 1, 1, 1, 4);
    expect((await bob.press(miss, 'Jayne: shoot back')).text).toContain('Mal: Wounds 2/3');
    expect((await bob.press(miss, 'Jayne: shoot back')).text).toContain('has been taken');
  });

  test('other skills draw blood only at a press', async () => {
    const { table, ann } = await openSublight();
    table.dice(6, 6);
    const talk = await ann.run('/roll what:Talk vs:Jayne');
    expect((await ann.run('/party')).text).toContain('Jayne: Wounds 3/3');
    expect((await ann.press(talk, 'Take 2 Wounds from Jayne')).text).toContain('Jayne: Wounds 1/3');
    expect((await ann.press(talk, 'Take 2 Wounds from Jayne')).isPrivate).toBe(true);
  });

  test.each([
    ['/roll what:Heal', 'Mal has no dice in Heal. Mal has Talk 2, Drive 1 and Fight 3.'],
    ['/roll what:Fihgt', 'Did you mean Fight?'],
    ['/roll what:F', 'could be Fight or Fix'],
    ['/roll what:Fight target:7', 'no target called "7"'],
    ['/roll what:Drive modifier:-1', 'no dice in Drive'],
    ['/roll what:Fight vs:Mal', 'their own opponent'],
    ['/roll what:Fight as:Jayne', 'not your character'],
    ['/wound who:Jayne', 'not your character'],
    ['/heal who:Mal', 'has lost no Wounds'],
    ['/help who:Mal with:Talk for:Drive', 'cannot help themselves'],
    ['/help who:Simon with:Talk for:Fight', 'Simon has no dice in Fight'],
    ['/help who:Simon with:Fix for:Heal', 'Mal has no dice in Fix'],
    ['/character stuff category:Machines', 'no dice in Fix'],
    ['/character edit set:fight 6', 'Only a GM'],
    ['/session rest', 'Only a GM'],
    ['/ship show', 'no ship yet'],
    ['/fight show', 'There is no fight'],
  ])('%s is refused in private and writes nothing', async (line, reason) => {
    const { ann } = await openSublight();
    expect(await ann.run(line)).toMatchObject({ isPrivate: true, text: expect.stringContaining(reason) });
    expect((await ann.run('/roll what:Talk')).text).toContain('action 6');
  });

  test("autocomplete lists the roller's skills, and its labels are accepted", async () => {
    const { gm, ann } = await openSublight();
    expect(await ann.suggest('/roll what:')).toEqual(
      expect.arrayContaining(['Talk · 2d6', 'Drive · 1d6', 'Fight · 3d6']),
    );
    expect(await gm.suggest('/roll as:Kaylee what:fi')).toEqual(['Fix · 5d6']);
    expect((await ann.run('/roll', { what: 'Fight · 3d6', target: '5 · hard' })).text).toContain(
      'Mal · Fight · target 5',
    );
  });

  test('a GM who names an unknown opponent can make the NPC in one press', async () => {
    const { gm } = await openSublight();
    const refusal = await gm.run('/roll what:Fight as:Mal vs:Badger');
    expect((await gm.press(refusal, 'Make Badger an NPC')).text).toContain('Badger · NPC');
    expect((await gm.run('/roll what:Fight as:Mal vs:Badger')).isPrivate).toBe(false);
  });
});

describe('Wounds', () => {
  test('bleeding, stabilising, a fresh hit, one Heal between hits, and a rest', async () => {
    const { table, gm, bob, di } = await openSublight();
    const down = await gm.run('/wound who:Jayne amount:5');
    expect((await bob.run('/roll what:Fight')).text).toContain('bleeding out and cannot act');
    table.dice(6, 6, 6, 1, 1);
    expect((await di.press(down, 'Stabilise Jayne')).text).toContain('Jayne: Wounds 0/3 · stable');
    expect((await bob.run('/wound who:Jayne')).text).toContain('bleeding out');
    table.dice(4, 1, 1, 1, 1, 5, 5, 1, 1, 1);
    await di.run('/roll what:Heal vs:Jayne');
    expect((await di.run('/roll what:Heal vs:Jayne')).text).toContain('Jayne: Wounds 2/3');
    expect((await di.run('/roll what:Heal vs:Jayne')).text).toContain('has been treated');
    await gm.run('/session rest');
    expect((await gm.run('/party')).text).toContain('Jayne: Wounds 3/3');
  });
});

describe('Help', () => {
  test('missing skills are asked for with buttons, and the note is kept', async () => {
    const { ann, cy } = await openSublight();
    const question = await cy.run('/help who:Mal note:tuning the engine');
    const given = await cy.press(await cy.press(question, 'Drive 1d6'), 'Fix 5d6');
    expect(given).toMatchObject({ isPrivate: false, text: expect.stringContaining('tuning the engine') });
    expect((await ann.press(given, 'Mal: roll Drive')).text).toContain('Drive 1d6 + 1 die from Kaylee');
    expect((await ann.run('/roll what:Drive')).text).not.toContain('Kaylee');
  });

  test('the cap is for each helper, or with the setting for all together', async () => {
    const { gm, bob, cy } = await openSublight();
    await cy.run('/help who:Mal with:Fix for:Talk');
    expect((await bob.run('/help who:Mal with:Fight for:Talk')).text).toContain('next Talk roll is 6d6');
    await gm.run('/campaign settings setting:help-cap value:total');
    expect((await bob.run('/help who:Mal with:Fight for:Talk')).text).toContain('already has all the Help');
  });

  test.each(['/session end', '/session rest', '/fight end'])('gifts lapse at %s', async (line) => {
    const { gm, cy } = await openSublight();
    await gm.run('/fight start');
    await cy.run('/help who:Mal with:Fix for:Drive');
    expect((await gm.run(line)).text).toContain('Unused Help dice lapse');
    expect((await gm.run('/party')).text).not.toContain('from Kaylee');
  });
});

describe('characters', () => {
  test('the guided builder takes one press a die, and outlasts a restart', async () => {
    const { table, ann } = await openSublight();
    const builder = await ann.submit(await ann.press(await ann.run('/campaign show'), 'Make a character'), {
      Name: 'Zoë',
    });
    for (const skill of ['Fight', 'Fight', 'Fight']) await ann.press(builder, `+ ${skill}`);
    await table.restart();
    for (const skill of ['Fight', 'Talk', 'Heal']) await ann.press(builder, `+ ${skill}`);
    const sheet = await (await ann.press(builder, 'Done')).followUp();
    expect(sheet.text).toContain('Talk 1d6 · Drive 0d6 · Fight 4d6 · Heal 1d6 · Fix 0d6');
    expect((await ann.run('/roll what:Heal')).text).toContain('Zoë · Heal');
    await ann.run('/character switch name:Mal');
    expect((await ann.run('/roll what:Fight')).text).toContain('Mal · Fight');
    expect((await ann.run('/roll what:Fight as:zoe')).text).toContain('Zoë · Fight');
  });

  test.each([
    ['talk 4, fight 3', 'That is 7 dice, and a character has exactly 6'],
    ['tlak 2, drive 1, fight 3', 'Did you mean Talk?'],
    ['talk 2, talk 4', 'Talk is in that twice'],
    ['talk 7, fight -1', 'Fight must be from 0'],
  ])('stats of "%s" are refused', async (stats, reason) => {
    const { ann } = await openSublight();
    expect((await ann.run('/character create', { name: 'Wash', stats })).text).toContain(reason);
  });

  test('Stuff is rolled once, a Ship Upgrade shows on the ship, and a GM gives more', async () => {
    const { table, gm, ann } = await openSublight();
    table.dice(2);
    await ann.press(await ann.run('/character show'), 'Stuff: Ship Upgrades');
    expect((await ann.run('/character stuff category:Fight')).text).toContain('already rolled');
    expect((await ann.run('/ship create name:Serenity')).text).toContain('Cloaking device (from Mal)');
    await gm.run('/character stuff category:Fight name:Mal what:Old pistol');
    expect((await ann.run('/character show')).text).toContain('Old pistol');
  });

  test('a GM edits any number; an owner renames, transfers and retires', async () => {
    const { gm, ann, bob } = await openSublight();
    expect((await gm.run('/character edit', { name: 'Mal', set: 'fight +1, heal 2, wounds 5' })).text).toMatch(
      /Fight 4d6 · Heal 2d6.*\nWounds 5\/5/,
    );
    await ann.submit(await ann.run('/character edit'), { Name: 'Malcolm', About: 'Aims to misbehave' });
    await ann.run('/character transfer', { user: bob });
    expect((await bob.run('/character show name:Malcolm')).text).toContain('Aims to misbehave');
    const gone = await bob.run('/character retire name:Malcolm');
    expect((await bob.run('/party')).text).not.toContain('Malcolm');
    await bob.press(gone, 'Undo');
    expect((await bob.run('/party')).text).toContain('Malcolm: Wounds 5/5');
  });

  test("a hidden NPC's numbers reach only the GM", async () => {
    const { table, gm, ann } = await openSublight();
    await gm.run('/character create name:Operative stats:fight 4, wounds 77 hidden:True');
    table.dice(6, 6, 1, 6, 1, 1, 1);
    await ann.run('/roll what:Fight vs:Operative');
    const attack = await gm.run('/roll what:Fight as:Operative vs:Mal');
    expect((await attack.followUp()).text).toContain('🎲 6 1 1 1');
    expect((await (await gm.run('/party')).followUp()).text).toContain('Wounds 75/77');
    for (const line of ['/party', '/log', '/character show name:Operative']) await ann.run(line);
    expect(
      table
        .messages(ann)
        .map(({ text }) => text)
        .join('\n'),
    ).not.toMatch(/75|77|6 1 1 1|Fight 4/);
  });
});

describe('ships and fights', () => {
  test('stations, upgrades, hits and repairs', async () => {
    const { table, ann, cy } = await openSublight();
    const ship = await ann.run('/ship create name:Serenity');
    expect(ship.text).toContain('Captain and comms (Talk): Mal · 2d6\nHelm (Drive): empty\nGuns (Fight): Jayne · 5d6');
    await ann.choose(ship, 'Take a station', 'Helm');
    await ann.run('/ship add what:solar sail');
    expect((await ann.run('/ship show')).text).toMatch(/Helm \(Drive\): Mal.*Solar sail/s);
    expect((await ann.run('/ship damage amount:3')).text).toContain('Wounds 0/3 · disabled');
    table.dice(4, 4, 1, 1, 1);
    expect((await cy.run('/ship repair')).text).toContain('Serenity: Wounds 2/3');
    await ann.run('/ship remove what:solar');
    expect((await ann.run('/ship show')).text).not.toContain('Upgrades');
  });

  test("an enemy ship returns fire at the crew's ship", async () => {
    const { table, gm, ann } = await openSublight();
    await ann.run('/ship create name:Serenity');
    await gm.run('/ship create name:Reavers npc:True crew:1');
    table.dice(1, 1, 1, 6);
    const miss = await ann.run('/roll what:Fight vs:Reavers');
    expect((await gm.press(miss, 'Reavers: shoot back')).text).toContain('Serenity: Wounds 2/3');
  });

  test('the board says whom it waits for, notes a second go, and refuses an old button', async () => {
    const { table, gm, ann, bob, cy } = await openSublight();
    await gm.run('/character create name:Thug stats:fight 1 npc:True');
    const board = await gm.run('/fight start enemy:Thug');
    expect(board.text).toContain('Waiting for Mal, Jayne, Kaylee, Simon and Thug');
    table.dice(6, 1, 1);
    const roundOne = board.stale();
    await ann.press(board, 'Attack Thug');
    expect(board.text).toContain('Thug: Wounds 2/3');
    expect((await ann.run('/roll what:Talk')).text).toContain('Mal has already acted');
    await cy.press(board, 'Pass');
    await gm.run('/fight skip who:Simon');
    table.dice(6);
    await gm.press(await gm.press(board, 'GM: enemy attacks'), 'Kaylee');
    expect((await gm.run('/party')).text).toContain('Fight, round 1: waiting for Jayne');
    table.dice(6, 1, 1, 1, 1);
    expect((await bob.run('/fight act action:Fight')).text).toContain('Round 2 begins');
    expect(await ann.press(roundOne, 'Attack Thug')).toMatchObject({
      isPrivate: true,
      text: expect.stringContaining('earlier round'),
    });
    table.dice(6, 1, 1);
    const last = await ann.run('/fight act action:Fight');
    expect((await gm.press(last, 'End the fight')).text).toContain('The fight is over');
  });
});
