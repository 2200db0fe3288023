import { bold, italic, joinText, plainText, type Text } from '../../core/text.ts';
import type { Button, Card, View } from '../../core/view.ts';
import { count, diceCount, dotted, list, successCount, track } from '../../core/words.ts';
import { undoButton } from '../../table/cards.ts';
import { awayMode } from '../../table/crew.ts';
import type { Report } from '../../table/report.ts';
import { npcDice } from './exchanges.ts';
import { SIDES, type Side } from './rules.ts';
import type { Contender, SailTurn, State, Struggle } from './state.ts';
import {
  contenderName,
  exchangeKey,
  hasMoved,
  idleNpcs,
  idlePlayers,
  isHidden,
  isNpc,
  onSide,
  phaseOf,
  SIDE_NAMES,
  scoreOf,
  sheetOf,
  sideAhead,
} from './struggle.ts';

/** Whether a contender's numbers are kept from the reader. */
type Veil = (contender: Readonly<Contender>) => boolean;

const forPlayers =
  (state: State): Veil =>
  (contender) =>
    isHidden(state, contender);
const forGms: Veil = () => false;

const hasHidden = (state: State, { contenders }: Struggle): boolean => contenders.some(forPlayers(state));

function scoreWords(contenders: readonly Contender[], veiled: Veil): string {
  if (contenders.some(veiled)) return 'numbers hidden';
  const { successes, failures } = scoreOf(contenders);
  return `${successCount(successes)}, ${count(failures, 'failure')}`;
}

const sideWords = (struggle: Struggle, side: Side, veiled: Veil): string =>
  `${SIDE_NAMES[side]}: ${scoreWords(onSide(struggle, side), veiled)}`;

function waitWords(state: State, struggle: Struggle, veiled: Veil): string {
  const phase = phaseOf(state, struggle);
  if (phase === 'players') {
    const names = idlePlayers(state, struggle).map(({ name }) => name);
    return `Waiting for ${list(names)}${names.length > 1 ? ', in any order' : ''}.`;
  }
  if (phase === 'npcs')
    return `Waiting for the GM to roll for ${list(idleNpcs(state, struggle).map((npc) => contenderName(state, npc)))}.`;
  const ahead = sideAhead(struggle);
  const standing = ahead ? `${SIDE_NAMES[ahead]} is ahead. ` : 'It is a tie so far. ';
  return `${struggle.contenders.some(veiled) ? '' : standing}Waiting for the GM to close it; rerolls are open until then.`;
}

function tellVeiled(state: State, struggle: Struggle, report: Report, lines: (veiled: Veil) => Text[]): void {
  if (hasHidden(state, struggle)) report.veil(lines(forPlayers(state)), lines(forGms));
  else report.tell(...lines(forGms));
}

export function tellScores(state: State, struggle: Struggle, report: Report): void {
  tellVeiled(state, struggle, report, (veiled) => SIDES.map((side) => sideWords(struggle, side, veiled)));
}

/** The board in three lines, for the foot of a roll. */
export function tellStanding(state: State, struggle: Struggle, report: Report): void {
  tellScores(state, struggle, report);
  tellVeiled(state, struggle, report, (veiled) => [waitWords(state, struggle, veiled)]);
}

function gmButtons(struggle: Struggle): Record<'npcs' | 'next' | 'close' | 'stalemate', Button> {
  const round = exchangeKey(struggle);
  return {
    npcs: { label: 'GM: roll the NPCs', path: 'struggle npc', args: { round } },
    next: { label: 'GM: next exchange', path: 'struggle go', args: { round } },
    close: { label: 'GM: close', path: 'struggle end', args: { round } },
    stalemate: { label: 'GM: stalemate', path: 'struggle end', args: { winner: 'stalemate', round } },
  };
}

const moveButton = (struggle: Struggle): Button => ({
  label: 'Make my move',
  path: 'struggle move',
  args: { round: exchangeKey(struggle) },
  tone: 'primary',
});

/** The button for whomever the Struggle waits for. */
export function nextSteps(state: State, struggle: Struggle): Button[] {
  const { npcs, close } = gmButtons(struggle);
  return { players: [moveButton(struggle)], npcs: [npcs], closing: [close] }[phaseOf(state, struggle)];
}

function contenderLine(state: State, struggle: Struggle, contender: Contender, veiled: Veil): Text {
  const sheet = sheetOf(state, contender);
  const away = sheet && awayMode(state, sheet);
  const status = dotted(
    isNpc(state, contender) && !veiled(contender) && diceCount(npcDice(state, contender)),
    contender.moves.length > 0 && scoreWords([contender], veiled),
    hasMoved(struggle, contender) ? 'has acted' : away ? 'away' : 'to act',
  );
  return `${contenderName(state, contender)}: ${status}`;
}

export function boardCard(state: State, struggle: Struggle, veiled: Veil = forPlayers(state)): Card {
  const round = exchangeKey(struggle);
  const { npcs, next, close, stalemate } = gmButtons(struggle);
  return {
    title: dotted('Struggle', track('Exchange', struggle.exchange, struggle.exchanges)),
    lines: [[bold('Goal:'), ' ', italic(struggle.goal)], waitWords(state, struggle, veiled)],
    sections: SIDES.map((side) => {
      const lines = onSide(struggle, side).map((contender) => contenderLine(state, struggle, contender, veiled));
      return {
        heading: sideWords(struggle, side, veiled),
        lines: lines.length > 0 ? lines : ['Nobody yet. A GM brings them in with /struggle add.'],
      };
    }),
    rows: [
      [moveButton(struggle), { label: 'Pass', path: 'struggle pass', args: { round } }],
      [{ ...npcs, disabled: idleNpcs(state, struggle).length === 0 }, next, close, stalemate],
    ],
    self: { path: 'struggle show' },
    board: 'struggle',
  };
}

/** The board under what has just happened, and for a GM the hidden numbers in private. */
export function boardView(turn: SailTurn, struggle: Struggle, report: Report): View {
  const { state, actor } = turn;
  const told = report.view(turn);
  const happened = told.public?.lines ?? [];
  const under = (board: Card, lines: readonly Text[]): Card =>
    lines.length === 0
      ? board
      : { ...board, lines: [...lines, '', ...board.lines], rows: [...(board.rows ?? []), [undoButton(turn)]] };
  const full = actor.isGm && hasHidden(state, struggle) && boardCard(state, struggle, forGms);
  return {
    ...told,
    public: under(boardCard(state, struggle), happened),
    private: full ? { ...under(full, told.private?.lines ?? happened), board: undefined } : undefined,
    log: happened.length > 0 ? plainText(joinText(happened, '\n')).trim() : undefined,
  };
}
