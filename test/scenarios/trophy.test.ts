import { describe, expect, it } from 'vitest';
import { openCrew } from '../support/trophy.ts';

describe('characters', () => {
  it('reads stats as people type them', async () => {
    const { ann } = await openCrew();
    const typed = ['pilot, mechanic', 'Pilot Mechanic', 'MECHANIC and pilot', 'tech: pilot; mechanic'];
    for (const [index, stats] of typed.entries())
      expect((await ann.run(`/character create name:N${index}`, { stats })).text).toContain(
        'Tech Skills: Pilot, Mechanic',
      );
    const full = await ann.run('/character create name:Ash', { stats: 'heavy, Job: marine, cards, 2 armor, ruin=2' });
    expect(full.text).toContain('Ash · marine\nRuin 2/6 · Armour 2/2\nTech Skills: Heavy\nSkills: cards');
    expect((await ann.run('/character create name:Rook stats:pliot')).text).toContain('Did you mean Pilot?');
  });

  it('guides a new player, and keeps numbers for the GM to edit', async () => {
    const { gm, ann } = await openCrew();
    const form = await ann.press(await ann.run('/character create name:Ash'), 'Job, skills and armour…');
    await ann.submit(form, { 'Tech Skill': 'Heavy', Job: 'marine' });
    expect((await ann.run('/character edit set:cards')).text).toContain(
      'Ash · marine\nRuin 1/6\nTech Skills: Heavy\nSkills: cards',
    );
    expect((await ann.run('/character edit set:pilot')).text).toContain('Only a GM');
    expect((await gm.run('/character edit name:Ash set:+pilot, -cards, ruin +2')).text).toContain(
      'Ruin 3/6\nTech Skills: Pilot, Heavy\naction',
    );
  });

  it('holds new characters to one Tech Skill if the GM says so', async () => {
    const { gm, ann } = await openCrew();
    await gm.run('/campaign settings setting:tech-skills value:one');
    expect((await ann.run('/character create name:Ash stats:pilot, heavy')).text).toContain('one Tech Skill');
  });

  it('takes and heals Ruin and Conditions, and is lost at 6', async () => {
    const { gm, ann } = await openCrew();
    expect((await ann.run('/wound who:Vesna on:Concussed')).text).toContain('Conditions: Concussed');
    expect((await ann.run('/heal who:Vesna on:conc')).text).toContain('Conditions: none');
    expect((await gm.run('/wound who:Vesna amount:9')).text).toContain('Ruin 6/6 · lost');
    expect((await ann.run('/roll what:hunt')).text).toContain('lost to Ruin');
    expect((await gm.run('/heal who:Vesna amount:2')).text).toContain('Ruin 4/6');
  });
});

