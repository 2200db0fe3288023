import type { View } from '../../../core/view.ts';
import { Report } from '../../../table/report.ts';
import { BOARD, roundKey, staleRound } from '../../../table/rounds.ts';
import type { Fight, TrophyTurn } from '../state.ts';
import { boardCard, fightView, waitingLine } from './board.ts';
import { requireFight } from './roster.ts';
import { moveOn } from './round.ts';

/** Runs a move in the current fight. A button carries its round, or just its fight if it suits any round. */
export function inFight(turn: TrophyTurn, pressedIn: string | undefined, move: (fight: Fight) => View): View {
  const fight = requireFight(turn.state);
  const current = pressedIn === undefined || pressedIn === roundKey(fight) || pressedIn === fight.id;
  return current ? move(fight) : staleRound(boardCard(turn.state, fight));
}

const progress = (fight: Fight | undefined): string => JSON.stringify([fight?.round, fight?.held]);

/** Tells of a change to the fight, and plays on from it. If no dice fall, the board is all that is shown. */
export function announce(turn: TrophyTurn, line: string, redraw: boolean = false): View {
  const { state } = turn;
  const before = progress(state.fight);
  const report = new Report();
  report.tell(line);
  moveOn(turn, report);
  if (!state.fight || progress(state.fight) !== before) return fightView(turn, report);
  const board = boardCard(state, state.fight);
  return { public: { ...board, lines: [line, ...board.lines] }, log: line, replace: redraw };
}

/** For what happens outside the board but may leave nobody awaited, such as being lost to Ruin. */
export function followThrough(turn: TrophyTurn, report: Report): void {
  const { state } = turn;
  if (!state.fight) return;
  const before = progress(state.fight);
  moveOn(turn, report);
  if (!state.fight || progress(state.fight) === before) return;
  report.tell(waitingLine(state, state.fight));
  report.offer(BOARD);
}
