import { type Database, deadlineFromNow, type Statement } from './database.ts';

export interface Posted {
  channelId: string;
  messageId: string;
}

/** A pinned board to bring up to date, or a reminder to send. */
export interface Job {
  guildId: string;
  campaignId: string;
  key: string;
}

export interface Claim {
  channelId: string | null;
  messageId: string | null;
  version: number;
}

/** Work that an action leaves for later. It is saved with the action, so that no crash can come between them. */
export type Chore =
  /** Makes a posted message due for an edit, if there is one. */
  | { do: 'refresh'; key: string; dueAt: Date }
  /** Sets a reminder, unless the key has had one. Either way, a channel says where it now goes. */
  | { do: 'remind'; key: string; dueAt: Date; channelId: string | null }
  /** Drops a reminder that has not been sent. */
  | { do: 'cancel'; key: string };

const ROW = '"campaignId" = ? AND key = ?';
const REFRESH = `UPDATE "Board" SET version = version + 1, "dueAt" = COALESCE("dueAt", ?) WHERE ${ROW}`;
const REMIND = `INSERT INTO "Board" ("campaignId", key, "channelId", "dueAt") VALUES (?, ?, ?, ?)
  ON CONFLICT ("campaignId", key) DO UPDATE SET "channelId" = COALESCE(excluded."channelId", "Board"."channelId")`;
const CANCEL = `DELETE FROM "Board" WHERE ${ROW} AND "dueAt" IS NOT NULL AND version = 0`;
const RECORD = `INSERT INTO "Board" ("campaignId", key, "channelId", "messageId", "dueAt") VALUES (?, ?, ?, ?, ?)
  ON CONFLICT ("campaignId", key) DO UPDATE SET "channelId" = excluded."channelId", "messageId" = excluded."messageId",
  "dueAt" = excluded."dueAt", version = "Board".version + 1`;
const DUE = `SELECT c."guildId", b."campaignId", b.key FROM "Board" b JOIN "Campaign" c ON c.id = b."campaignId"
  WHERE b."dueAt" <= ? AND c.live AND c."removedAt" IS NULL ORDER BY b."dueAt"`;
const NEXT = 'SELECT "dueAt" FROM "Board" WHERE "dueAt" > ? ORDER BY "dueAt" LIMIT 1';
const CLAIM = `UPDATE "Board" SET "dueAt" = ?, version = version + 1 WHERE ${ROW} AND "dueAt" <= ?
  RETURNING "channelId", "messageId", version`;

export function choreStatement(campaignId: string, chore: Chore): Statement {
  if (chore.do === 'refresh') return { sql: REFRESH, values: [chore.dueAt, campaignId, chore.key] };
  if (chore.do === 'remind') return { sql: REMIND, values: [campaignId, chore.key, chore.channelId, chore.dueAt] };
  return { sql: CANCEL, values: [campaignId, chore.key] };
}

/** Where boards were posted, and when each pin or reminder is next due. */
export class Boards {
  constructor(private readonly database: Database) {}

  async find(campaignId: string, key: string): Promise<Posted | undefined> {
    const sql = `SELECT "channelId", "messageId" FROM "Board" WHERE ${ROW} AND "messageId" IS NOT NULL`;
    return (await this.database.query<Posted>({ sql, values: [campaignId, key] }))[0];
  }

  record(campaignId: string, key: string, { channelId, messageId }: Posted, dueAt: Date | null = null): Promise<void> {
    return this.write({ sql: RECORD, values: [campaignId, key, channelId, messageId, dueAt] });
  }

  /** Resolves to false if the message on record is no longer the old one. */
  async replace({ campaignId, key }: Job, old: Posted, messageId: string): Promise<boolean> {
    const sql = `UPDATE "Board" SET "messageId" = ? WHERE ${ROW} AND "messageId" = ? RETURNING version`;
    return (await this.database.query({ sql, values: [messageId, campaignId, key, old.messageId] })).length > 0;
  }

  forget(campaignId: string, key: string): Promise<void> {
    return this.write({ sql: `DELETE FROM "Board" WHERE ${ROW}`, values: [campaignId, key] });
  }

  due(now: Date): Promise<Job[]> {
    return this.database.query({ sql: DUE, values: [now] });
  }

  async nextDue(now: Date): Promise<Date | undefined> {
    return (await this.database.query<{ dueAt: Date }>({ sql: NEXT, values: [now] }))[0]?.dueAt;
  }

  /** Only one process can claim a job. It falls due again at `again`, in case that process dies, or else never. */
  async claim({ campaignId, key }: Job, now: Date, again: Date | null): Promise<Claim | undefined> {
    return (await this.database.query<Claim>({ sql: CLAIM, values: [again, campaignId, key, now] }))[0];
  }

  reschedule({ campaignId, key }: Job, dueAt: Date): Promise<void> {
    return this.write({ sql: `UPDATE "Board" SET "dueAt" = ? WHERE ${ROW}`, values: [dueAt, campaignId, key] });
  }

  /** Ends a claimed job, or makes it due at `again` if an action has called for it since the claim. */
  finish({ campaignId, key }: Job, { version }: Claim, again: Date): Promise<void> {
    return this.write(
      { sql: `UPDATE "Board" SET "dueAt" = ? WHERE ${ROW}`, values: [again, campaignId, key] },
      { sql: `UPDATE "Board" SET "dueAt" = NULL WHERE ${ROW} AND version = ?`, values: [campaignId, key, version] },
    );
  }

  private async write(...statements: Statement[]): Promise<void> {
    await this.database.write(statements, deadlineFromNow());
  }
}
