import { expect, test } from 'vitest';
import { openCrew, textOf } from './support.ts';

test('a GM who steps down no longer acts as the hidden NPC that they were playing', async () => {
  const { gm, ann } = await openCrew();
  await gm.run('/campaign gm', { user: ann });
  await ann.run('/character switch name:Reaver');
  await gm.run('/campaign gm remove:True', { user: ann });

  expect(await ann.suggest('/roll what:Fi')).toEqual([expect.stringContaining('3d6')]);
  expect((await ann.run('/character edit')).form?.title).toBe('Edit Mal');
  expect((await ann.run('/roll what:Fight')).text).toContain('Mal · Fight');
});

test('an undo does not bring back a name that has since been taken', async () => {
  const { gm, ann, cy } = await openCrew();
  const retired = await ann.run('/character retire');
  await cy.run('/character create name:mal stats:fix 6');
  expect((await gm.press(retired, 'Undo')).text).toContain('the name mal has been taken');

  await cy.run('/character edit', { set: 'name: Kaylee' });
  expect((await gm.press(retired, 'Undo')).text).toContain('Now Mal');
});

test.each([
  ['clock', '/clock add name:Alarm', '/clock remove name:Alarm'],
  ['macro', '/macro save name:Alarm dice:2d6', '/macro remove name:Alarm'],
])('an undo does not bring back a second %s of one name', async (_, add, remove) => {
  const { ann } = await openCrew();
  await ann.run(add);
  const removed = await ann.run(remove);
  await ann.run(add);
  expect((await ann.press(removed, 'Undo')).text).toContain('the name Alarm has been taken');

  await ann.run(remove);
  expect((await ann.press(removed, 'Undo')).text).toContain('is undone');
});

test("neither a GM's secret clock nor another player's macro stands in the way of an undo", async () => {
  const { gm, ann, bob } = await openCrew();
  await ann.run('/clock add name:Alarm');
  await ann.run('/macro save name:Alarm dice:2d6');
  const removals = [await ann.run('/clock remove name:Alarm'), await ann.run('/macro remove name:Alarm')];
  await gm.run('/clock add name:Alarm secret:True');
  await bob.run('/macro save name:Alarm dice:1d4');
  for (const removed of removals) expect((await ann.press(removed, 'Undo')).text).toContain('is undone');
});

test('after a roll, a bare undo offers an older action only if that one would go through', async () => {
  const { gm, ann } = await openCrew();
  await ann.run('/roll what:Talk');
  expect((await ann.run('/undo')).buttons).toEqual(['Undo action 2']);
  await gm.run('/wound who:Mal');
  expect(await ann.run('/undo')).toMatchObject({ buttons: [], text: expect.stringContaining("the GM's call") });
});

test('a refused form gives back what was typed, in private and as plain text', async () => {
  const { ann } = await openCrew();
  const about = 'Fought at **Serenity Valley**.\nOwes @everyone money.';
  const refusal = await ann.submit(await ann.run('/character edit'), { Name: 'Zoë', About: about });
  expect(refusal.isPrivate).toBe(true);
  expect(refusal.text).toContain('The name Zoë is taken');
  expect(refusal.text).toContain(about);
  expect(refusal.pings).toEqual([]);
});

test("a hidden NPC's dice stay out of the statistics when a retirement ends the round", async () => {
  const { table, gm, ann, bob } = await openCrew();
  await gm.run('/fight start enemy:Reaver');
  await gm.run('/player orders set:shoot back as:Reaver');
  await gm.run('/roll what:Fight as:Reaver');
  await ann.run('/player orders set:attack');
  await ann.run('/player away set:follow my orders');

  table.fixDice(1);
  await bob.run('/character retire');
  const { faces, log } = JSON.parse(textOf((await gm.run('/campaign export')).files[0]));
  expect(log.at(-1).dice).toEqual({ 6: new Array(3 + 5).fill(1) });
  expect(faces).toEqual({});
});
