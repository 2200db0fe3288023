import { openTable } from './table.ts';

/** A crew of four and its stock ship. */
export async function openCrew() {
  const table = await openTable();
  const { gm, ann, bob, cy, di } = table.seats;
  await gm.run('/campaign start game:trophy');
  await ann.run('/character create name:Vesna stats:pilot, haggling, armour 1');
  await bob.run('/character create name:Okoro stats:heavy');
  await cy.run('/character create name:Juno stats:engineering');
  await di.run('/character create name:Pike stats:mechanic');
  await ann.run('/ship create name:Magpie');
  return { table, gm, ann, bob, cy, di };
}

/** The same, in a fight. The Weak Point is 3. */
export async function openFight(options = 'endurance:10') {
  const crew = await openCrew();
  crew.table.dice(3);
  return { ...crew, board: await crew.gm.run(`/fight start enemy:Corsair ${options}`) };
}
