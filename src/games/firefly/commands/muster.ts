import { cleanName, findNamed, fold, matches, splitList } from '../../../core/names.ts';
import { inRange } from '../../../core/options.ts';
import { refuse } from '../../../core/refusal.ts';
import { isSheetId, scan, select } from '../../../core/sheets.ts';
import { capitalised } from '../../../core/words.ts';
import { requireGm } from '../../../table/crew.ts';
import { findSheet, npcRows, requireCrewShip } from '../../../table/options.ts';
import type { Account } from '../account.ts';
import { homeShip } from '../crew/aboard.ts';
import { isActive, withdraw } from '../fight/roster.ts';
import { rollInitiative } from '../fight/round.ts';
import { PRESETS, type Preset } from '../ship/catalogue.ts';
import { launchEnemy } from '../ship/shipyard.ts';
import { type Body, type Fight, type FireflyTurn, isPerson, MOST_LISTED, type Ship, type State } from '../state.ts';

interface Muster {
  crew: number | undefined;
  hidden: boolean;
}

function offerEnemy(typed: string): never {
  const name = cleanName(typed);
  return refuse(
    `There is no ship called "${name}". Make it, or name transport, runabout or fighter.`,
    npcRows(name, 'ship'),
  );
}

export const shipNamed = (state: State, name: string): Readonly<Ship> | undefined => findNamed(scan(state.ships), name);

const everyone = (state: State): Readonly<Body>[] => [...scan(state.ships), ...scan(state.characters)];

function newEnemy(turn: FireflyTurn, preset: Preset, { crew, hidden }: Muster): Ship {
  requireGm(turn, 'make a new enemy');
  let name = capitalised(preset.name);
  const taken = new Set(everyone(turn.state).map((sheet) => fold(sheet.name)));
  for (let number = 2; taken.has(fold(name)); number++) name = `${capitalised(preset.name)} ${number}`;
  return launchEnemy(turn, name, preset, hidden, crew);
}

/** A preset's name makes a new ship, unless one of that name could still join. */
function enemyNamed(turn: FireflyTurn, fight: Fight, typed: string, { crew, hidden }: Muster): Body {
  const { state } = turn;
  const preset = PRESETS.find(({ name }) => name === fold(typed));
  const old = shipNamed(state, typed);
  const canJoin = old && !old.destroyed && !fight.ships.some(({ ship }) => ship === old.id);
  if (preset && !canJoin) return newEnemy(turn, preset, { crew, hidden });
  if (turn.actor.isGm && !isSheetId(typed) && matches(typed, everyone(state), ({ name }) => name).length === 0)
    offerEnemy(typed);
  const known = findSheet(turn, ['ships', 'characters'], typed) as Body;
  if (crew === undefined && !hidden) return known;
  requireGm(turn, 'hide a ship or set its crew');
  if (isPerson(known) || !known.npc) refuse(`crew and hidden are for the GM's ships. Add ${known.name} without them.`);
  return Object.assign(known, { crew: crew ?? known.crew, hidden: hidden || known.hidden });
}

export function enlist(turn: FireflyTurn, fight: Fight, body: Body, account: Account): void {
  if (isPerson(body)) {
    if (!fight.absent.includes(body.id))
      refuse(`Fights are between ships, and ${body.name} is a person. Against them, /roll with vs.`);
    fight.absent = fight.absent.filter((id) => id !== body.id);
    return;
  }
  if (body.destroyed) refuse(`${body.name} is destroyed. Name another ship.`);
  if (isActive(turn.state, fight, body)) refuse(`${body.name} is in the fight already.`);
  if (fight.ships.length >= MOST_LISTED) refuse(`A fight holds ${MOST_LISTED} ships at most. Remove one first.`);
  if (!body.approved && !turn.actor.isGm)
    refuse(`The GM has not approved the build of ${body.name}. Ask for /ship approve.`);
  withdraw(fight, body.id);
  // Who is aboard depends on which ships are fighting, so it joins before its pilot rolls.
  const entry = { ship: body.id, initiative: 0, fled: false };
  fight.ships.push(entry);
  entry.initiative = rollInitiative(turn, body, account);
}

/** `2 fighters` and `fighter x2` are two new ships of the preset, unless a ship has that very name. */
function repeated({ state }: FireflyTurn, typed: string): (string | Preset)[] {
  const [, before, word, after] =
    /^(?:([1-9]\d*) ?[x×]? ?)?([a-z]+?)s?(?: ?[x×] ?([1-9]\d*))?$/.exec(fold(typed)) ?? [];
  const preset = PRESETS.find(({ name }) => name === word);
  const times = before ?? after;
  if (!preset || !times || (before && after) || shipNamed(state, typed)) return [typed];
  return Array<Preset>(inRange('The number of ships', Number(times), 1, MOST_LISTED)).fill(preset);
}

export function enlistAll(turn: FireflyTurn, fight: Fight, typed: string, muster: Muster, account: Account): string[] {
  return splitList(typed)
    .flatMap((part) => repeated(turn, part))
    .map((named) => {
      const body = typeof named === 'string' ? enemyNamed(turn, fight, named, muster) : newEnemy(turn, named, muster);
      enlist(turn, fight, body, account);
      return body.name;
    });
}

/** The crew's first ship, and any other that has someone at a station. */
export function crewedShips(turn: FireflyTurn): Ship[] {
  const home = homeShip(turn.state) ?? requireCrewShip(turn);
  return [
    home,
    ...select(
      turn.state.ships,
      ({ id, npc, destroyed, stations }) => !npc && !destroyed && id !== home.id && stations.length > 0,
    ),
  ];
}
