import type { GameCommand, Option } from '../../../core/command.ts';
import { cleanName, fold, matches, narrow, splitList } from '../../../core/names.ts';
import { completeList, flag, optional, text } from '../../../core/options.ts';
import { refuse } from '../../../core/refusal.ts';
import { isSheetId, removeWhere, scan, select } from '../../../core/sheets.ts';
import type { View } from '../../../core/view.ts';
import { capitalised, dotted, list, shortened } from '../../../core/words.ts';
import { PARTY, undoButton } from '../../../table/cards.ts';
import { requireCrew, requireGm } from '../../../table/crew.ts';
import { characterOrShipOption, findSheet, requireCrewShip, suggestSheets } from '../../../table/options.ts';
import { BOARD, roundKey, roundOption, staleRound } from '../../../table/rounds.ts';
import { Account } from '../account.ts';
import { homeShip } from '../crew/aboard.ts';
import { boardCard, boardView } from '../fight/board.ts';
import { activeShips, isActive, requireFight, undeclared, vesselOf, withdraw } from '../fight/roster.ts';
import { moveOn, resolveRound, rollInitiative } from '../fight/round.ts';
import { testButtons } from '../harm.ts';
import { PRESETS } from '../ship/catalogue.ts';
import { launchEnemy } from '../ship/shipyard.ts';
import { type Body, command, type Fight, type FireflyTurn, isPerson, type Ship, type State } from '../state.ts';
import { crewOption } from './shipyard.ts';

const MOST_SHIPS = 50;

export function inFight(turn: FireflyTurn, pressedIn: string | undefined, move: (fight: Fight) => View): View {
  const fight = requireFight(turn.state);
  return pressedIn === undefined || pressedIn === roundKey(fight)
    ? move(fight)
    : staleRound(boardCard(turn.state, fight));
}

function announce(turn: FireflyTurn, fight: Fight, line: string, account: Account = new Account()): View {
  account.tell(line);
  moveOn(turn, account);
  return boardView(turn, fight, account);
}

const shipList = (about: string, presets: readonly { name: string }[]): Option<FireflyTurn, string> => ({
  ...text(about),
  suggest: (turn, typed) =>
    completeList(typed, (last) => [
      ...suggestSheets(turn, ['ships'], last),
      ...narrow(last, turn.actor.isGm ? presets : [], ({ name }) => name).map(({ name }) => ({
        value: name,
        detail: 'a new enemy',
      })),
    ]),
});

const enemyOptions = {
  enemy: shipList('Ships, or transport, runabout or fighter for new ones, separated by commas', PRESETS),
  crew: crewOption,
  hidden: flag("GM: keep new enemies' numbers from the players"),
};

interface Muster {
  crew: number | undefined;
  hidden: boolean;
}

function offerEnemy(typed: string): never {
  const name = cleanName(typed);
  const make = { label: `Make ${shortened(name, 24)} an NPC ship`, path: 'npc', args: { name, ship: true } };
  return refuse(`There is no ship called "${name}". Make it, or name transport, runabout or fighter.`, [[make]]);
}

/** A preset's name makes a new ship, unless one of that name could still join. */
function enemyNamed(turn: FireflyTurn, fight: Fight, typed: string, { crew, hidden }: Muster): Body {
  const { state } = turn;
  const preset = PRESETS.find(({ name }) => name === fold(typed));
  const sheets = [...scan(state.ships), ...scan(state.characters)];
  const namesake = scan(state.ships).find(({ name }) => fold(name) === fold(typed));
  if (!preset || (namesake && !namesake.destroyed && !fight.ships.some(({ ship }) => ship === namesake.id))) {
    if (crew !== undefined || hidden)
      refuse('crew and hidden are for new enemies. Change a known ship with /ship edit.');
    if (turn.actor.isGm && !isSheetId(typed) && matches(typed, sheets, ({ name }) => name).length === 0)
      offerEnemy(typed);
    return findSheet(turn, ['ships', 'characters'], typed) as Body;
  }
  requireGm(turn, 'make a new enemy');
  let name = capitalised(preset.name);
  const taken = new Set(sheets.map((sheet) => fold(sheet.name)));
  for (let number = 2; taken.has(fold(name)); number++) name = `${capitalised(preset.name)} ${number}`;
  return launchEnemy(turn, name, preset, hidden, crew);
}

function enlist(turn: FireflyTurn, fight: Fight, body: Body, account: Account): void {
  if (isPerson(body)) {
    if (!fight.absent.includes(body.id))
      refuse(`Fights are between ships, and ${body.name} is a person. Against them, /roll with vs.`);
    fight.absent = fight.absent.filter((id) => id !== body.id);
    return;
  }
  if (body.destroyed) refuse(`${body.name} is destroyed. Name another ship.`);
  if (isActive(turn.state, fight, body)) refuse(`${body.name} is in the fight already.`);
  if (fight.ships.length >= MOST_SHIPS) refuse(`A fight holds ${MOST_SHIPS} ships at most. Remove one first.`);
  if (!body.approved && !turn.actor.isGm)
    refuse(`The GM has not approved the build of ${body.name}. Ask for /ship approve.`);
  withdraw(fight, body.id);
  // Who is aboard depends on which ships are fighting, so it joins before its pilot rolls.
  const entry = { ship: body.id, initiative: 0, fled: false };
  fight.ships.push(entry);
  entry.initiative = rollInitiative(turn, body, account);
}

function enlistAll(turn: FireflyTurn, fight: Fight, typed: string, muster: Muster, account: Account): string[] {
  return splitList(typed).map((name) => {
    const body = enemyNamed(turn, fight, name, muster);
    enlist(turn, fight, body, account);
    return body.name;
  });
}

