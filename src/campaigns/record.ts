import { fold } from '../core/names.ts';
import { plainText } from '../core/text.ts';
import { type Button, type Card, isMenu, type View } from '../core/view.ts';
import { dotted } from '../core/words.ts';
import type { Tally } from '../dice/tally.ts';
import type { StoredAction } from '../store/store.ts';
import type { TableTurn } from '../table/state.ts';
import type { Campaign } from './campaign.ts';
import { type Change, changesJson } from './changes.ts';
import type { Request } from './request.ts';
import type { Trace } from './turn.ts';

export interface Deed {
  request: Request;
  turn: TableTurn;
  trace: Trace;
  view: View & { undoes?: number };
  changes: readonly Change[];
  tally: Tally;
}

export const rolledAny = (trace: Trace): boolean => Object.keys(trace.rolled).length > 0;

export const searchWords = (summary: string | null, secret: string | null): string =>
  fold(`${summary ?? ''} ${secret ?? ''}`);

function wording(card: Card | undefined): string | null {
  if (!card) return null;
  return [card.title ?? '', ...card.lines.map(plainText)].filter(Boolean).join('\n');
}

/** The log's row for an action. A private step that only fills in an offer, as a builder's does, gets no words. */
export function recordAction({ game }: Campaign, { request, turn, trace, view, changes, tally }: Deed): StoredAction {
  const summary = view.log ?? wording(view.public);
  const lasting = changes.filter(({ kind }) => !game.kinds[kind]?.lapses);
  const matters = lasting.length > 0 || rolledAny(trace);
  const secret = view.secretLog ?? (matters ? wording(view.private) : null);
  const touched = lasting.filter(({ kind }) => kind === 'characters' || kind === 'ships').map(({ id }) => id);
  return {
    number: turn.actionNumber,
    interactionId: request.id,
    at: new Date(turn.now),
    userId: turn.actor.id,
    userName: turn.actor.name,
    byGm: turn.actor.isGm,
    path: request.path,
    subjects: [...new Set([...trace.involved, ...touched])].map((id) => `${id} `).join(''),
    summary,
    secret,
    sealed: wording(view.sealed),
    words: searchWords(summary, secret),
    dice: JSON.stringify(trace.rolled),
    changes: changesJson(changes),
    tally: JSON.stringify(tally),
    notable: view.notable ?? false,
    undoable: !view.final && (matters || (changes.length > 0 && summary !== null)),
    undoes: view.undoes ?? null,
    undoneBy: null,
    revealedBy: null,
  };
}

/** Puts the action's number in the footer of the card that tells of it. */
export function stamped(view: View, { number, summary, secret }: StoredAction): View {
  const side = view.public ? 'public' : 'private';
  const card = view[side];
  if (!card || (summary === null && secret === null)) return view;
  return { ...view, [side]: { ...card, footer: dotted(card.footer, `action ${number}`) } };
}

/** If a command turns out to change nothing, its Undo button would take back whichever action got the number. */
export function withoutUndo(view: View, number: number): View {
  const stays = ({ path, args }: Button): boolean => path !== 'undo' || args?.action !== number;
  const stripped = (card: Card | undefined): Card | undefined =>
    card?.rows ? { ...card, rows: card.rows.map((row) => (isMenu(row) ? row : row.filter(stays))) } : card;
  return { ...view, public: stripped(view.public), private: stripped(view.private) };
}
