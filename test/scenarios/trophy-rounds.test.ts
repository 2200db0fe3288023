import { describe, expect, it } from 'vitest';
import { openFight } from '../support/trophy.ts';

describe('a round', () => {
  it('refuses illegal moves in private, and changes nothing', async () => {
    const { gm, ann, bob, cy } = await openFight();
    await ann.run('/fight act action:fly');
    await bob.run('/fight act action:fire');
    const before = (await gm.run('/fight show')).text;
    const illegal = [
      [ann, 'action:repair', 'one action a round'],
      [cy, 'action:fly', 'Vesna is flying'],
      [cy, 'action:fire', 'taken by Okoro'],
      [cy, 'action:spend spend:guns', 'no ship dice'],
      [cy, 'action:engineering spend:flee', 'goes with Fly'],
      [cy, 'action:engineering dark:1', 'not with Engineering'],
      [cy, 'action:repair with:supply', '0 Supply boxes'],
      [cy, 'action:repair as:Pike', 'not your character'],
      [cy, 'action:help vs:Juno', 'for a crewmate'],
    ] as const;
    for (const [seat, options, reason] of illegal) {
      const reply = await seat.run(`/fight act ${options}`);
      expect([reply.isPrivate, reply.text]).toEqual([true, expect.stringContaining(reason)]);
    }
    expect((await gm.run('/fight show')).text).toBe(before);
  });

  it("answers last round's button with the current board", async () => {
    const { gm, ann, board } = await openFight();
    await gm.run('/fight go');
    const stale = await ann.press(board, 'Fly');
    expect(stale.isPrivate).toBe(true);
    expect(stale.text).toContain('earlier round');
    expect(stale.text).toContain('Waiting for Vesna, Okoro, Juno and Pike.');
  });

  it('diverts power, and repairs with the right tool and a Supply box', async () => {
    const { table, gm, cy, di } = await openFight();
    await gm.run('/ship edit set:supply 1');
    await gm.run('/wound who:Magpie amount:3');
    await cy.run('/fight act action:engineering spend:divert');
    await di.run('/fight act action:repair vs:engines with:supply spend:tool dark:1');
    table.dice(4, 1, /* Repair */ 4, 5, 1, /* repair roll */ 1, 2, 2, 5);
    const { text } = await gm.run('/fight go');
    expect(text).toContain("Divert Power: +1 die to Pike's Repair.");
    expect(text).toContain('🎲 light 1 2 2 · dark 5\nSuccess with a complication\nPike takes 1 Ruin');
    expect(text).toContain('Engines hit is repaired.');
    expect(text).toContain('Supply 0/1 · Conditions 2/6');
  });

  it('repairs the worst Condition by default, and lets a failed repair be pushed', async () => {
    const { table, gm, di } = await openFight();
    await gm.run('/wound who:Magpie amount:2');
    await di.run('/fight act action:repair');
    table.dice(4, 1, 2);
    const round = await gm.run('/fight go');
    table.dice(6, 1);
    expect((await di.press(round, 'Pike: push')).text).toContain('Engines hit is repaired.');
  });

  it('spends only the dice in hand, and loses the unspent', async () => {
    const { table, gm, ann } = await openFight();
    await ann.run('/fight act action:fly spend:see dice first');
    table.dice(6, 1);
    await gm.run('/fight go');
    expect((await ann.run('/fight act action:spend spend:3 flee')).text).toContain('has 2 Maneuver Dice');
    expect((await ann.run('/fight act action:bear')).text).toContain('no Fire is still to roll');
    const round = await gm.run('/fight skip who:Vesna');
    expect(round.text).toContain('Unspent, and lost: 2 Maneuver Dice.');
    expect(round.text).not.toContain('Evasion');
  });

  it('evades before armour, on a winning shot too', async () => {
    const { table, gm, ann, bob } = await openFight();
    await ann.run('/fight act action:fly spend:evade');
    await bob.run('/fight act action:fire dark:1 spend:destroy');
    table.dice(4, 1, /* Fire */ 6, 6, 3, /* evasion */ 4);
    const { text } = await gm.run('/fight go');
    expect(text).toContain('Evasion prevents 1 Condition.');
    expect(text).toContain('the enemy is destroyed');
    expect((await ann.run('/ship show')).text).toContain('Armour 1/1 · Conditions 0/6');
  });

  it('can be reordered, with a warning for dice that come too late', async () => {
    const { table, gm, ann, bob } = await openFight();
    await ann.run('/fight act action:fly spend:bear');
    await bob.run('/fight act action:fire');
    expect((await bob.run('/fight order who:Okoro')).text).toContain("No Fire comes after Vesna's Fly");
    table.dice(1, 2, 4, 1);
    expect((await gm.run('/fight go')).text).toMatch(/Okoro · Fire.*Vesna · Fly.*Evade: 1 die/s);
  });

  it('follows the orders of a player who is away, and lets the GM act for or skip the rest', async () => {
    const { table, gm, ann, bob, cy, board } = await openFight();
    await bob.run('/player orders set:fire, dark');
    await bob.run('/player away set:orders');
    await cy.run('/fight act action:repair');
    await cy.run('/fight act action:withdraw');
    const standIn = await gm.press(board, 'GM: act or skip');
    await gm.press(standIn, 'Skip Juno');
    await gm.choose(standIn, 'Act for Pike…', 'Pass');
    table.dice(1, 1, 2);
    expect((await ann.run('/fight act action:pass')).text).toContain('🎲 light 1 1 · dark 2');
  });

  it('fights several enemies with several weapons', async () => {
    const { table, gm, ann, bob } = await openFight();
    await gm.run('/fight end');
    await gm.run('/ship add what:heavy weapon: Railgun');
    table.dice(3);
    const board = await gm.run('/fight start enemy:Wasp, Hornet');
    await bob.choose(board, 'Pick with a plan…', 'Fire at Hornet');
    await ann.run('/fight act action:fire vs:hornet');
    await gm.run('/fight enemy enemy:Wasp dark:2 later:True');
    table.dice(4, 4, 1, 2, 1, 1);
    const { text } = await gm.run('/fight go');
    expect(text).toMatch(
      /Hornet is crippled.*Vesna · Fire vs Wasp\n🎲.*Dice: Fire \+1 · heavy weapon \+1.*Wasp fires/s,
    );
    expect((await ann.run('/party')).text).not.toContain('Corsair');
  });

  it('honours the settings', async () => {
    const { table, gm, ann, bob } = await openFight();
    for (const change of ['station-dice highest', 'endurance exceed', 'sixes flat']) {
      const [name, value] = change.split(' ');
      await gm.run(`/campaign settings setting:${name} value:${value}`);
    }
    await ann.run('/fight act action:fly');
    await bob.run('/fight act action:fire');
    table.dice(4, 5, 6, 4, 1);
    const { text } = await gm.run('/fight go');
    expect(text).toContain('1 Maneuver Die');
    expect(text).toContain('Corsair holds.\nCorsair: Endurance 9/10');
  });

  it('shows players the same whatever a hidden Endurance is', async () => {
    const seen = async (endurance: number) => {
      const { table, gm, ann, bob, board } = await openFight(`endurance:${endurance} guns:1 hidden:True`);
      expect((await board.followUp()).text).toContain(`Endurance ${endurance}/${endurance}`);
      await bob.run('/fight act action:fire');
      table.dice(6, 1, 5, 2);
      await gm.run('/fight go');
      for (const line of ['/odds what:fire', '/party', '/log', '/fight show', '/ship show ship:Corsair'])
        await ann.run(line);
      return table.messages(ann).map(({ text }) => text.replace(/\S+T[\d:.]+Z/g, 'when'));
    };
    const first = await seen(9);
    expect(first.join()).toContain('Corsair is worn down.');
    expect(await seen(12)).toEqual(first);
  });

  it('lets a crew save its armour, take stations, and lose its clock to another consequence', async () => {
    const { table, gm, ann, bob } = await openFight('guns:1');
    await bob.run('/ship station what:gunner');
    await ann.run('/fight act action:pass spend:save armour');
    table.dice(1, 1, 3);
    const round = await gm.run('/fight go');
    expect(round.text).toContain('Okoro follows standing orders: Fire.');
    expect(round.text).toContain('Armour 1/1 · Conditions 1/6');

    await gm.run('/wound who:Magpie on:dead');
    const swapped = await gm.run('/ship edit', { set: 'consequence: a slow fall into the sun' });
    expect(swapped.text).toContain('Consequence: a slow fall into the sun');
    expect(swapped.text).not.toContain('Atmosphere');
    expect((await gm.run('/heal who:Magpie')).text).not.toContain('Consequence');
  });

  it('can be undone by the GM, dice and all', async () => {
    const { table, gm, bob } = await openFight();
    await bob.run('/fight act action:fire');
    table.dice(6, 6);
    await gm.press(await gm.run('/fight go'), 'Undo');
    expect((await bob.run('/fight show')).text).toContain('Waiting for Vesna, Juno and Pike.');
  });
});

it('lets no held Maneuver Die flee once the ship is Dead in the Water', async () => {
  const { table, gm, ann } = await openFight();
  await ann.run('/fight act action:Fly spend:ask');
  table.dice(6, 6);
  await gm.run('/fight go');
  await gm.run('/wound who:Magpie on:dead');
  expect((await ann.run('/fight act action:retreat')).text).toContain('wasted: the ship is Dead in the Water');
});

it('offers to push only the last of two failed repair rolls', async () => {
  const { table, gm, di } = await openFight();
  await gm.run('/wound who:Magpie amount:2');
  await di.run('/fight act action:Repair');
  table.dice(6, 1, 2, 2, 6, 1);
  const round = await gm.run('/fight go');
  expect(round.buttons.filter((label) => label === 'Pike: push')).toHaveLength(1);
  expect((await di.press(round, 'Pike: push')).text).toContain('Engines hit is repaired');
});
