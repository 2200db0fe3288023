import { describe, expect, test } from 'vitest';
import { openSublight } from '../support/sublight.ts';

async function openFight(enemy = '/character create name:Reaver stats:fight 1 npc:true') {
  const crew = await openSublight();
  await crew.ann.run('/ship create name:Serenity');
  await crew.gm.run(enemy);
  return { ...crew, board: await crew.gm.run('/fight start enemy:Reaver') };
}

describe('Heal on the board', () => {
  test('asks whom when two are bleeding out, and costs no turn until then', async () => {
    const { table, gm, ann, di, board } = await openFight();
    for (const line of ['Mal amount:3', 'Jayne amount:3', 'Kaylee']) await gm.run(`/wound who:${line}`);
    const question = await di.press(board, 'Heal');
    expect(question.menus).toEqual({ 'Heal…': ['Mal', 'Jayne'] });
    table.dice(6, 1, 1, 1, 1);
    const healed = await di.choose(question, 'Heal…', 'Jayne');
    expect(healed.text).toContain('Jayne: Wounds 0/3 · stable');
    expect(healed.text).not.toContain('already acted');
    expect((await ann.press(board, 'Heal')).text).toContain('Mal is bleeding out and cannot act');
  });

  test('treats the one who is wounded', async () => {
    const { table, gm, di } = await openFight();
    await gm.run('/wound who:Mal amount:2');
    table.dice(6, 1, 1, 1, 1);
    expect((await di.run('/fight act action:Heal')).text).toContain('Mal: Wounds 2/3');
  });

  test("keeps an enemy's medic to its own side", async () => {
    const { table, gm } = await openFight('/character create name:Reaver stats:heal 1 npc:true');
    await gm.run('/wound who:Mal amount:3');
    await gm.run('/wound who:Reaver');
    table.dice(6);
    expect((await gm.run('/fight act action:Heal as:Reaver')).text).toContain('Reaver: Wounds 3/3');
  });
});

test('a Fight roll that names nobody says so, and its successes can still land', async () => {
  const { table, gm, ann, bob } = await openFight();
  table.dice(6, 5, 1);
  const roll = await ann.press(await ann.run('/character show'), 'Fight 3d6');
  expect(roll.text).toContain('nobody is hurt');
  expect((await ann.press(roll, 'Take 2 Wounds from Reaver')).text).toContain('Reaver: Wounds 1/3');

  await gm.run('/character create name:Badger stats:talk 2 npc:true');
  await gm.run('/fight add enemy:Badger');
  table.dice(6, 1, 1, 1, 1);
  const unaimed = await bob.run('/roll what:Fight');
  expect(unaimed.text).toContain('nobody is hurt');
  expect(unaimed.buttons).toEqual(['Board', 'Roll again', 'Undo']);
});

describe('a disabled ship', () => {
  const openDisabled = async () => {
    const fight = await openFight('/ship create name:Reaver npc:true');
    await fight.gm.run('/ship damage amount:3');
    return fight;
  };

  test('cannot fire until it is mended', async () => {
    const { table, bob, cy, board } = await openDisabled();
    const refusal = await bob.press(board, 'Attack Reaver');
    expect(refusal.isPrivate).toBe(true);
    expect(refusal.text).toContain('Serenity is disabled');
    table.dice(6, 1, 1, 1, 1, 6, 1, 1, 1, 1);
    await cy.run('/fight act action:Fix');
    expect((await bob.run('/fight act action:Fight')).text).toContain('Reaver: Wounds 2/3');
  });

  test('fires on no standing orders, and the round goes on', async () => {
    const { table, gm, bob } = await openDisabled();
    await bob.run('/player orders set:shoot back, attack');
    await bob.run('/player away set:orders');
    table.dice(1, 1);
    expect((await gm.run('/fight enemy vs:Jayne')).text).toContain('Jayne has no shot to return');
    const next = await gm.run('/fight go');
    expect(next.text).toContain('Round 2 begins');
    expect(next.text).not.toContain('standing orders');
  });
});

test('a won fight begins no new round, waits for the GM, and ends by naming who is bleeding', async () => {
  const { table, gm, ann, bob, cy, di, board } = await openFight();
  await gm.run('/wound who:Mal amount:3');
  for (const seat of [cy, di]) await seat.run('/fight act action:Pass');
  table.dice(6, 6, 6, 1, 1);
  const last = await bob.run('/roll what:Fight vs:Reaver');
  expect(last.text).toContain('Every enemy is down');
  expect(last.text).not.toContain('Round 2');
  expect((await ann.run('/fight show')).text).toContain('Waiting for the GM to end the fight');

  await gm.press(board, 'GM: end');
  const over = table.messages(gm).at(-1);
  expect(over?.text).toContain('Mal: Wounds 0/3 · bleeding out');
  expect(over?.buttons).toContain('Stabilise Mal');
});
