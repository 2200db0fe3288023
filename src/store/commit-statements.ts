import { choreStatement } from './boards.ts';
import type { Statement } from './database.ts';
import type { Commit, StoredAction } from './store.ts';

const ACTION_FIELDS = Object.keys({
  number: true,
  interactionId: true,
  at: true,
  userId: true,
  userName: true,
  byGm: true,
  path: true,
  subjects: true,
  summary: true,
  secret: true,
  sealed: true,
  words: true,
  dice: true,
  changes: true,
  tally: true,
  notable: true,
  undoable: true,
  undoes: true,
  undoneBy: true,
  revealedBy: true,
} satisfies Record<keyof StoredAction, true>) as (keyof StoredAction)[];

export const ACTION_COLUMNS = ACTION_FIELDS.map((field) => `"${field}"`).join(', ');

const CREATE = 'INSERT INTO "Campaign" (id, "guildId", game, name, "undoFloor", "createdAt") VALUES (?, ?, ?, ?, ?, ?)';
const LOG = `INSERT INTO "Action" ("campaignId", ${ACTION_COLUMNS}) VALUES (?${', ?'.repeat(ACTION_FIELDS.length)})`;
const MARK_UNDONE = 'UPDATE "Action" SET "undoneBy" = ? WHERE "campaignId" = ? AND number = ?';
const MARK_REVEALED = 'UPDATE "Action" SET "revealedBy" = ? WHERE "campaignId" = ? AND number = ?';
const BAR_UNDO = 'UPDATE "Campaign" SET "undoFloor" = ? WHERE id = ?';
const GO_LIVE = 'UPDATE "Campaign" SET live = ? WHERE id = ?';
const RENAME = 'UPDATE "Campaign" SET name = ? WHERE id = ?';
const LINK = 'INSERT INTO "Channel" (id, "campaignId") VALUES (?, ?)';
const UNLINK = 'DELETE FROM "Channel" WHERE id = ? AND "campaignId" = ?';
const DELETE_SHEET = 'DELETE FROM "Sheet" WHERE "campaignId" = ? AND kind = ? AND id = ?';
const SAVE_SHEET = `INSERT INTO "Sheet" ("campaignId", kind, id, data) VALUES (?, ?, ?, ?)
  ON CONFLICT ("campaignId", kind, id) DO UPDATE SET data = excluded.data`;

export const logStatement = (campaignId: string, action: StoredAction): Statement => ({
  sql: LOG,
  values: [campaignId, ...ACTION_FIELDS.map((field) => action[field])],
});

export function sheetStatement(campaignId: string, { kind, id, data }: Commit['sheets'][number]): Statement {
  return data === null
    ? { sql: DELETE_SHEET, values: [campaignId, kind, id] }
    : { sql: SAVE_SHEET, values: [campaignId, kind, id, data] };
}

/** The action's row goes before the changes, because its key decides which of two rival commits is saved. */
export function commitStatements(commit: Commit): Statement[] {
  const { campaignId, action, create, rename, link, unlink, reveals, barsUndo, goesLive } = commit;
  const statements: Statement[] = [];
  const add = (sql: string, values: Statement['values']): number => statements.push({ sql, values });

  if (create) add(CREATE, [create.id, create.guildId, create.game, create.name, create.undoFloor, action.at]);
  statements.push(logStatement(campaignId, action));
  if (action.undoes !== null) add(MARK_UNDONE, [action.number, campaignId, action.undoes]);
  if (reveals !== undefined) add(MARK_REVEALED, [action.number, campaignId, reveals]);
  if (barsUndo) add(BAR_UNDO, [action.number, campaignId]);
  if (goesLive) add(GO_LIVE, [true, campaignId]);
  if (rename !== undefined) add(RENAME, [rename, campaignId]);
  if (unlink !== undefined) add(UNLINK, [unlink, campaignId]);
  if (link !== undefined) add(LINK, [link, campaignId]);
  for (const sheet of commit.sheets) statements.push(sheetStatement(campaignId, sheet));
  for (const chore of commit.chores ?? []) statements.push(choreStatement(campaignId, chore));
  return statements;
}
