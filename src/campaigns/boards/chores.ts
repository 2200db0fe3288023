import type { View } from '../../core/view.ts';
import type { Chore } from '../../store/boards.ts';
import type { StoredAction } from '../../store/store.ts';
import { askBoard } from '../../table/asks/asks.ts';
import type { Call } from '../../table/asks/state.ts';
import type { Game, Wait } from '../../table/game.ts';
import { partyCard } from '../../table/party.ts';
import { reminderWait } from '../../table/players/reminder-wait.ts';
import type { TableState } from '../../table/state.ts';
import { waitsIn } from '../../table/waiting.ts';
import { type Change, sameSheet } from '../changes.ts';

export const PIN = 'pin';
/** Changes that come within this time of the first share one edit of the pinned board. */
export const BURST_MS = 2000;

export const boardKey = (board: string): string => `board ${board}`;
export const isBoardKey = (key: string): boolean => key.startsWith(boardKey(''));
export const reminderKey = ({ board, key }: Wait): string => `reminder ${board} ${key}`;

export interface Step {
  game: Game;
  before: TableState;
  after: TableState;
  changes: readonly Change[];
  action: StoredAction;
  view: View;
  channelId: string;
}

/** An edit marks the message as edited, so a private action earns one only if the players would see a difference. */
function changesTheParty({ game, before, after, changes, action }: Step): boolean {
  if (action.summary === null) return !sameSheet(partyCard(game, before), partyCard(game, after));
  return (
    changes.some(({ kind }) => !game.kinds[kind]?.lapses) || !sameSheet(waitsIn(game, before), waitsIn(game, after))
  );
}

function reminderChores({ game, before, after, action, view, channelId }: Step): Chore[] {
  const [oldWait, wait] = [reminderWait(before), reminderWait(after)];
  const earlier = oldWait === undefined ? [] : waitsIn(game, before);
  const waits = wait === undefined ? [] : waitsIn(game, after);
  const kept = oldWait === wait ? waits.map(reminderKey) : [];
  const ended = earlier.map(reminderKey).filter((key) => !kept.includes(key));
  // Going away or undoing also changes a wait, but may be typed anywhere.
  const isPlay = action.summary !== null && (action.dice !== '{}' || view.public?.board !== undefined);
  const dueAt = new Date(action.at.getTime() + (wait ?? 0));
  return [
    ...ended.map((key): Chore => ({ do: 'cancel', key })),
    ...waits.map((awaited): Chore => {
      const playedHere = isPlay && !earlier.some((old) => sameSheet(old, awaited));
      return { do: 'remind', key: reminderKey(awaited), dueAt, channelId: playedHere ? channelId : null };
    }),
  ];
}

/** The asks in which an answer was revised or undone. A first answer is a press, which edits the message itself. */
function revisedAsks({ changes }: Step): string[] {
  return changes.flatMap(({ kind, before, after }) => {
    if (kind !== 'calls' || !before || !after) return [];
    const [was, now] = [before as Call, after as Call];
    return was.outcome !== undefined && was.outcome !== now.outcome ? [boardKey(askBoard(now.ask))] : [];
  });
}

/** What an action means for the boards and the reminders. One that changes no sheet means nothing. */
export function choresAfter(step: Step): Chore[] {
  if (step.changes.length === 0) return [];
  const stale = [...(changesTheParty(step) ? [PIN] : []), ...revisedAsks(step)];
  return [
    ...reminderChores(step),
    ...stale.map((key): Chore => ({ do: 'refresh', key, dueAt: new Date(step.action.at.getTime() + BURST_MS) })),
  ];
}
