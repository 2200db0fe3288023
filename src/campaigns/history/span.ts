import { refuse } from '../../core/refusal.ts';
import type { Actor } from '../../core/turn.ts';
import type { Store } from '../../store/store.ts';
import type { TableState } from '../../table/state.ts';
import type { Campaign } from '../campaign.ts';
import { type Change, withChanges } from '../changes.ts';
import { changesOf, walkLog } from '../entries.ts';
import { entriesFor } from './filter.ts';

/** A stretch of play: from just after one action, up to and including another. */
export interface Span {
  title: string;
  after: number;
  upTo: number;
}

type Session = TableState['session'];

async function pastSession(store: Store, { info, game }: Campaign, number: number): Promise<Session> {
  for await (const action of walkLog(store, { campaignId: info.id, order: 'newest', changing: 'session' })) {
    const change = changesOf(action).find(({ kind }) => kind === 'session');
    const session = game.kinds.session?.schema.safeParse(change?.after).data as Session | undefined;
    if (session?.number === number) return session;
  }
  return refuse(`The log does not reach back to session ${number}.`);
}

/** The latest session, unless another is named. Before the first, all play so far. */
export async function sessionSpan(store: Store, campaign: Campaign, number: number | undefined): Promise<Span> {
  const latest = campaign.state.session;
  if (number !== undefined && number > latest.number) refuse(`There is no session ${number} yet. Leave out since.`);
  if (latest.number === 0) return { title: 'The story so far', after: 0, upTo: campaign.number };
  const session =
    (number ?? latest.number) === latest.number ? latest : await pastSession(store, campaign, number ?? 0);
  const title = `Session ${session.number}${session.ended === null ? ' so far' : ''}`;
  // What starting a session refreshes is not news.
  return { title, after: session.started, upTo: session.ended ?? campaign.number };
}

export async function absenceSpan(store: Store, campaign: Campaign, actor: Actor): Promise<Span> {
  const own = entriesFor(store, actor, { campaignId: campaign.info.id, order: 'newest' }, { only: 'mine' });
  for await (const { action } of own) {
    return { title: 'Since you last acted', after: action.number, upTo: campaign.number };
  }
  return { title: 'The story so far', after: 0, upTo: campaign.number };
}

export interface Ends {
  before: TableState;
  after: TableState;
}

/** The state at each end of a span, found by going back from today's through the log's copies of sheets. */
export async function endsOf(store: Store, { info, game, state, number }: Campaign, span: Span): Promise<Ends> {
  async function back(from: TableState, after: number, upTo: number): Promise<TableState> {
    const earliest = new Map<string, Change>();
    for await (const action of walkLog(store, {
      campaignId: info.id,
      after,
      before: upTo + 1,
      order: 'newest',
      changing: true,
    })) {
      for (const change of changesOf(action)) earliest.set(`${change.kind}/${change.id}`, change);
    }
    // An imported log's copies are checked only here, where they are used. One that is not valid is passed over.
    const undoing = [...earliest.values()].flatMap(({ kind, id, before, after: later }): Change[] => {
      const declared = Object.hasOwn(game.kinds, kind) ? game.kinds[kind] : undefined;
      if (!declared || (declared.many ? !/^#?\d/.test(id) : id !== '')) return [];
      const sheet =
        before === null ? (declared.many ? null : (declared.blank ?? null)) : declared.schema.safeParse(before).data;
      return sheet === undefined ? [] : [{ kind, id, before: later, after: sheet }];
    });
    return withChanges(from, game.kinds, undoing);
  }
  const after = await back(state, span.upTo, number);
  const before = await back(after, span.after, span.upTo);
  return { before, after };
}