/** The crew's first ship, and any other that has someone at a station. */
function crewedShips(turn: FireflyTurn): Ship[] {
  const home = homeShip(turn.state) ?? requireCrewShip(turn);
  return [
    home,
    ...select(
      turn.state.ships,
      ({ id, npc, destroyed, stations }) => !npc && !destroyed && id !== home.id && stations.length > 0,
    ),
  ];
}

const start = command({
  path: 'fight start',
  about: 'Start a fight between ships, on a board',
  options: {
    ...enemyOptions,
    enemy: optional(enemyOptions.enemy),
    ship: optional(shipList("The crew's ships, if not their first and any with stations", [])),
  },
  run(turn, { enemy = '', ship, ...muster }) {
    requireCrew(turn);
    if (turn.state.fight) refuse('A fight is already on. A GM can /fight add to it or /fight end it.', [[BOARD]]);
    const ours = ship ? splitList(ship).map((name) => findSheet(turn, ['ships'], name) as Ship) : crewedShips(turn);
    const fight: Fight = { id: turn.newId(), round: 1, ships: [], absent: [], plans: [], holds: [] };
    const account = new Account();
    turn.state.fight = fight;
    for (const vessel of ours) enlist(turn, fight, vessel, account);
    const enemies = enlistAll(turn, fight, enemy, muster, account);
    account.turningPoint();
    const against = enemies.length > 0 ? ` against ${list(enemies)}` : '';
    return announce(turn, fight, `A fight begins${against}. Each of the crew declares one action.`, account);
  },
});

const show = command({
  path: 'fight show',
  about: 'Show the board',
  options: {},
  run: ({ state }) => ({ public: boardCard(state, requireFight(state)) }),
});

const order = command({
  path: 'fight order',
  about: "Show this round's order of fire: d10 + the pilot's Dexterity",
  options: {},
  run({ state }) {
    const fight = requireFight(state);
    const lines = activeShips(state, fight).map(({ id, name, hidden }, index) =>
      dotted(`${index + 1}. ${name}`, !hidden && String(fight.ships.find(({ ship }) => ship === id)?.initiative)),
    );
    return { public: { title: `Order of fire · round ${fight.round}`, lines, rows: [[BOARD]] } };
  },
});

const add = command({
  path: 'fight add',
  about: 'GM: bring ships, or one of the crew who sat out, into the fight',
  gmOnly: true,
  options: enemyOptions,
  run(turn, { enemy, ...muster }) {
    const fight = requireFight(turn.state);
    const account = new Account();
    const names = enlistAll(turn, fight, enemy, muster, account);
    if (names.length === 0) refuse('Name a ship, or transport, runabout or fighter for a new one.');
    return announce(turn, fight, `${list(names)} ${names.length > 1 ? 'join' : 'joins'} the fight.`, account);
  },
});

const remove = command({
  path: 'fight remove',
  about: 'GM: take a ship, or one of the crew, out of the fight',
  gmOnly: true,
  options: { enemy: characterOrShipOption<State>('The ship or character') },
  run(turn, { enemy }) {
    const { state } = turn;
    const fight = requireFight(state);
    if (!isActive(state, fight, vesselOf(state, enemy)) || fight.absent.includes(enemy.id))
      refuse(`${enemy.name} is not in the fight. /fight show lists who is.`);
    withdraw(fight, enemy.id);
    if (isPerson(enemy)) fight.absent.push(enemy.id);
    // A crew that has left with its ship stays listed, or they would be counted aboard another.
    else if (!enemy.npc) fight.ships.unshift({ ship: enemy.id, initiative: 0, fled: true });
    return announce(turn, fight, `${enemy.name} leaves the fight.`);
  },
});

const skip = command({
  path: 'fight skip',
  about: "GM: skip someone's action this round",
  gmOnly: true,
  options: { who: characterOrShipOption<State>('Who is skipped') },
  run(turn, { who }) {
    const fight = requireFight(turn.state);
    const ship = vesselOf(turn.state, who);
    if (!ship || !undeclared(turn.state, fight).some(({ id }) => id === who.id))
      refuse(`The fight is not waiting for ${who.name}. /fight show says who it is waiting for.`);
    fight.plans.push({ by: who.id, ship: ship.id, action: 'Pass' });
    return announce(turn, fight, `${who.name} is skipped.`);
  },
});

const go = command({
  path: 'fight go',
  about: 'GM: play the round out now; whoever has not declared follows their orders, if any',
  gmOnly: true,
  options: { round: roundOption },
  run: (turn, { round }) =>
    inFight(turn, round, (fight) => {
      const account = new Account();
      resolveRound(turn, fight, account);
      return boardView(turn, fight, account);
    }),
});

const end = command({
  path: 'fight end',
  about: 'GM: end the fight',
  gmOnly: true,
  options: { round: roundOption },
  run: (turn, { round }) =>
    inFight(turn, round, (fight) => {
      const { state } = turn;
      const tests = activeShips(state, fight).flatMap(testButtons);
      state.fight = undefined;
      removeWhere(state.aims);
      const lines = [`It ends in round ${fight.round}. Faults last until they are repaired.`];
      const rows = [tests, [PARTY, { label: 'Ship', path: 'ship show' }, undoButton(turn)]];
      return { public: { title: 'The fight is over', lines, rows }, notable: true };
    }),
});

export const fightCommands: GameCommand<State>[] = [start, show, order, add, remove, skip, go, end];
