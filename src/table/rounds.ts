import { carried, optional, text } from '../core/options.ts';
import type { Button, Card, View } from '../core/view.ts';

export const BOARD: Button = { label: 'Board', path: 'fight show' };

export const roundOption = carried(optional(text('The round that a button was made for')));

/** What a board's buttons carry, so that an old board is told from the current one. */
export const roundKey = ({ id, round }: { id: string; round: number }): string => `${id}.${round}`;

/** The answer to a button of an earlier round: the current board, in private. */
export function staleRound(board: Card): View {
  const lines = ['That button is from an earlier round, so nothing was done.', ...board.lines];
  return { private: { ...board, board: undefined, lines } };
}
