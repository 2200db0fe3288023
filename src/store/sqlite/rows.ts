import type Sqlite from 'better-sqlite3';

export type RawRow = Record<string, unknown>;

/** SQLite keeps booleans and times as numbers. The returned function turns them back, in place. */
export function rowDecoder(statement: Sqlite.Statement<unknown[], RawRow>): (row: RawRow) => RawRow {
  const columns = statement.reader ? statement.columns() : [];
  const named = (type: string): string[] => columns.filter((each) => each.type === type).map(({ name }) => name);
  const booleans = named('BOOLEAN');
  const dates = named('DATETIME');
  return (row) => {
    for (const name of booleans) if (row[name] !== null) row[name] = row[name] === 1;
    for (const name of dates) if (row[name] !== null) row[name] = new Date(row[name] as number);
    return row;
  };
}
