import { fold } from '../../core/names.ts';
import type { Actor } from '../../core/turn.ts';
import { dotted } from '../../core/words.ts';
import type { LogQuery, Store, StoredAction } from '../../store/store.ts';
import type { Ship } from '../../table/state.ts';
import { seesSecret, walkLog, wordingFor } from '../entries.ts';

export const NARROWINGS = { all: 'Everything', mine: 'My actions', key: 'Key moments' } as const;

export interface LogFilter {
  who?: Ship | undefined;
  search?: string | undefined;
  only?: keyof typeof NARROWINGS;
}

/** An action with what one person may read of it. */
export interface Entry {
  action: StoredAction;
  wording: string;
}

export type Stretch = Pick<LogQuery, 'campaignId' | 'order' | 'before' | 'after'>;

/**
 * The entries that a reader may see and that match on what they may see. The store's filters know nothing of secrets,
 * so they only narrow the field.
 */
export async function* entriesFor(
  store: Store,
  reader: Actor,
  stretch: Stretch,
  { who, search, only }: LogFilter,
): AsyncGenerator<Entry> {
  const containing = search === undefined ? undefined : fold(search);
  const userId = only === 'mine' ? reader.id : undefined;
  const notable = only === 'key' || undefined;
  for await (const action of walkLog(store, { ...stretch, containing, userId, notable, subject: who?.id })) {
    const wording = wordingFor(action, reader);
    if (wording === null) continue;
    if (action.secret !== null && !seesSecret(action, reader)) {
      if (containing && !fold(wording).includes(containing)) continue;
      // Whom a secret roll was aimed at is part of the secret.
      if (who && action.sealed !== null && !wording.includes(who.name)) continue;
    }
    yield { action, wording };
  }
}

export const describeFilter = ({ who, search, only = 'all' }: LogFilter): string =>
  dotted(who?.name, search && `"${search}"`, only !== 'all' && NARROWINGS[only].toLowerCase());

export const authorOf = ({ userName, byGm }: StoredAction): string => (byGm ? `${userName} (GM)` : userName);

export const marksOf = ({ action, wording }: Entry): string =>
  dotted(
    wording !== action.summary && (action.revealedBy === null ? 'secret' : 'revealed'),
    action.undoneBy !== null && 'undone',
  );