describe('base rolls', () => {
  it('pushes a Risk Roll once, and checks Help dice against the new dice', async () => {
    const { table, ann, bob } = await openCrew();
    table.dice(3, 2, 1);
    const roll = await ann.run('/roll what:risk with:haggling, bargain dark:1');
    expect(roll.text).toContain('🎲 light 3 2 · dark 1\nFailure');
    table.dice(4);
    expect((await bob.press(roll, 'Help Vesna')).text).toContain('help 4\nSuccess with a complication');
    expect((await bob.press(roll, 'Help Vesna')).text).toContain('already helped');
    expect((await bob.press(roll, /^Push/)).isPrivate).toBe(true);

    table.dice(1, 4, 4, 2);
    const { text } = await ann.press(roll, /^Push/);
    expect(text).toContain('🎲 light 1 4 · dark 4 2 · help 4');
    expect(text).toMatch(/Vesna takes 1 Ruin.*Okoro takes 1 Ruin/s);
    expect((await ann.press(roll, /^Push/)).isPrivate).toBe(true);
  });

  it('keeps Help for the next roll with a dark die, and judges Ruin on own dice', async () => {
    const { table, ann, bob } = await openCrew();
    await bob.run('/help who:Vesna');
    table.dice(6);
    expect((await ann.run('/roll what:pilot')).text).toContain('🎲 light 6\n');
    table.dice(1, 3, 6);
    expect((await ann.run('/roll what:pilot dark:1')).text).toContain('help 6\nSuccess\nVesna takes 1 Ruin');
  });

  it('hunts for tokens, spends them and loses them', async () => {
    const { table, ann } = await openCrew();
    table.dice(6, 1, 4, 5, 6, 6, 1);
    let hunt = await ann.run('/roll what:hunt with:equipment');
    expect((await ann.press(hunt, 'Trade a token for 1 Cred')).text).toContain('the crew has 1 Cred');
    for (let more = 0; more < 4; more++) hunt = await ann.run('/roll what:hunt');
    expect((await ann.press(hunt, /^Spend three/)).text).toContain('reaches the goal');
    expect((await ann.run('/roll what:hunt')).text).toContain('Vesna has 0 Hunt tokens');
  });

  it('fights on foot together, with armour and a retreat', async () => {
    const { table, ann, bob } = await openCrew();
    table.dice(2, 5);
    const gathered = await ann.run('/roll what:combat target:10 with:crew');
    await bob.press(gathered, 'Join');
    table.dice(2, 2);
    const first = await ann.press(gathered, /^Attack/);
    expect(first.text).toContain('Vesna takes 2 Ruin: Ruin 3/6');
    expect((await bob.press(gathered, /^Attack/)).isPrivate).toBe(true);
    expect((await ann.press(first, 'Vesna: use armour')).text).toContain('Ruin 1/6 · Armour 0/1');

    const left = await ann.press(first, 'Retreat');
    expect(left.text).toContain('Weak Points: Okoro 5 and 2');
    table.dice(5, 6);
    expect((await bob.press(left, 'Go on: 2 dice')).text).toContain(
      'Victory\n11 against Endurance 10 · roll 2 of this combat\nOkoro takes 1 Ruin',
    );
  });

  it('goes on with a combat until it is ended, without those who are lost', async () => {
    const { table, gm, ann, bob } = await openCrew();
    await gm.run('/wound who:Vesna amount:4');
    table.dice(2, 5, 2, 1);
    expect((await gm.run('/roll what:combat as:Vesna with:Okoro')).text).toContain('Ruin 6/6 · lost');
    table.dice(1, 1);
    const second = await bob.run('/roll what:combat');
    expect(second.text).toContain('🎲 dark 1 1\n2 against Endurance that the GM judges');
    expect((await ann.press(second, 'End the combat')).isPrivate).toBe(true);
    await bob.press(second, 'End the combat');
    expect((await bob.run('/roll what:combat')).text).toContain("Okoro's Weak Point:");
  });

  it('settles Contests with a player and with an NPC', async () => {
    const { table, gm, ann, bob } = await openCrew();
    table.dice(6, 2, 1);
    const challenge = await ann.run('/roll what:contest vs:Okoro with:haggling dark:1');
    expect(challenge.text).toContain('Vesna takes 1 Ruin');
    table.dice(6, 5);
    expect((await bob.press(challenge, 'Answer with a skill')).text).toContain('Okoro wins');
    await gm.run('/character create name:Fence stats:ruin 2 hidden:True');
    table.dice(6, 5, 5);
    expect((await bob.run('/roll what:contest vs:Fence')).text).toContain('Fence rolls out of sight.\nOkoro wins');
  });

  it("keeps a secret roll's Ruin off the sheet until it is marked", async () => {
    const { table, ann, bob } = await openCrew();
    table.dice(5);
    const notice = await ann.run('/roll what:ruin secret:True');
    const secret = notice.isPrivate ? notice : await notice.followUp();
    expect((await bob.run('/party')).text).toContain('Vesna: Ruin 1/6');
    expect((await ann.press(secret, 'Mark it on the sheet')).text).toContain('Ruin 2/6');
  });

  it('lets each player choose their dice when the GM asks for a Risk Roll', async () => {
    const { table, gm, ann } = await openCrew();
    const ask = await gm.run('/ask what:risk');
    const form = await ann.press(ask, 'Add extras');
    table.dice(6, 1, 1);
    await ann.submit(form, { With: 'haggling, bargain', Dark: '1' });
    await expect.poll(() => ask.text).toContain('Vesna: success');
    await expect.poll(() => table.messages(ann).at(-1)?.text).toContain('88% chance');
  });

  it('suggests the base rolls to all, and skills to whoever has them', async () => {
    const { gm, ann } = await openCrew();
    expect((await gm.choices('/roll what:')).map(({ value }) => value)).toEqual([
      'risk',
      'hunt',
      'combat',
      'contest',
      'ruin',
    ]);
    expect(await ann.suggest('/roll what:hag')).toEqual(['haggling · Risk Roll with this skill']);
    expect(await ann.suggest('/fight act action:Fly spend:evade, fl')).toEqual([expect.stringMatching(/^evade, flee/)]);
  });

  it('refuses an option that the roll has no use for', async () => {
    const { ann } = await openCrew();
    expect((await ann.run('/roll what:hunt dark:1')).text).toContain('The dark option is not used');
    expect((await ann.run('/roll what:risk with:bargian')).text).toContain('Did you mean bargain?');
    expect((await ann.run('/roll what:fire')).text).toContain('/fight act');
  });
});

