import type { GameCommand } from '../../../core/command.ts';
import { plainForms } from '../../../core/names.ts';
import { oneOf, optional, text } from '../../../core/options.ts';
import { refuse } from '../../../core/refusal.ts';
import { select } from '../../../core/sheets.ts';
import { bold } from '../../../core/text.ts';
import { aboutSheet, undoButton } from '../../../table/cards.ts';
import { requireGm } from '../../../table/crew.ts';
import { characterOption, requireActive } from '../../../table/options.ts';
import { Account } from '../account.ts';
import { tripTime } from '../rules.ts';
import { speedOf } from '../ship/numbers.ts';
import { command, POSTS, type State } from '../state.ts';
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

export const voyageCommands: GameCommand<State>[] = [station, travel];
