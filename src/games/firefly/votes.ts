import { refuse } from '../../core/refusal.ts';
import { scan } from '../../core/sheets.ts';
import { bold } from '../../core/text.ts';
import type { Button, Card } from '../../core/view.ts';
import { list } from '../../core/words.ts';
import { noteLines } from '../../table/cards.ts';
import { awayMode, crewOf, nameOf } from '../../table/crew.ts';
import type { Wait } from '../../table/game.ts';
import type { Account } from './account.ts';
import { mend } from './harm.ts';
import { performUnseen } from './rolls/perform.ts';
import { dramaHealing, sum, voteCarries } from './rules.ts';
import { dramaOf } from './ship/numbers.ts';
import { shipDramaTrack } from './ship/summary.ts';
import type { FireflyTurn, Ship, State, Vote } from './state.ts';

export const USE_WORDS: Readonly<Record<Vote['use'], string>> = {
  roll: '+10 to the next shipboard roll',
  damage: "+10 to the next hit's damage",
  destruction: '+10 to the destruction test',
  heal: 'Heal half the damage taken',
  twist: 'A plot twist',
};

/** With no shares recorded, each of the crew has one. */
export function shareholders(state: State, ship: Ship): Ship['shares'] {
  const living = ({ character }: Ship['shares'][number]): boolean => state.characters[character]?.condition !== 'dead';
  const shares = ship.shares.filter(living);
  return shares.length > 0
    ? shares
    : crewOf(state)
        .map(({ id }) => ({ character: id, points: 1 }))
        .filter(living);
}

function tally(state: State, vote: Vote, ship: Ship): { ayes: number; noes: number; shares: number; silent: string[] } {
  const holders = shareholders(state, ship);
  const ballotOf = (id: string): boolean | undefined => vote.ballots.find(({ character }) => character === id)?.aye;
  const weight = (aye: boolean): number =>
    sum(holders.filter(({ character }) => ballotOf(character) === aye).map(({ points }) => points));
  return {
    ayes: weight(true),
    noes: weight(false),
    shares: sum(holders.map(({ points }) => points)),
    silent: holders.map(({ character }) => character).filter((id) => ballotOf(id) === undefined),
  };
}

export function dramaObjection(ship: Ship, use: Vote['use']): string | undefined {
  if (ship.destroyed) return `${ship.name} is destroyed, and past saving.`;
  if (dramaOf(ship) <= 0) return `${ship.name} has no Drama Points left. A character can spend their own on a roll.`;
  if (use === 'heal' && dramaHealing(ship.damage) === 0)
    return `${ship.name} has too little damage to halve. Keep the point.`;
  return ship.boosts.some((boost) => boost === use) ? `${ship.name} already has that ready. Use it first.` : undefined;
}

export function spendDrama(
  turn: FireflyTurn,
  ship: Ship,
  { use, note }: Pick<Vote, 'use' | 'note'>,
  account: Account,
): void {
  const reason = dramaObjection(ship, use);
  if (reason) refuse(reason);
  ship.dramaSpent++;
  account.turningPoint();
  account.tell(`${ship.name} spends a Drama Point. ${USE_WORDS[use]}.`, ...noteLines(note));
  account.tellUnless(ship.hidden, [shipDramaTrack(ship)]);
  if (use === 'heal') mend(ship, dramaHealing(ship.damage), account);
  else if (use !== 'twist') ship.boosts.push(use);
  if (use === 'destruction' && ship.testsOwed > 0)
    performUnseen(turn, { roller: ship, ship, action: 'Destruction test' }, account);
}

/** Closes the vote if its shares, or the GM's ruling, decide it. Says whether they did. */
export function settle(turn: FireflyTurn, vote: Vote, ship: Ship, account: Account, ruling?: boolean): boolean {
  const { ayes, noes, shares } = tally(turn.state, vote, ship);
  const carried = ruling ?? voteCarries(ayes, noes, shares);
  if (carried === undefined) return false;
  const motion = { use: vote.use, note: vote.note };
  delete turn.state.votes[vote.id];
  const how =
    ruling === undefined
      ? `${carried ? ayes : noes} of ${shares} shares ${carried ? 'for' : 'against'}`
      : 'the GM settles it';
  account.tell([bold(`The vote ${carried ? 'passes' : 'fails'}`), `: ${how}.`]);
  const reason = carried && dramaObjection(ship, motion.use);
  if (reason) account.tell(reason);
  else if (carried) spendDrama(turn, ship, motion, account);
  return true;
}

export function voteCard(state: State, vote: Vote, ship: Ship): Card {
  const { ayes, noes, shares, silent } = tally(state, vote, ship);
  const button = (label: string, use: string, tone?: Button['tone']): Button => ({
    label,
    path: 'ship drama',
    args: { use, ship: ship.id, vote: vote.id },
    tone,
  });
  return {
    title: `Vote · a Drama Point of ${ship.name}`,
    lines: [
      bold(USE_WORDS[vote.use]),
      ...noteLines(vote.note),
      `For ${ayes}/${shares} · against ${noes}/${shares} · ${Math.floor(shares / 2) + 1} needed`,
      `Waiting for ${list(silent.map((id) => nameOf(state, id))) || 'the GM'}.`,
    ],
    rows: [
      [
        button('Yes', 'yes', 'success'),
        button('No', 'no', 'danger'),
        button('GM: pass it', 'pass'),
        button('GM: reject it', 'reject'),
      ],
    ],
    board: `vote ${vote.id}`,
  };
}

export function voteWaits(state: State): Wait[] {
  return scan(state.votes).flatMap((vote) => {
    const ship = state.ships[vote.ship];
    if (!ship) return [];
    const present = tally(state, vote, ship).silent.filter((id) => {
      const character = state.characters[id];
      return character && !awayMode(state, character);
    });
    const show = { label: 'Vote', path: 'ship drama', args: { use: 'show', ship: ship.id } };
    const what = `Vote on a Drama Point of ${ship.name}`;
    return [{ key: vote.id, board: `vote ${vote.id}`, what, characters: present, gm: present.length === 0, show }];
  });
}
