import type { GameCommand } from '../../../core/command.ts';
import { plainForms } from '../../../core/names.ts';
import { carried, oneOf, optional, text } from '../../../core/options.ts';
import { refuse } from '../../../core/refusal.ts';
import { insert, scan, select } from '../../../core/sheets.ts';
import { bold } from '../../../core/text.ts';
import type { View } from '../../../core/view.ts';
import { aboutSheet, undoButton } from '../../../table/cards.ts';
import { requireGm } from '../../../table/crew.ts';
import { characterOption, noteOption, requireActive } from '../../../table/options.ts';
import { Account } from '../account.ts';
import { tripTime } from '../rules.ts';
import { speedOf } from '../ship/numbers.ts';
import { command, DRAMA_USES, type FireflyTurn, POSTS, type Ship, type State, type Vote } from '../state.ts';
import { dramaObjection, settle, shareholders, spendDrama, USE_WORDS, voteCard } from '../votes.ts';
import { aftermath } from './aftermath.ts';
import { ownShip } from './options.ts';

const POST_WORDS: Readonly<Record<string, readonly string[]>> = {
  Pilot: ['Helm'],
  Gunner: ['Guns', 'Weapons'],
  Sensors: ['Aim'],
  Engineer: ['Mechanic', 'Fixit', 'Repair'],
  Medic: ['Doctor'],
  Passenger: ['None', 'Aboard'],
};

const station = command({
  path: 'ship station',
  about: 'Take or give a post, which also puts that character aboard',
  details: ["The Pilot's Dexterity sets the order of fire, and the Pilot fires at -2. Anyone can take any action."],
  options: {
    what: oneOf({
      about: 'The station',
      noun: 'station',
      items: () => POSTS,
      names: (post) => [post, ...(POST_WORDS[post] ?? [])],
    }),
    who: optional(characterOption<State>('Who takes it, if not your active character')),
    ship: ownShip,
  },
  run(turn, { what: post, who, ship }) {
    const { state } = turn;
    if (ship.npc) refuse(`${ship.name} has one crew rating and no stations. Set it with /ship edit.`);
    if (ship.destroyed) refuse(`${ship.name} is destroyed. Name another ship.`);
    const hand = who ?? requireActive(turn);
    if (hand.npc) requireGm(turn, 'give an NPC a station');
    if (hand.hidden)
      refuse(`${hand.name} is hidden, and their rolls aboard would show their numbers. Reveal them first.`);
    for (const other of select(state.ships, ({ stations }) => stations.some(({ character }) => character === hand.id)))
      other.stations = other.stations.filter(({ character }) => character !== hand.id);
    if (post === 'Pilot') for (const older of ship.stations) if (older.post === post) older.post = 'Passenger';
    ship.stations.push({ character: hand.id, post });
    if (state.fight)
      state.fight.plans = state.fight.plans.filter((plan) => plan.by !== hand.id || plan.ship === ship.id);
    const account = new Account();
    account.tell(`${hand.name} takes a station on ${ship.name}: ${post}.`);
    aftermath(turn, account);
    account.offer({ label: 'Ship', path: 'ship show', args: { ship: ship.id } }, undoButton(turn));
    return account.view(turn);
  },
});

const travel = command({
  path: 'ship travel',
  about: "Work out a trip's time from what it takes at Speed 2",
  options: { time: text('What the trip takes at Speed 2, such as 10 days', 100), ship: ownShip },
  run(_turn, { time, ship }) {
    const speed = speedOf(ship);
    const usual = plainForms(time);
    if (!/\d/.test(usual) || /\d[,:/]\d/.test(usual))
      refuse('Give the time in plain figures, such as 10 days or 1.5 hours.');
    if (speed === 0) refuse(`${ship.name} has Speed 0, and goes nowhere until its main engine is repaired.`);
    const taken = usual.replace(/\d*\.?\d+/g, (figure) => String(Number(tripTime(Number(figure), speed).toFixed(2))));
    return aboutSheet(ship, { title: `${ship.name} · travel`, lines: [bold(taken), `${usual} × 2 / Speed ${speed}`] });
  },
});

const REPLIES = ['yes', 'no', 'pass', 'reject', 'show'] as const;
type Use = Vote['use'] | (typeof REPLIES)[number];

const USE_ALIASES: Readonly<Partial<Record<Use, readonly string[]>>> = {
  roll: ['bonus', '+10', 'boost'],
  destruction: ['destruction test', 'survive'],
  heal: ['repair', 'heal half'],
  twist: ['plot twist'],
  yes: ['aye', 'for'],
  no: ['nay', 'against'],
};

const isMotion = (use: Use): use is Vote['use'] => DRAMA_USES.some((motion) => motion === use);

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

const drama = command({
  path: 'ship drama',
  about: "Call a vote of the shares on spending one of the ship's Drama Points",
  details: ['use:yes and use:no vote. A GM settles it with use:pass or use:reject.'],
  options: {
    use: oneOf<unknown, Use>({
      about: 'What the point would buy, or your vote',
      noun: 'use',
      items: () => [...DRAMA_USES, ...REPLIES],
      names: (use) => [use, ...(USE_ALIASES[use] ?? [])],
      detail: (use) => (isMotion(use) ? USE_WORDS[use] : undefined),
      advice: 'For a plot twist, choose twist and describe it in note.',
    }),
    note: noteOption,
    ship: ownShip,
    vote: carried(optional(text('The vote that a button was made for'))),
  },
  run(turn, { use, note, ship, vote: pressedFor }) {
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

export const voyageCommands: GameCommand<State>[] = [station, travel, drama];
