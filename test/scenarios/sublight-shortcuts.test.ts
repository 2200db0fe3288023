import { describe, expect, test } from 'vitest';
import { openSublight } from '../support/sublight.ts';

describe('Stuff', () => {
  test('a GM takes it away, and that earns no new roll', async () => {
    const { table, gm, ann, bob } = await openSublight();
    await ann.run('/ship create name:Serenity');
    table.dice(2);
    await ann.run('/character stuff category:Drive');
    expect((await bob.run('/character discard what:cloak name:Mal')).text).toContain('not your character');
    expect((await gm.run('/character discard what:cloak name:Mal')).text).toContain('Cloaking device');
    expect((await ann.run('/ship show')).text).not.toContain('Cloaking device');
    expect((await ann.run('/character stuff category:Fight')).text).toContain('already rolled');
  });

  test("a GM's gift does not use up the roll", async () => {
    const { table, gm, ann } = await openSublight();
    await gm.run('/character stuff category:Fight name:Mal what:Old pistol');
    table.dice(2);
    expect((await ann.press(await ann.run('/character show'), 'Stuff: Weapons')).text).toContain('Shotgun');
  });
});

test("a hidden NPC's harm is private until it is in a fight", async () => {
  const { gm, ann } = await openSublight();
  const sheet = await gm.run('/character create name:Niska stats:fight 4, wounds 7 hidden:true');
  for (const [line, left] of [
    ['/wound who:Niska amount:3', 4],
    ['/heal who:Niska', 5],
  ]) {
    const reply = await gm.run(String(line));
    expect(reply.isPrivate).toBe(true);
    expect(reply.text).toContain(`Wounds ${left}/7`);
  }
  expect((await ann.run('/log')).text).not.toContain('Niska');
  await gm.press(sheet, 'Start a fight');
  const hit = await gm.run('/wound who:Niska');
  expect(hit.isPrivate).toBe(false);
  expect(hit.text).not.toContain('/7');
});

test('plain words stand for skills, but a macro keeps its name', async () => {
  const { ann } = await openSublight();
  expect((await ann.run('/roll what:fly')).text).toContain('Mal · Drive');
  await ann.run('/macro save name:attack dice:1d20+5');
  expect((await ann.run('/roll what:attack')).text).toContain('1d20');
  expect((await ann.run('/roll what:Fight target:7')).text).toContain('Choose 2, 3, 4, 5 or 6');
});

test('Help asks no question that has one answer', async () => {
  const { gm, ann, cy } = await openSublight();
  await gm.run('/character edit name:Kaylee set:talk 0');
  await gm.run('/character edit name:Jayne set:drive 0');
  expect((await cy.run('/help who:Jayne')).text).toContain("Jayne's next Fight roll is 10d6");
  expect((await ann.run('/help who:Jayne')).text).toContain('Which skill does Mal help with?');
});

test("a hit ship offers its repair, which a GM rolls with the engine room's dice", async () => {
  const { table, gm, ann, cy } = await openSublight();
  await ann.run('/ship create name:Serenity');
  table.dice(6, 1, 1, 1, 1);
  const mended = await gm.press(await gm.run('/ship damage amount:2'), 'Repair Serenity');
  expect(mended.text).toContain('Kaylee · Fix vs Serenity');
  expect(mended.buttons).toEqual(['Undo']);

  await gm.press(await gm.run('/ship create name:Raider npc:true'), 'Start a fight');
  await gm.run('/ship damage');
  expect((await cy.run('/fight act action:Fix')).text).toContain('Kaylee · Fix vs Serenity');
});

test('in a fight, the button on a Help spends the lent dice on an enemy', async () => {
  const { gm, bob, cy } = await openSublight();
  for (const name of ['Reaver', 'Badger']) await gm.run(`/character create name:${name} stats:wounds 30 npc:true`);
  await gm.run('/fight start enemy:Reaver, Badger');
  const question = await bob.press(await cy.run('/help who:Jayne with:Fix for:attack'), 'Jayne: roll Fight');
  const attack = await bob.choose(question, 'Attack…', 'Badger');
  expect(attack.text).toContain('Jayne · Fight vs Badger');
  expect(attack.text).toContain('5 dice from Kaylee');
});

test('retiring the active character says who acts now', async () => {
  const { ann } = await openSublight();
  await ann.run('/character create name:Zoë stats:fight 6');
  expect((await ann.run('/character retire')).text).toContain('Mal is now the active character');
});
