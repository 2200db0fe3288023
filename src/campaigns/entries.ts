import { setImmediate as nextTick } from 'node:timers/promises';
import type { Actor } from '../core/turn.ts';
import type { LogQuery, Store, StoredAction } from '../store/store.ts';
import type { Change } from './changes.ts';

const FIRST_PIECE = 16;
const LARGEST_PIECE = 256;

export const changesOf = (action: StoredAction): Change[] => JSON.parse(action.changes) as Change[];

export const subjectsOf = (action: StoredAction): string[] => action.subjects.split(' ').filter(Boolean);

export const seesSecret = (action: StoredAction, actor: Actor): boolean => actor.isGm || action.userId === actor.id;

/** What this person may read of an action; null if it leaves them no trace. */
export function wordingFor(action: StoredAction, actor: Actor): string | null {
  const { summary, secret } = action;
  if (secret === null || !seesSecret(action, actor)) return summary;
  return summary === null ? secret : `${summary}\n${secret}`;
}

/** A logged wording on one line. */
export const inBrief = (wording: string): string => wording.replaceAll('\n', ' · ');

export async function readAction(store: Store, campaignId: string, number: number): Promise<StoredAction | undefined> {
  const [action] = await store.readLog({
    campaignId,
    after: number - 1,
    before: number + 1,
    order: 'newest',
    limit: 1,
  });
  return action;
}

/** Every matching action, a piece at a time. Other tables play between pieces, which start small for a quick look. */
export async function* logPieces(store: Store, query: Omit<LogQuery, 'limit'>): AsyncGenerator<StoredAction[]> {
  const bound = query.order === 'newest' ? 'before' : 'after';
  let rest = { ...query, limit: FIRST_PIECE };
  for (;;) {
    const piece = await store.readLog(rest);
    if (piece.length > 0) yield piece;
    const last = piece[rest.limit - 1];
    if (!last) return;
    rest = { ...rest, [bound]: last.number, limit: Math.min(LARGEST_PIECE, rest.limit * 2) };
    await nextTick();
  }
}

export async function* walkLog(store: Store, query: Omit<LogQuery, 'limit'>): AsyncGenerator<StoredAction> {
  for await (const piece of logPieces(store, query)) yield* piece;
}
