import { scan } from '../../../core/sheets.ts';
import type { View } from '../../../core/view.ts';
import { undoButton } from '../../../table/cards.ts';
import { BOARD } from '../../../table/rounds.ts';
import type { Account } from '../account.ts';
import { moveOn } from '../fight/round.ts';
import { testButtons } from '../harm.ts';
import { rollOwedTests } from '../rolls/perform.ts';
import { type Body, type FireflyTurn, isPerson, type Ship } from '../state.ts';
import { settle } from '../votes.ts';

/** Moves on any vote or round that was waiting only for someone who is now gone. */
export function proceed(turn: FireflyTurn, account: Account): void {
  const { state } = turn;
  for (const vote of scan(state.votes)) {
    const ship = state.ships[vote.ship];
    if (ship) settle(turn, vote, ship, account);
  }
  if (moveOn(turn, account)) account.offer(BOARD);
}

/** Ends a change to sheets that are offstage. No vote or round waits on them, so nothing else moves on. */
export function offstageView(turn: FireflyTurn, account: Account, title: string, ...bodies: Body[]): View {
  for (const body of bodies) if (!isPerson(body)) rollOwedTests(turn, body, account);
  account.offer(...bodies.flatMap(testButtons), undoButton(turn));
  return account.privately(turn, { title });
}

/** After harm: a GM's ship makes its destruction tests at once, and the crew's is offered them. */
export function aftermath(turn: FireflyTurn, account: Account, ...harmed: (Body | undefined)[]): void {
  const ships = harmed.filter((body): body is Ship => body !== undefined && !isPerson(body));
  for (const ship of ships) if (ship.npc) rollOwedTests(turn, ship, account);
  proceed(turn, account);
  for (const ship of ships) account.offer(...testButtons(ship));
}
