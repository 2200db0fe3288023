import { plainText } from '../../../core/text.ts';
import type { View } from '../../../core/view.ts';
import { Report } from '../../../table/report.ts';
import { roundKey, staleRound } from '../../../table/rounds.ts';
import { boardCard, moveOn, requireFight } from '../fight.ts';
import type { Fight, SublightTurn } from '../state.ts';

/** Runs a move in the current fight. A button from an earlier round gets the current board instead. */
export function inFight(turn: SublightTurn, pressedIn: string | undefined, move: (fight: Fight) => View): View {
  const fight = requireFight(turn.state);
  if (pressedIn === undefined || pressedIn === roundKey(fight)) return move(fight);
  return staleRound(boardCard(turn.state, fight));
}

/** A move made on the board also brings that board up to date. */
export function onBoard(turn: SublightTurn, pressedIn: string | undefined, move: (fight: Fight) => View): View {
  return inFight(turn, pressedIn, (fight) => {
    const view = move(fight);
    return pressedIn && view.public ? { ...view, pressed: boardCard(turn.state, fight) } : view;
  });
}

/** The board, under what has just happened. */
export function boardView(turn: SublightTurn, fight: Fight, report: Report): View {
  const board = boardCard(turn.state, fight);
  const view = report.view(turn);
  const told = report.card();
  return {
    ...view,
    log: told.lines.map(plainText).join('\n'),
    public: { ...board, lines: [...told.lines, ...board.lines], rows: [...(board.rows ?? []), ...(told.rows ?? [])] },
  };
}

export function announce(turn: SublightTurn, fight: Fight, line: string): View {
  const report = new Report();
  report.tell(line);
  moveOn(turn, report);
  return boardView(turn, fight, report);
}