describe('the ship', () => {
  it('pays Cred for Station projects and repairs', async () => {
    const { gm, ann } = await openCrew();
    expect((await ann.run('/ship add what:armor')).text).toContain('has not priced');
    await gm.run('/ship price what:armour cost:3');
    expect((await ann.run('/ship add what:armor')).text).toContain('the crew has 0');
    await gm.run('/item add name:Cred amount:6');
    expect((await ann.run('/ship add what:armor')).text).toContain('Paid 3 Cred; 3 left.\nArmour 2/2');

    expect((await ann.run('/ship damage amount:3')).text).toContain('Armour 1/2 · Conditions 0/6');
    await ann.run('/wound who:Magpie on:drive');
    const sheet = await ann.run('/ship show');
    expect((await ann.choose(sheet, 'Repair at the Station', 'Everything')).text).toContain(
      'Repaired: Drive damaged, Armour. Paid 2 Cred; 1 left.',
    );
    expect((await ann.run('/ship remove what:main gun')).text).toContain('loses: Main gun');
  });

  it('is drawn on its card', async () => {
    const { ann } = await openCrew();
    await ann.run('/wound who:Magpie amount:6');
    const sheet = await ann.run('/ship show');
    await expect.poll(() => sheet.files[0]?.description, { timeout: 15_000 }).toContain('Dead in the Water');
  }, 30_000);
});

it('gives the odds of every roll from the real sheets', async () => {
  const { gm, bob } = await openCrew();
  const odds = async (options: string) => (await bob.run(`/odds ${options}`)).text;
  expect(await odds('what:risk with:heavy dark:1')).toMatch(/75\.0% to succeed.*\+1 Ruin: 55\.6%.*With Help: 87\.5%/s);
  expect(await odds('what:hunt')).toContain('50.0% to gain a token');
  expect(await odds('what:combat target:6')).toContain('16.7% to beat Endurance 6');
  expect(await odds('what:contest vs:Vesna with:heavy')).toContain('to win against 2 light');
  expect(await odds('what:ruin')).toContain('83.3% to gain Ruin');
  expect(await odds('what:fire target:8')).toMatch(/41\.7% to beat Endurance 8.*With a dark die: 68\.1%/s);
  await gm.run('/wound who:Magpie on:engines');
  expect(await odds('what:fly')).toContain('25.0% to earn a ship die, with the lower of two dice');
  expect(await odds('what:comms')).toContain('50.0% to succeed');
}, 30_000);

it('has rules pages, with the credit that the licence requires', async () => {
  const { ann } = await openCrew();
  const { markdown } = await ann.run('/help topic:Credits');
  for (const fact of [
    'Jesse Ross',
    'Hedgemaze Press',
    'licenses/by/4.0',
    'with changes',
    'Graham Walmsley',
    'John Harper',
    'licenses/by/3.0',
  ])
    expect(markdown).toContain(fact);
});
