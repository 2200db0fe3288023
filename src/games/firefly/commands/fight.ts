import type { GameCommand, Option } from '../../../core/command.ts';
import { narrow, splitList } from '../../../core/names.ts';
import { completeList, flag, optional, text } from '../../../core/options.ts';
import { refuse } from '../../../core/refusal.ts';
import { removeWhere } from '../../../core/sheets.ts';
import type { View } from '../../../core/view.ts';
import { count, dotted, list } from '../../../core/words.ts';
import { PARTY, undoButton } from '../../../table/cards.ts';
import { requireCrew } from '../../../table/crew.ts';
import { characterOrShipOption, findSheet, suggestSheets } from '../../../table/options.ts';
import { BOARD, roundKey, roundOption, staleRound } from '../../../table/rounds.ts';
import { Account } from '../account.ts';
import { boardCard, boardView } from '../fight/board.ts';
import { activeShips, isActive, requireFight, undeclared, vesselOf, withdraw } from '../fight/roster.ts';
import { moveOn, resolveRound } from '../fight/round.ts';
import { testButtons } from '../harm.ts';
import { PRESETS } from '../ship/catalogue.ts';
import { command, type Fight, type FireflyTurn, isPerson, type Ship, type State } from '../state.ts';
import { crewedShips, enlist, enlistAll, shipNamed } from './muster.ts';
import { crewOption } from './options.ts';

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
        value: shipNamed(turn.state, name) ? `1 ${name}` : name,
        detail: 'a new enemy',
      })),
    ]),
});

const enemyOptions = {
  enemy: shipList('Ships, or transport, runabout or fighter for new ones', PRESETS),
  crew: crewOption,
  hidden: flag("GM: keep the enemies' numbers from the players"),
};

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
    // A crew's ship stays listed, or they would be counted aboard another; the last enemy, so that the fight is decided.
    else if (!enemy.npc || !activeShips(state, fight).some(({ npc }) => npc))
      fight.ships.unshift({ ship: enemy.id, initiative: 0, fled: true, removed: true });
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
      const when = fight.round > 1 ? `after ${count(fight.round - 1, 'round')}` : 'before its first round';
      const lines = [`It ends ${when}. Faults last until they are repaired.`];
      const rows = [tests, [PARTY, { label: 'Ship', path: 'ship show' }, undoButton(turn)]];
      return { public: { title: 'The fight is over', lines, rows }, notable: true };
    }),
});

export const fightCommands: GameCommand<State>[] = [start, show, order, add, remove, skip, go, end];
