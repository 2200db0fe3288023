import type { Option } from '../../../core/command.ts';
import { fold } from '../../../core/names.ts';
import { carried, oneOf, optional, text } from '../../../core/options.ts';
import { refuse } from '../../../core/refusal.ts';
import { insert, scan } from '../../../core/sheets.ts';
import type { View } from '../../../core/view.ts';
import { undoButton } from '../../../table/cards.ts';
import { requireGm } from '../../../table/crew.ts';
import { noteOption } from '../../../table/options.ts';
import { Account } from '../account.ts';
import { command, DRAMA_USES, type FireflyTurn, type Ship, type Vote } from '../state.ts';
import { dramaObjection, settle, shareholders, spendDrama, USE_WORDS, voteCard } from '../votes.ts';
import { aftermath } from './aftermath.ts';
import { ownShip } from './options.ts';

const REPLIES = ['yes', 'no', 'pass', 'reject', 'show'] as const;
type Use = Vote['use'] | (typeof REPLIES)[number];

const USES: readonly Use[] = [...DRAMA_USES, ...REPLIES];

/** Tried in order on anything that is not one of the uses itself. */
const KEYWORDS: readonly (readonly [RegExp, Use])[] = [
  [/twist/, 'twist'],
  [/destr|surviv/, 'destruction'],
  [/\b(heal|repair|mend)/, 'heal'],
  [/\bdamage/, 'damage'],
  [/\b(roll|bonus|boost|10)\b/, 'roll'],
  [/^(aye|for)$/, 'yes'],
  [/^(nay|against)$/, 'no'],
];

const isMotion = (use: Use): use is Vote['use'] => DRAMA_USES.some((motion) => motion === use);

const uses = oneOf<unknown, Use>({
  about: 'What the point would buy, or your vote',
  noun: 'use',
  items: () => USES,
  names: (use) => use,
  detail: (use) => (isMotion(use) ? USE_WORDS[use] : undefined),
});

/** A sentence is kept as the motion's note, and with no keyword in it, it describes a plot twist. */
const useOption: Option<unknown, { use: Use; about?: string }> = {
  ...uses,
  read(raw = '', context) {
    const about = raw.split(' ').length > 2 ? noteOption.read(raw, context) : undefined;
    const use =
      KEYWORDS.find(([pattern]) => pattern.test(fold(raw)))?.[1] ?? (about ? 'twist' : uses.read(raw, context));
    return { use, about };
  },
};

/** A player votes with the shares of all their characters. Says whether they had any. */
function cast({ state, actor }: FireflyTurn, vote: Vote, ship: Ship, aye: boolean): boolean {
  const theirs = shareholders(state, ship).filter(({ character }) => state.characters[character]?.owner === actor.id);
  const others = vote.ballots.filter((ballot) => !theirs.some(({ character }) => character === ballot.character));
  vote.ballots = [...others, ...theirs.map(({ character }) => ({ character, aye }))];
  return theirs.length > 0;
}

function resultView(turn: FireflyTurn, ship: Ship, account: Account): View {
  aftermath(turn, account, ship);
  account.offer(undoButton(turn));
  return account.view(turn, { title: `A Drama Point of ${ship.name}` });
}

function voteView(turn: FireflyTurn, vote: Vote, ship: Ship, ruling?: boolean): View {
  const account = new Account();
  return settle(turn, vote, ship, account, ruling)
    ? resultView(turn, ship, account)
    : { public: voteCard(turn.state, vote, ship) };
}

function propose(turn: FireflyTurn, ship: Ship, use: Vote['use'], note: string | undefined): View {
  if (ship.npc) {
    const account = new Account();
    spendDrama(turn, ship, { use, note }, account);
    return resultView(turn, ship, account);
  }
  const reason = dramaObjection(ship, use);
  if (reason) refuse(reason);
  const vote = insert(turn.state.votes, { id: turn.newId(), ship: ship.id, use, note, ballots: [] });
  cast(turn, vote, ship, true);
  return voteView(turn, vote, ship);
}

export const shipDramaCommand = command({
  path: 'ship drama',
  about: "Call a vote of the shares on spending one of the ship's Drama Points",
  details: ['use:yes and use:no vote. A GM settles it with use:pass or use:reject.'],
  options: {
    use: useOption,
    note: noteOption,
    ship: ownShip,
    vote: carried(optional(text('The vote that a button was made for'))),
  },
  run(turn, { use: { use, about }, note = about, ship, vote: pressedFor }) {
    const { votes } = turn.state;
    const vote = votes[scan(votes).find((open) => open.ship === ship.id)?.id ?? ''];
    if (isMotion(use)) {
      if (!vote) return propose(turn, ship, use, note);
      refuse(
        `A vote is already open: ${USE_WORDS[vote.use]}. Settle that first.`,
        voteCard(turn.state, vote, ship).rows,
      );
    }
    if (!vote || (pressedFor && pressedFor !== vote.id)) refuse('That vote is over. /ship drama calls a new one.');
    if (use === 'show') return { public: voteCard(turn.state, vote, ship) };
    const ruling = use === 'pass' || use === 'reject' ? use === 'pass' : undefined;
    if (ruling !== undefined) requireGm(turn, 'settle a vote');
    else if (!cast(turn, vote, ship, use === 'yes'))
      refuse(
        `You hold no share in ${ship.name}. ${turn.actor.isGm ? 'As GM, pass or reject it.' : '/ship invest buys one.'}`,
      );
    const view = voteView(turn, vote, ship, ruling);
    return { ...view, replace: votes[vote.id] !== undefined };
  },
});
