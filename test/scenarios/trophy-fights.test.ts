import { describe, expect, it } from 'vitest';
import { openFight } from '../support/trophy.ts';

describe('a crew of four plays to each ending', () => {
  it('destroyed, with one press from each player', async () => {
    const { table, ann, bob, cy, di, board } = await openFight();
    await bob.press(board, 'Fire');
    await di.press(board, 'Pass');
    await ann.press(board, 'Fly');
    expect(board.text).toContain('Waiting for Juno.');

    table.dice(4, 1, /* Fly */ 6, 2, 2, /* Fire */ 5, 5, 1, 1);
    const round = await cy.press(board, 'Engineering');
    expect(round.text).toContain("Overclock: +1 die to Vesna's Fly.");
    expect(round.text).toContain("Bring to Bear: +2 dice to Okoro's Fire.");
    expect(round.text).toContain('10 against Endurance 10 · 52% chance');
    expect((await ann.press(round, 'Destroy Corsair')).text).toContain('not your character');
    expect((await bob.press(round, 'Destroy Corsair')).text).toContain('Corsair is destroyed');
    expect((await bob.press(round, 'Destroy Corsair')).isPrivate).toBe(true);
    expect(table.diceLeft).toEqual([]);
  });

  it('crippled, with a restart in every phase of a round', async () => {
    const { table, gm, ann, bob, cy, di, board } = await openFight('endurance:12 guns:1');
    await table.restart();
    await ann.choose(board, 'Pick with a plan…', 'Fly: see my dice first');
    await cy.run('/fight act action:engineering spend:guns');
    await table.restart();
    await di.run('/help who:Okoro');
    table.dice(5, 1, /* Fly */ 4, 4);
    const paused = await bob.press(board, 'Fire');
    expect(paused.text).toContain('Waiting for Vesna to spend 2 Maneuver Dice.');

    await table.restart();
    const oneLeft = await ann.press(paused, 'Bring to Bear');
    expect((await ann.press(paused, 'Bring to Bear')).text).toContain('That die has been spent');
    await table.restart();
    table.dice(/* Fire */ 6, 2, 2, 1, 1, /* the 6 again */ 4, /* enemy */ 3, /* evasion */ 1);
    const rolled = await ann.press(oneLeft, 'Evade');
    expect(rolled.text).toContain('Power to the Guns +1 · Help from Pike +1');
    expect(rolled.text).toContain('Corsair: Endurance 11/12');
    expect(rolled.text).toContain('Armour stops 1 Condition: Armour 0/1');
    expect(rolled.text).toContain('fires 2 dice this round');

    await table.restart();
    const kept = await di.press(rolled, 'Take the armour back');
    expect(kept.text).toContain('Armour 1/1 · Conditions 1/6');
    await bob.press(rolled, 'Fire');
    await table.restart();
    table.dice(6, 5);
    expect((await gm.press(rolled, 'GM: go')).text).toContain('The fight is over: the enemy is crippled.');
    await table.restart();
    expect((await ann.run('/party')).text).toContain('crippled');
  }, 60_000);

  it('fled, on a clock that stays between rounds', async () => {
    const { table, gm, ann, bob, cy, di } = await openFight();
    await ann.run('/player orders set:fly, flee');
    table.dice(6, 1, 4, 3);
    expect((await gm.run('/fight go')).text).toContain('Fly Away 1/4');

    await ann.run('/fight act action:Fly');
    await bob.run('/fight act action:help vs:Vesna');
    await cy.run('/fight act action:overclock');
    table.dice(1, 1, /* Fly */ 4, 4, 5, /* Flee */ 4, 5, 6);
    expect((await di.run('/fight act action:pass')).text).toContain('The fight is over: the crew has fled.');
  });

  it('talked down', async () => {
    const { table, gm, ann, bob, cy, di } = await openFight();
    await ann.run('/fight act action:comms with:haggling, bargain dark:1');
    await bob.run('/help who:Vesna');
    await cy.run('/fight act action:pass');
    table.dice(5, 1, 2, 2);
    const round = await di.run('/fight act action:pass');
    expect(round.text).toContain('🎲 light 5 1 · dark 2 · help 2');
    expect(round.text).toContain('Okoro takes 1 Ruin');
    expect((await gm.press(round, 'GM: lower Endurance')).text).toContain('Endurance 9/10');
    expect((await ann.press(round, 'GM: talked down')).isPrivate).toBe(true);
    expect((await gm.press(round, 'GM: talked down')).text).toContain('the enemy is talked down');
  });

  it('dead in the water', async () => {
    const { table, gm, ann, bob, di } = await openFight();
    await gm.run('/wound who:Magpie on:armour');
    table.dice(3, 3, 3, 3, 3, 3);
    expect((await gm.run('/fight enemy dark:6')).text).toContain('The clock starts: Atmosphere 0/4');
    for (const refused of [await ann.run('/fight act action:fly'), await bob.run('/fight act action:fire')]) {
      expect(refused.isPrivate).toBe(true);
      expect(refused.text).toContain('Dead in the Water');
    }
    await di.run('/fight act action:repair');
    table.dice(2);
    const round = await gm.run('/fight go');
    expect(round.text).toContain('Mechanic skill +1 · Systems damaged -1');
    expect(round.text).toContain('Atmosphere 1/4');

    const airless = await gm.run('/ship damage amount:3');
    expect(airless.text).toContain('GM: what is the consequence?');
    expect((await ann.run('/party')).text).toContain('and the GM');
    const told = await gm.submit(await gm.press(airless, 'GM: name the consequence'), {
      'The air is gone. What happens?': 'Boarders.',
    });
    expect((await gm.press(told, 'GM: end the fight')).text).toContain('the ship is dead in the water');
  });
});
