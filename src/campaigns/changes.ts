import { freeze } from 'immer';
import { LIMITS } from '../core/limits.ts';
import { refuse } from '../core/refusal.ts';
import type { Kinds } from '../core/sheets.ts';
import type { TableState } from '../table/state.ts';

/** One sheet before and after an action. Null means that it does not exist. */
export interface Change {
  kind: string;
  id: string;
  before: unknown;
  after: unknown;
}

/** A campaign's state with its types set aside, for code that treats all kinds alike. */
type Untyped = Record<string, unknown>;

export function blankState(kinds: Kinds): TableState {
  const entries = Object.entries(kinds).map(([name, kind]) => [name, kind.blank]);
  return freeze(Object.fromEntries(entries), true) as TableState;
}

export function readSheet(state: Untyped, kind: string, id: string): unknown {
  return (id === '' ? state[kind] : (state[kind] as Untyped | undefined)?.[id]) ?? null;
}

/** Writes into a draft, or into a copy that is being built. */
export function writeSheet(state: Untyped, kind: string, id: string, sheet: unknown): void {
  if (id === '') state[kind] = sheet ?? undefined;
  else if (sheet === null) delete (state[kind] as Untyped)[id];
  else (state[kind] as Untyped)[id] = sheet;
}

export function everySheet(state: Untyped, kinds: Kinds): { kind: string; id: string; sheet: unknown }[] {
  return Object.entries(kinds).flatMap(([kind, { many }]) => {
    const held = state[kind];
    if (many) return Object.entries(held as Untyped).map(([id, sheet]) => ({ kind, id, sheet }));
    return held === undefined ? [] : [{ kind, id: '', sheet: held }];
  });
}

/** With a prototype, V8 would build a hidden class for every new set of ids, here and in Immer's copies. */
const copyOf = (sheets: unknown): Untyped => Object.assign(Object.create(null), sheets);

export function withChanges(state: TableState, kinds: Kinds, changes: readonly Change[]): TableState {
  if (changes.length === 0) return state;
  const next: Untyped = { ...state };
  for (const { kind, id, after } of changes) {
    if (kinds[kind]?.many && Object.isFrozen(next[kind])) next[kind] = copyOf(next[kind]);
    writeSheet(next, kind, id, after);
  }
  return freeze(next, true) as TableState;
}

const texts = new WeakMap<object, string>();

/** A saved sheet never changes, so its JSON is made once for the comparison, its row and the log. */
export function jsonOf(sheet: unknown): string {
  return (typeof sheet === 'object' && sheet !== null && texts.get(sheet)) || JSON.stringify(sheet);
}

/** Parsed back from JSON, so that the cache holds exactly what a restart would load. */
function fromJson(json: string): unknown {
  const sheet: unknown = JSON.parse(json);
  if (typeof sheet === 'object' && sheet !== null) texts.set(sheet, json);
  return sheet;
}

export const sameSheet = (a: unknown, b: unknown): boolean => a === b || jsonOf(a) === jsonOf(b);

export function changesJson(changes: readonly Change[]): string {
  const entries = changes.map(
    ({ kind, id, before, after }) =>
      `{"kind":"${kind}","id":${JSON.stringify(id)},"before":${jsonOf(before)},"after":${jsonOf(after)}}`,
  );
  return `[${entries.join()}]`;
}

/** What a command changed, validated. Untouched sheets are the same objects, so they cost one comparison each. */
export function changesBetween(before: Untyped, after: Untyped, kinds: Kinds): Change[] {
  const changes: Change[] = [];
  if (before === after) return changes;
  for (const [kind, { many, schema }] of Object.entries(kinds)) {
    if (before[kind] === after[kind]) continue;
    const ids = many ? changedIds(kind, before[kind] as Untyped, after[kind] as Untyped) : [''];
    for (const id of ids) {
      const old = readSheet(before, kind, id);
      const edited = readSheet(after, kind, id);
      const json = JSON.stringify(edited === null ? null : schema.parse(edited));
      if (json.length > LIMITS.sheetLength) {
        refuse(
          `That would make one sheet larger than ${LIMITS.sheetLength} characters. Remove something from it first.`,
        );
      }
      if (json !== jsonOf(old)) changes.push({ kind, id, before: old, after: fromJson(json) });
    }
  }
  return changes;
}

const jsonLength = (sheet: unknown): number => (sheet === null ? 0 : jsonOf(sheet).length);

/** The length of a campaign's sheets after these changes. Refuses if they take it past the limit. */
export function sizeAfter(size: number, changes: readonly Change[]): number {
  const grown = changes.reduce((sum, { before, after }) => sum + jsonLength(after) - jsonLength(before), size);
  if (grown > size && grown > LIMITS.campaignLength) {
    refuse(
      `A campaign's sheets can hold ${LIMITS.campaignLength} characters in all. Remove notes or characters that you no longer need.`,
    );
  }
  return Math.max(0, grown);
}

export const mostOfKind = (kind: string): number =>
  kind === 'characters' || kind === 'ships' ? LIMITS[kind] : LIMITS.sheetsPerKind;

/** Refuses if the kind has grown past its limit. */
function changedIds(kind: string, before: Untyped, after: Untyped): string[] {
  const [had, has] = [Object.keys(before), Object.keys(after)];
  if (has.length > mostOfKind(kind) && has.length > had.length) {
    refuse(`A campaign can hold ${mostOfKind(kind)} ${kind} at most. Remove some that you no longer need.`);
  }
  return [...had.filter((id) => !(id in after)), ...has.filter((id) => before[id] !== after[id])];
}
