import type { Database } from '../../src/store/database.ts';
import { openDatabase, storeOn } from '../../src/store/open.ts';
import type { Store } from '../../src/store/store.ts';
import { openTable, type Table } from '../support/table.ts';

/** A SUBLIGHT campaign with Ann's Mal, Bob's Zoë and a hidden Reaver, made by actions 1 to 4. */
export async function openCrew() {
  const table = await openTable();
  const { gm, ann, bob } = table.seats;
  await gm.run('/campaign start game:sublight name:The Black');
  await ann.run('/character create name:Mal stats:talk 2, drive 1, fight 3');
  await bob.run('/character create name:Zoë stats:fight 4, heal 2');
  await gm.run('/character create name:Reaver stats:fight 5, wounds 17 hidden:True');
  return { table, ...table.seats };
}

/** Looks at the table's database from outside the bot. */
export async function inDatabase<Result>(table: Table, work: (store: Store, database: Database) => Promise<Result>) {
  const database = await openDatabase(table.databaseUrl);
  try {
    return await work(storeOn(database), database);
  } finally {
    await database.close();
  }
}

export const query = <Row>(table: Table, sql: string, ...values: (string | number | boolean)[]) =>
  inDatabase(table, (_, database) => database.query<Row>({ sql, values }));

export const textOf = (file: { bytes: Uint8Array } | undefined) => new TextDecoder().decode(file?.bytes);
