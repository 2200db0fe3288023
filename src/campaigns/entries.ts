import type { Actor } from '../core/turn.ts';
import type { Store, StoredAction } from '../store/store.ts';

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
