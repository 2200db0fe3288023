import { type GameCommand, readOption } from '../../../core/command.ts';
import { fold, pick } from '../../../core/names.ts';
import { integer, newName, oneOf, optional, suggesting, text, withDefault } from '../../../core/options.ts';
import { refuse } from '../../../core/refusal.ts';
import { insert } from '../../../core/sheets.ts';
import type { View } from '../../../core/view.ts';
import { aboutSheet, sheetCard, shipChanged } from '../../../table/cards.ts';
import { createShipOptions, newShip } from '../../../table/creation.ts';
import { activeCharacter } from '../../../table/crew.ts';
import { characterOption, findSheet, requireActive, shipOption } from '../../../table/options.ts';
import { stationsOf } from '../fighters.ts';
import { MOST_DICE, MOST_UPGRADES, SKILLS, STARTING_WOUNDS, STATIONS, USUAL_TARGET } from '../rules.ts';
import { shipRules } from '../sheets.ts';
import { command, type Fighter, type Ship, type State, type SublightTurn } from '../state.ts';
import { STUFF } from '../stuff.ts';
import { healView, woundsOption, woundView } from './harm.ts';
import { withPlainWords } from './options.ts';
import { rollView } from './roll.ts';

const USUAL_CREW = 2;

const ship = shipOption<State>({ controlled: true });

const create = command({
  path: 'ship create',
  about: "Make the crew's ship, or a GM's",
  options: {
    ...createShipOptions,
    crew: optional(integer(`The dice that a GM's ship rolls; ${USUAL_CREW} unless given`, 0, MOST_DICE)),
  },
  run(turn, { crew, ...identity }): View {
    const base = newShip(turn, identity);
    if (crew !== undefined && !base.npc)
      refuse("The crew's ship uses its crew's own dice. Leave out crew, or add npc:True.");
    const hull = { wounds: STARTING_WOUNDS, maxWounds: STARTING_WOUNDS, treated: false };
    const made = insert(turn.state.ships, {
      ...base,
      ...hull,
      crew: base.npc ? (crew ?? USUAL_CREW) : 0,
      stations: {},
      upgrades: [],
    });
    const log = made.npc ? `The ship ${made.name} enters the story.` : `The crew has a ship: ${made.name}.`;
    return aboutSheet(made, sheetCard(shipRules, turn.state, made), log);
  },
});

const add = command({
  path: 'ship add',
  about: 'Fit an upgrade, from the table or your own',
  options: {
    what: suggesting(newName('The upgrade'), () => STUFF.Drive.table),
    ship,
  },
  run(turn, { what, ship }) {
    const upgrade = STUFF.Drive.table.find((name) => fold(name) === fold(what)) ?? what;
    if (ship.upgrades.some(({ name }) => fold(name) === fold(upgrade)))
      refuse(`${ship.name} already has that upgrade.`);
    if (ship.upgrades.length >= MOST_UPGRADES)
      refuse(`A ship can have ${MOST_UPGRADES} upgrades at most. Remove one first.`);
    ship.upgrades.push({ name: upgrade });
    return shipChanged(turn, ship, `${ship.name} gains an upgrade: ${upgrade}.`);
  },
});

const remove = command({
  path: 'ship remove',
  about: 'Take an upgrade off a ship',
  options: {
    what: suggesting(text('The upgrade'), (turn: SublightTurn) =>
      readOption(ship, turn.typed.ship, turn).upgrades.map(({ name }) => name),
    ),
    ship,
  },
  run(turn, { what, ship }) {
    const advice = "One that is a character's Stuff goes with /character discard.";
    const { name: upgrade } = pick(what, ship.upgrades, {
      noun: `upgrade fitted to ${ship.name}`,
      names: ({ name }) => name,
      advice,
    });
    ship.upgrades = ship.upgrades.filter(({ name }) => name !== upgrade);
    return shipChanged(turn, ship, `${ship.name} loses an upgrade: ${upgrade}.`);
  },
});

const damage = command({
  path: 'ship damage',
  about: 'A hit on a ship',
  options: { amount: withDefault(woundsOption, 1), ship },
  run: (turn, { amount, ship }) => woundView(turn, ship, amount),
});

/** A GM's ship mends itself, and a GM with no character of their own rolls for the engine room. */
function mechanicOf(turn: SublightTurn, ship: Ship): Fighter {
  if (ship.npc) return ship;
  const engineer = turn.actor.isGm && !activeCharacter(turn) ? stationsOf(turn.state, ship).Fix : undefined;
  return engineer ? (findSheet(turn, ['characters'], engineer.id) as Fighter) : requireActive(turn);
}

const repair = command({
  path: 'ship repair',
  about: 'Roll Fix to mend a ship, or with amount restore Wounds outright',
  options: {
    amount: optional(woundsOption),
    ship,
    as: optional(characterOption<State>('Who rolls, if not your active character', { controlled: true })),
  },
  run(turn, { amount, ship, as: named }) {
    if (amount !== undefined) return healView(turn, ship, amount);
    return rollView(turn, {
      roller: named ?? mechanicOf(turn, ship),
      skill: 'Fix',
      target: USUAL_TARGET,
      vs: ship,
    });
  },
});

const station = command({
  path: 'ship station',
  about: 'Take or give a post; empty ones go to the best free crew member',
  options: {
    what: withPlainWords(
      oneOf({
        about: 'The station',
        noun: 'station',
        items: () => SKILLS,
        names: (skill) => [STATIONS[skill], skill],
        detail: (skill) => skill,
      }),
    ),
    who: optional(characterOption<State>('Who takes it, if not your active character')),
    ship,
  },
  run(turn, { what: skill, who, ship }) {
    if (ship.npc) refuse(`${ship.name} has one crew rating and no stations. Set it with /ship edit.`);
    const hand = who ?? requireActive(turn);
    for (const post of SKILLS) if (ship.stations[post] === hand.id) delete ship.stations[post];
    ship.stations[skill] = hand.id;
    return shipChanged(turn, ship, `${hand.name} takes a station on ${ship.name}: ${STATIONS[skill]} (${skill}).`);
  },
});

export const shipCommands: GameCommand<State>[] = [create, add, remove, damage, repair, station];
