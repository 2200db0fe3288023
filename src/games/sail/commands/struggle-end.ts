import { pick } from '../../../core/names.ts';
import { makeOffer } from '../../../core/offers.ts';
import { optional, suggesting, text } from '../../../core/options.ts';
import { refuse } from '../../../core/refusal.ts';
import { bold, italic } from '../../../core/text.ts';
import type { Button, View } from '../../../core/view.ts';
import { list, shortened } from '../../../core/words.ts';
import { PARTY, undoButton } from '../../../table/cards.ts';
import { Report } from '../../../table/report.ts';
import { roundOption as round } from '../../../table/rounds.ts';
import { boardView, tellScores } from '../board.ts';
import { followOrders, moveOn, nextExchange } from '../exchanges.ts';
import type { Side } from '../rules.ts';
import { command, type SailTurn, type State, type Struggle } from '../state.ts';
import { contenderName, exchangeKey, hasBegun, idleNpcs, onSide, SIDE_NAMES, sheetOf, sideAhead } from '../struggle.ts';
import { inStruggle, SIDE_WORDS } from './struggle-options.ts';

type Result = Side | 'stalemate';

const RESULTS = ['crew', 'opposition', 'stalemate'] as const;

function readResult(state: State, struggle: Struggle, typed: string): Result {
  const names = (result: Result): string[] =>
    result === 'stalemate'
      ? [result, 'tie', 'draw', 'none', 'nobody']
      : [...SIDE_WORDS[result], ...onSide(struggle, result).map((contender) => contenderName(state, contender))];
  return pick(typed, RESULTS, { noun: 'winner', names });
}

/** Closing now would win by default, and leave the players no reroll against the NPCs' dice. */
function requireNpcsRolled(state: State, struggle: Struggle): void {
  const idle = idleNpcs(state, struggle);
  if (idle.length === 0 || (struggle.exchange > 1 && !hasBegun(struggle))) return;
  const roll = { label: 'Roll the NPCs', path: 'struggle npc', args: { round: exchangeKey(struggle) } };
  const names = shortened(list(idle.map((npc) => contenderName(state, npc))), 200);
  refuse(`Nothing has been rolled for ${names} in this exchange. Use /struggle npc first, or name the winner.`, [
    [roll],
  ]);
}

/** For each player's character who lost, a complication on what they last rolled. */
function setbackButtons(turn: SailTurn, struggle: Struggle, losers: Side): Button[] {
  return onSide(struggle, losers).flatMap((contender) => {
    const character = sheetOf(turn.state, contender);
    const name = contender.moves.findLast((move) => move.name)?.name;
    if (!character || character.npc || !name) return [];
    const { id } = makeOffer(turn.state.setbacks, { id: turn.newId(), holder: character.id, name });
    const label = `Setback: ${shortened(character.name, 24)}, ${shortened(name, 30)} -1`;
    return [{ label, path: 'setback', args: { offer: id }, tone: 'danger' }];
  });
}

function close(turn: SailTurn, struggle: Struggle, result: Result, report: Report): View {
  const { state } = turn;
  report.tell([bold('Goal:'), ' ', italic(struggle.goal)]);
  tellScores(state, struggle, report);
  if (result === 'stalemate') report.tell('Neither side gets its way.');
  else {
    const losers = result === 'crew' ? 'opposition' : 'crew';
    report.tell(
      `${SIDE_NAMES[losers]} takes a setback, and cannot try the same again at once. The GM tells it, and can give complications with /wound.`,
    );
    report.offer(...setbackButtons(turn, struggle, losers));
  }
  state.defeat = result === 'opposition' ? { goal: struggle.goal } : undefined;
  state.struggle = undefined;
  const title =
    result === 'stalemate'
      ? 'The Struggle ends in a stalemate'
      : `The crew ${result === 'crew' ? 'wins' : 'loses'} the Struggle`;
  return { ...report.view(turn, { title, rows: [[PARTY, undoButton(turn)]] }), notable: true };
}

export const endCommand = command({
  path: 'struggle end',
  about: 'GM: close the Struggle; more successes wins, and a tie plays another exchange',
  gmOnly: true,
  options: {
    winner: optional(suggesting(text('Decide it yourself: crew, opposition or stalemate'), () => RESULTS)),
    round,
  },
  run: (turn, { winner, round }) =>
    inStruggle(turn, round, (struggle) => {
      const report = new Report();
      if (winner !== undefined) return close(turn, struggle, readResult(turn.state, struggle, winner), report);
      requireNpcsRolled(turn.state, struggle);
      const begun = hasBegun(struggle);
      if (begun) followOrders(turn, struggle, report);
      const ahead = sideAhead(struggle);
      if (ahead) return close(turn, struggle, ahead, report);
      if (!begun) refuse('It is a tie, and nobody has acted in this exchange. Play it, or use winner:stalemate.');
      report.tell('It is a tie. Play another exchange, or the GM can call a stalemate.');
      nextExchange(struggle, report);
      moveOn(turn, report);
      return boardView(turn, struggle, report);
    }),
});
