/** The keys under which any game's sheets keep what people wrote. */
const WRITING_KEYS: ReadonlySet<string> = new Set(['name', 'note', 'about', 'text', 'goal', 'portrait']);

export const isWritingKey = (key: string): boolean => WRITING_KEYS.has(key);

export interface Leaf {
  text: string;
  /** The nearest key above it. */
  key: string;
  /** 1 for a field of the sheet itself. */
  depth: number;
}

/** Every string in a sheet of any kind. */
export function leavesOf(value: unknown, key: string = '', depth: number = 0): Leaf[] {
  if (typeof value === 'string') return [{ text: value, key, depth }];
  if (typeof value !== 'object' || value === null) return [];
  return Object.entries(value).flatMap(([inner, part]) =>
    leavesOf(part, Array.isArray(value) ? key : inner, depth + 1),
  );
}

/** A copy of a sheet with each string replaced. A field whose replacement is undefined is left out. */
export function mapLeaves(
  value: unknown,
  replace: (leaf: Leaf) => unknown,
  key: string = '',
  depth: number = 0,
): unknown {
  if (typeof value === 'string') return replace({ text: value, key, depth });
  if (typeof value !== 'object' || value === null) return value;
  if (Array.isArray(value)) return value.map((item) => mapLeaves(item, replace, key, depth + 1));
  const fields = Object.entries(value).map(([inner, part]) => [inner, mapLeaves(part, replace, inner, depth + 1)]);
  return Object.fromEntries(fields.filter(([, part]) => part !== undefined));
}
