import { type Database, deadlineFromNow } from './database.ts';

export interface Presence {
  id: string;
  shards: string;
  beat: number;
}

/** Who else is using the database, and who has taken which interaction. */
export interface Roster {
  others(id: string): Promise<Presence[]>;
  announce(presence: Presence): Promise<void>;
  strike(id: string): Promise<void>;
  /** True for the first process to ask, and for no other. */
  claim(interactionId: string): Promise<boolean>;
}

/** Far longer than Discord waits for an answer. */
const CLAIM_LIFE_MS = 60_000;

const OTHERS = 'SELECT id, shards, beat FROM "Presence" WHERE id <> ?';
const ANNOUNCE = `INSERT INTO "Presence" (id, shards, beat) VALUES (?, ?, ?)
  ON CONFLICT (id) DO UPDATE SET beat = excluded.beat`;
const STRIKE = 'DELETE FROM "Presence" WHERE id = ?';
const CLAIM = 'INSERT INTO "Claim" ("interactionId", at) VALUES (?, ?) ON CONFLICT DO NOTHING RETURNING at';
const EXPIRE_CLAIMS = 'DELETE FROM "Claim" WHERE at < ?';

export function rosterOn(database: Database): Roster {
  return {
    others: (id) => database.query({ sql: OTHERS, values: [id] }),
    async announce({ id, shards, beat }) {
      const expire = { sql: EXPIRE_CLAIMS, values: [new Date(Date.now() - CLAIM_LIFE_MS)] };
      await database.write([{ sql: ANNOUNCE, values: [id, shards, beat] }, expire], deadlineFromNow());
    },
    async strike(id) {
      await database.write([{ sql: STRIKE, values: [id] }], deadlineFromNow());
    },
    claim: async (interactionId) =>
      (await database.query({ sql: CLAIM, values: [interactionId, new Date()] })).length > 0,
  };
}
