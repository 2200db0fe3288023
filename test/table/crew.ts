import type { Channel } from '../../src/practice/stand-in/world.ts';
import { openTable, type Table, type TableOptions } from '../support/table.ts';

export const HOUR = 3_600_000;

/** A SUBLIGHT campaign in which Ann plays Mal and Bob plays Zoe. */
export async function openCrew(options?: TableOptions) {
  const table = await openTable(options);
  const { gm, ann, bob } = table.seats;
  await gm.run('/campaign start game:sublight name:Drift');
  await ann.run('/character create name:Mal stats:talk 2, drive 1, fight 3');
  await bob.run('/character create name:Zoe stats:talk 1, heal 2, fight 3');
  await gm.run('/character create name:Reaver stats:fight 2 npc:True');
  return { table, ...table.seats };
}

export const remindersAt = (table: Table, channel?: Channel) =>
  table.messages(table.seats.gm, channel).filter(({ embeds }) => embeds[0]?.title === 'Reminder');
