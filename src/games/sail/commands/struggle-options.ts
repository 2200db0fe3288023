import type { Option } from '../../../core/command.ts';
import { plainForms, splitList } from '../../../core/names.ts';
import { completeList, optional, readInteger, required, suggesting, text, withDefault } from '../../../core/options.ts';
import type { Text } from '../../../core/text.ts';
import type { View } from '../../../core/view.ts';
import { suggestSheets } from '../../../table/options.ts';
import { Report } from '../../../table/report.ts';
import { staleRound } from '../../../table/rounds.ts';
import { boardCard, boardView } from '../board.ts';
import { moveOn } from '../exchanges.ts';
import type { Side } from '../rules.ts';
import { MOST, type SailTurn, type Struggle } from '../state.ts';
import { contenderName, exchangeKey, requireStruggle } from '../struggle.ts';

export const SIDE_WORDS: Readonly<Record<Side, readonly string[]>> = {
  crew: ['crew', 'the crew', 'players', 'party', 'pcs', 'us'],
  opposition: [
    'opposition',
    'the opposition',
    'npcs',
    'npc',
    'opponents',
    'opponent',
    'enemies',
    'enemy',
    'them',
    'gm',
  ],
};

/** Runs a move in the current Struggle. A button from an earlier exchange gets the current board instead. */
export function inStruggle(turn: SailTurn, pressedIn: string | undefined, move: (struggle: Struggle) => View): View {
  const struggle = requireStruggle(turn.state);
  if (pressedIn === undefined || pressedIn === exchangeKey(struggle)) return move(struggle);
  return staleRound(boardCard(turn.state, struggle));
}

export function announce(turn: SailTurn, struggle: Struggle, ...lines: Text[]): View {
  const report = new Report();
  report.tell(...lines);
  moveOn(turn, report);
  return boardView(turn, struggle, report);
}

export const namesOption = (about: string): Option<SailTurn, string | undefined> =>
  optional<SailTurn, string>({
    ...text(about),
    suggest: (turn, typed) => completeList(typed, (last) => suggestSheets(turn, ['characters'], last)),
  });

export const contenderOption = (about: string): Option<SailTurn, string> =>
  suggesting(text(about), ({ state }: SailTurn) =>
    requireStruggle(state).contenders.map((contender) => contenderName(state, contender)),
  );

const readPool = (typed: string): number =>
  readInteger(plainForms(typed).replace(/\s*(d6?|dice|die)$/i, ''), 0, MOST.dice, 'A pool');

export const poolsOption = (about: string): Option<unknown, number[]> =>
  withDefault(
    required(about, (raw) => splitList(raw).map(readPool)),
    [],
  );
