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
