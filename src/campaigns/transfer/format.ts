import { z } from 'zod';
import { isSheetId } from '../../core/sheets.ts';
import type { StoredAction } from '../../store/store.ts';
import { subjectsOf } from '../entries.ts';
import { searchWords } from '../record.ts';

/** docs/export-format.md describes what this file declares. */
export const FORMAT = 'bosun-campaign';
export const VERSION = 1;

const MB = 2 ** 20;

export const FILE_LIMITS = {
  /** As uploaded. */
  upload: 100 * MB,
  /** After gunzip. */
  plain: 256 * MB,
  /** One sheet or log entry, however it is indented. */
  entry: 4 * MB,
  allSheets: 16 * MB,
  nesting: 20,
  lastAction: 5_000_000,
} as const;

export const USER_ID = /^\d{1,20}$/;

const count = z.int().nonnegative();
const actionNumber = z.int().min(1).max(FILE_LIMITS.lastAction);
const sides = z.string().regex(/^[1-9]\d{0,15}$/);
const kind = z.string().regex(/^\w{1,50}$/);
const id = z.string().max(50).default('');
const wording = z.string().max(200_000).nullable().default(null);
/** Some JSON tools write a time again with a space for its T, or with no colon in its offset. */
const moment = z
  .string()
  .transform((text) => text.replace(' ', 'T').replace(/([+-]\d\d)(\d\d)$/, '$1:$2'))
  .pipe(z.iso.datetime({ offset: true }).regex(/^2/, 'expected a time in this millennium'));
const flag = z.boolean().default(false);
const otherAction = actionNumber.nullable().default(null);

export const headSchema = z.object({
  game: z.string(),
  name: z.string(),
  lastAction: actionNumber,
  faces: z
    .record(z.string().regex(/^([2-9]|1\d|20)$/), z.array(count))
    .refine((faces) => Object.entries(faces).every(([die, counts]) => counts.length === Number(die)), {
      error: 'expected one count for each face',
    }),
});

export const sheetSchema = z.strictObject({ kind, id, data: z.unknown().optional(), damaged: z.string().optional() });

/** Fields that hold their default are left out of a file. */
export const entrySchema = z.strictObject({
  number: actionNumber,
  at: moment,
  userId: z.string().regex(USER_ID),
  userName: z.string().max(100),
  byGm: flag,
  path: z.string().max(100),
  subjects: z.array(z.string().refine(isSheetId)).default([]),
  summary: wording,
  secret: wording,
  sealed: wording,
  dice: z.record(sides, z.array(z.int())).default({}),
  changes: z
    .array(z.object({ kind, id, before: z.unknown().default(null), after: z.unknown().default(null) }))
    .default([]),
  notable: flag,
  undoable: flag,
  undoes: otherAction,
  undoneBy: otherAction,
  revealedBy: otherAction,
});

export type Head = z.infer<typeof headSchema>;
export type FiledSheet = z.infer<typeof sheetSchema>;
export type FiledEntry = z.infer<typeof entrySchema>;

/** Text that is not JSON is handed back as it is, so that damage is kept and stops no export. */
export function parsedIfWhole(json: string): unknown {
  try {
    return JSON.parse(json);
  } catch {
    return json;
  }
}

/** A mark that was made after `lastAction`, while the export ran, is left out with the action that made it. */
export function entryFrom(action: StoredAction, lastAction: number): Record<keyof FiledEntry, unknown> {
  const mark = (by: number | null): number | undefined => (by !== null && by <= lastAction ? by : undefined);
  return {
    number: action.number,
    at: action.at,
    userId: action.userId,
    userName: action.userName,
    byGm: action.byGm || undefined,
    path: action.path,
    subjects: action.subjects ? subjectsOf(action) : undefined,
    summary: action.summary ?? undefined,
    secret: action.secret ?? undefined,
    sealed: action.sealed ?? undefined,
    dice: action.dice === '{}' ? undefined : parsedIfWhole(action.dice),
    changes: action.changes === '[]' ? undefined : parsedIfWhole(action.changes),
    notable: action.notable || undefined,
    undoable: action.undoable || undefined,
    undoes: action.undoes ?? undefined,
    undoneBy: mark(action.undoneBy),
    revealedBy: mark(action.revealedBy),
  };
}

export function actionFrom(entry: FiledEntry): StoredAction {
  return {
    ...entry,
    interactionId: null,
    at: new Date(entry.at),
    subjects: entry.subjects.map((subject) => `${subject} `).join(''),
    words: searchWords(entry.summary, entry.secret),
    dice: JSON.stringify(entry.dice),
    changes: JSON.stringify(entry.changes),
    // Only the latest action's tally is ever read, and that will be the import's own.
    tally: '{}',
  };
}
