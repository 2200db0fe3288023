import { setImmediate as nextTick } from 'node:timers/promises';
import { LIMITS } from '../../core/limits.ts';
import { fold } from '../../core/names.ts';
import { Refusal, refuse } from '../../core/refusal.ts';
import { isSheetId, type Kind } from '../../core/sheets.ts';
import { shortened } from '../../core/words.ts';
import type { Game } from '../../table/game.ts';
import { tableSettings } from '../../table/settings.ts';
import type { Ship, TableState } from '../../table/state.ts';
import { blankState, type Change, mostOfKind, withChanges } from '../changes.ts';
import { isWritingKey, leavesOf } from '../writing.ts';
import { checkField } from './fields.ts';
import { type FiledSheet, USER_ID } from './format.ts';
import { type Contents, checked, refuseFile } from './read.ts';

const SLICE_MS = 5;

const placeOf = ({ kind, id }: { kind: string; id: string }): string => `the sheet "${`${kind} ${id}`.trim()}"`;

/** Checks each sheet, letting other tables play now and then. A check refuses with a fault, and this adds its place. */
export async function checkEach<Sheet extends { kind: string; id: string }>(
  sheets: readonly Sheet[],
  check: (sheet: Sheet) => void,
): Promise<void> {
  let pauseAt = performance.now() + SLICE_MS;
  for (const sheet of sheets) {
    try {
      check(sheet);
    } catch (error) {
      if (error instanceof Refusal) refuseFile(placeOf(sheet), error.message);
      throw error;
    }
    if (performance.now() < pauseAt) continue;
    await nextTick();
    pauseAt = performance.now() + SLICE_MS;
  }
}

function checkId({ kind, id }: FiledSheet, { many }: Kind, sheet: unknown): void {
  if (!many) {
    if (id !== '') refuse('a campaign has only one of these, so it takes no id');
    return;
  }
  if (kind === 'players' ? !USER_ID.test(id) : !isSheetId(id)) refuse('that is not a valid id');
  if ((sheet as { id: string }).id !== id) refuse('the id in its data is a different one');
}

function readSheet(game: Game, filed: FiledSheet, lastAction: number): Change {
  const kind = Object.hasOwn(game.kinds, filed.kind) ? game.kinds[filed.kind] : undefined;
  if (!kind) refuse(`${game.name} has no such kind of sheet`);
  if (filed.damaged !== undefined) refuse('it is damaged. Write it out as "data" in place of "damaged", or delete it');
  const after = checked(kind.schema, filed.data);
  if (JSON.stringify(after).length > LIMITS.sheetLength) refuse(`it is over ${LIMITS.sheetLength} characters`);
  checkId(filed, kind, after);
  for (const leaf of leavesOf(after)) checkField(leaf, lastAction);
  return { kind: filed.kind, id: filed.id, before: null, after };
}

/** What no one sheet can show: that its id and name are its own, and that there is room for it. */
function rivalryCheck(): (sheet: Change) => void {
  const [ids, names, held] = [new Set<string>(), new Set<string>(), new Map<string, number>()];
  return ({ kind, id, after }) => {
    if (ids.has(id || kind)) refuse('another sheet has the same id');
    ids.add(id || kind);
    held.set(kind, (held.get(kind) ?? 0) + 1);
    if ((held.get(kind) ?? 0) > mostOfKind(kind)) refuse(`a campaign can hold ${mostOfKind(kind)} ${kind} at most`);
    if (kind !== 'characters' && kind !== 'ships') return;
    const name = fold((after as Ship).name);
    if (names.has(name)) refuse('another character or ship has the same name');
    names.add(name);
  };
}

function checkTable({ settings, session }: TableState, game: Game, lastAction: number): void {
  for (const setting of [...tableSettings, ...game.settings]) {
    const value = settings[setting.key];
    try {
      if (value !== undefined) setting.read(value);
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      refuseFile(`the setting "${setting.key}"`, error.message);
    }
  }
  const numbers = [session.number, session.started, session.ended ?? 0];
  if (numbers.some((number) => number < 0 || number > lastAction)) {
    refuseFile(placeOf({ kind: 'session', id: '' }), 'it names an action that is not in the log');
  }
}

/** A file's sheets, each valid alone and among the others. An offer that points at something gone has lapsed. */
export async function readSheets(
  game: Game,
  { sheets, lastAction }: Contents,
): Promise<{ state: TableState; sheets: Change[] }> {
  const read: Change[] = [];
  const known = new Set<string>();
  const checkRivalry = rivalryCheck();
  await checkEach(sheets, (filed) => {
    const sheet = readSheet(game, filed, lastAction);
    checkRivalry(sheet);
    for (const { key, text } of leavesOf(sheet.after)) if (key === 'id') known.add(text);
    read.push(sheet);
  });

  const kept: Change[] = [];
  await checkEach(read, (sheet) => {
    const lost = leavesOf(sheet.after).find(
      ({ key, text }) => !isWritingKey(key) && isSheetId(text) && !known.has(text),
    );
    if (!lost) kept.push(sheet);
    else if (!game.kinds[sheet.kind]?.lapses)
      refuse(`its ${lost.key} points at ${shortened(lost.text, 20)}, which is not in the file`);
  });
  const state = withChanges(blankState(game.kinds), game.kinds, kept);
  checkTable(state, game, lastAction);
  return { state, sheets: kept };
}
