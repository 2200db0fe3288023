import { setImmediate as nextTick } from 'node:timers/promises';
import { logStatement, sheetStatement } from './commit-statements.ts';
import { type Database, deadlineFromNow, type Statement } from './database.ts';
import type { Bulk, StoredAction } from './store.ts';

const STATEMENTS_AT_A_TIME = 250;

const STAGE = `INSERT INTO "Campaign" (id, "guildId", game, name, "undoFloor", "createdAt", live)
  VALUES (?, ?, ?, ?, ?, ?, ?)`;

const REWORDED = ['userId', 'userName', 'summary', 'secret', 'sealed', 'words', 'changes'] as const;
const REWORD = `UPDATE "Action" SET ${REWORDED.map((field) => `"${field}" = ?`).join(', ')}
  WHERE "campaignId" = ? AND number = ?`;

const rewordStatement = (campaignId: string, action: StoredAction): Statement => ({
  sql: REWORD,
  values: [...REWORDED.map((field) => action[field]), campaignId, action.number],
});

export function bulkOn(database: Database): Bulk {
  async function write(statements: Statement[]): Promise<void> {
    for (let start = 0; start < statements.length; start += STATEMENTS_AT_A_TIME) {
      const saved = await database.write(statements.slice(start, start + STATEMENTS_AT_A_TIME), deadlineFromNow());
      if (!saved) throw new Error('The campaign was deleted while it was being written');
      await nextTick();
    }
  }
  return {
    stage: ({ id, guildId, game, name, undoFloor }, at) =>
      write([{ sql: STAGE, values: [id, guildId, game, name, undoFloor, at, false] }]),
    saveSheets: (campaignId, sheets) => write(sheets.map((sheet) => sheetStatement(campaignId, sheet))),
    addActions: (campaignId, actions) => write(actions.map((action) => logStatement(campaignId, action))),
    rewordActions: (campaignId, actions) => write(actions.map((action) => rewordStatement(campaignId, action))),
  };
}
