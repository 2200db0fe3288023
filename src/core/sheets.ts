import { current, isDraft } from 'immer';
import type { z } from 'zod';

/** One kind of stored sheet. `Held` is how a campaign's state holds it. */
export interface Kind<Held = unknown> {
  schema: z.ZodType;
  many: boolean;
  /** Offers may lapse or be replaced, so they never block an undo. */
  lapses: boolean;
  blank: Held;
}

export type Kinds = Readonly<Record<string, Kind>>;
export type StateOf<Declared extends Kinds> = { -readonly [Name in keyof Declared]: Declared[Name]['blank'] };

/** Keyed by id, never by users' text. */
export type Sheets<Sheet> = Record<string, Sheet>;

export function many<Sheet extends { id: string }>(schema: z.ZodType<Sheet>): Kind<Sheets<Sheet>> {
  return { schema, many: true, lapses: false, blank: {} };
}

/** A sheet that a campaign has at most one of, such as its fight. */
export function one<Sheet>(schema: z.ZodType<Sheet>): Kind<Sheet | undefined> {
  return { schema, many: false, lapses: false, blank: undefined };
}

/** A sheet that a campaign always has exactly one of. */
export function always<Sheet>(schema: z.ZodType<Sheet>, blank: NoInfer<Sheet>): Kind<Sheet> {
  return { schema, many: false, lapses: false, blank };
}

/** 0 is `a`, 25 is `z` and 26 is `ba`. */
export function letters(nth: number): string {
  return [...nth.toString(26)].map((digit) => String.fromCharCode(97 + Number.parseInt(digit, 26))).join('');
}

/** The id of the nth sheet made by an action: `#41a`, `#41b`. Never reused, and recognisable in any sheet. */
export function sheetId(actionNumber: number, nth: number): string {
  return `#${actionNumber}${letters(nth)}`;
}

/** The number of the action that made a sheet. */
export const actionOf = (id: string): number => Number.parseInt(id.slice(1), 10);

export const isSheetId = (text: string): boolean => /^#\d+[a-z]+$/.test(text);

const pointers = new WeakMap<object, readonly string[]>();

/**
 * The ids that a sheet points at: every id in it that is not given as an `id` of its own or of one of its parts.
 * An id that a sheet gives to one of its parts may be pointed at only from within that sheet.
 */
export function pointersIn(sheet: unknown): readonly string[] {
  if (typeof sheet !== 'object' || sheet === null) return [];
  const known = pointers.get(sheet);
  if (known) return known;
  const json = JSON.stringify(sheet);
  const own: string[] = json.match(/(?<="id":")#\d+[a-z]+(?=")/g) ?? [];
  const found = json.match(/(?<=")#\d+[a-z]+(?=")/g)?.filter((id) => !own.includes(id)) ?? [];
  if (Object.isFrozen(sheet)) pointers.set(sheet, found);
  return found;
}

const oldestFirst = ({ id: a }: { id: string }, { id: b }: { id: string }): number =>
  actionOf(a) - actionOf(b) || a.length - b.length || (a < b ? -1 : 1);

/** A draft as it stands, to read only. Reading through the draft itself costs a proxy for every object touched. */
export function snapshot<Value extends object>(value: Value): Value {
  return isDraft(value) ? (current<object>(value) as Value) : value;
}

const sorted = new WeakMap<object, readonly { id: string }[]>();

/** A kind's sheets, oldest first, to read only. It makes no drafts, so it stays cheap in a large campaign. */
export function scan<Sheet extends { id: string }>(sheets: Sheets<Sheet>): readonly Readonly<Sheet>[] {
  const held = snapshot(sheets);
  const known = sorted.get(held) as readonly Sheet[] | undefined;
  if (known) return known;
  const listed = Object.values(held).sort(oldestFirst);
  if (Object.isFrozen(held)) sorted.set(held, listed);
  return listed;
}

/** The sheets that pass the test, oldest first, ready to edit. */
export function select<Sheet extends { id: string }>(
  sheets: Sheets<Sheet>,
  test: (sheet: Readonly<Sheet>) => boolean = () => true,
): Sheet[] {
  return scan(sheets)
    .filter(test)
    .map(({ id }) => sheets[id] as Sheet);
}

export function insert<Sheet extends { id: string }>(sheets: Sheets<Sheet>, sheet: NoInfer<Sheet>): Sheet {
  sheets[sheet.id] = sheet;
  return sheet;
}

export function removeWhere<Sheet extends { id: string }>(
  sheets: Sheets<Sheet>,
  test: (sheet: Readonly<Sheet>) => boolean = () => true,
): Readonly<Sheet>[] {
  const removed = scan(sheets).filter(test);
  for (const { id } of removed) delete sheets[id];
  return removed;
}
