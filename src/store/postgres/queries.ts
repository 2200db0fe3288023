import pg from 'pg';
import type { Statement, Value } from '../database.ts';

// Prisma keeps times as UTC in columns with no zone, which pg would read and write as local time.
export const types = new pg.TypeOverrides();
types.setTypeParser(pg.types.builtins.TIMESTAMP, (text) => new Date(`${text}Z`));

const prepared = new Map<string, { name: string; text: string }>();

export function toQuery({ sql, values }: Statement): pg.QueryConfig {
  let named = prepared.get(sql);
  if (!named) {
    let position = 0;
    named = { name: `bosun_${prepared.size}`, text: sql.replaceAll('?', () => `$${++position}`) };
    prepared.set(sql, named);
  }
  return { name: named.name, text: named.text, values: values.map(toParameter), types };
}

export function toParameter(value: Value): Exclude<Value, Date> {
  if (value instanceof Date) return value.toISOString();
  // PostgreSQL's text cannot hold NUL.
  return typeof value === 'string' ? value.replaceAll('\0', '\uFFFD') : value;
}
