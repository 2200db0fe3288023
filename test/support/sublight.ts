import { openTable, type TableOptions } from './table.ts';

/** A SUBLIGHT campaign in which ann plays Mal, bob Jayne, cy Kaylee and di Simon. */
export async function openSublight(options?: TableOptions) {
  const table = await openTable(options);
  const { gm, ann, bob, cy, di } = table.seats;
  await gm.run('/campaign start game:sublight name:Serenity');
  await ann.run('/character create name:Mal stats:talk 2, drive 1, fight 3');
  await bob.run('/character create name:Jayne stats:fight 5, drive 1');
  await cy.run('/character create name:Kaylee stats:talk 1, fix 5');
  await di.run('/character create name:Simon stats:heal 5, talk 1');
  return { table, gm, ann, bob, cy, di };
}
