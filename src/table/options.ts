import type { Choice, Option } from '../core/command.ts';
import { LIMITS } from '../core/limits.ts';
import { narrow, pick } from '../core/names.ts';
import { carried, flag, optional, required, text, withFallback } from '../core/options.ts';
import { refuse } from '../core/refusal.ts';
import { isSheetId, type Sheets, scan } from '../core/sheets.ts';
import type { Turn } from '../core/turn.ts';
import type { Row } from '../core/view.ts';
import { shortened } from '../core/words.ts';
import { activeCharacter, controls, crewShip, isCharacter, NEW_CHARACTER, NEW_SHIP, requireControl } from './crew.ts';
import type { CharacterOf, Ship, ShipOf, TableState, TableTurn } from './state.ts';

export const noteOption = optional(text('A few words on what is happening'));
export const secretOption = flag('Show the result only to you and the GM');
export const offerOption = carried(text('The offer that this press takes up'));

export interface Naming {
  /** The caller must be allowed to act for it. */
  controlled?: boolean;
  /** When a GM names nobody known, offer the game's unlisted `npc` command with that `name`, as a person, a 'ship' or 'either'. */
  offerNpc?: boolean | 'ship' | 'either';
}

const HOW_TO_MAKE = { characters: '/character create', ships: '/ship create' } as const;
type Roster = keyof typeof HOW_TO_MAKE;

/** Finds a character or ship by id or by name. */
export function findSheet(turn: TableTurn, rosters: readonly Roster[], raw: string, naming: Naming = {}): Ship {
  const kinds: Sheets<Ship>[] = rosters.map((roster) => turn.state[roster]);
  const noun = rosters.map((roster) => roster.slice(0, -1)).join(' or ');
  const id = isSheetId(raw)
    ? raw
    : pick(raw, kinds.flatMap(scan), {
        noun,
        names: (sheet) => sheet.name,
        advice: `${rosters.map((roster) => HOW_TO_MAKE[roster]).join(' or ')} makes a new one.`,
        rows: naming.offerNpc && turn.actor.isGm ? npcRows(raw, naming.offerNpc) : [],
      }).id;
  const sheet =
    kinds.find((sheets) => sheets[id])?.[id] ?? refuse(`That ${noun} is gone. /party shows who is here now.`);
  if (naming.controlled) requireControl(turn, sheet);
  turn.involve(sheet.id);
  return sheet;
}

export function npcRows(name: string, kind: Naming['offerNpc']): Row[] {
  if (name.length > LIMITS.nameLength) return [];
  if (kind === 'either') return [...npcRows(name, true), ...npcRows(name, 'ship')];
  const ship = kind === 'ship';
  const label = `Make ${shortened(name, 24)} an NPC${ship ? ' ship' : ''}`;
  return [[{ label, path: 'npc', args: { name, ...(ship && { ship }) }, tone: 'primary' }]];
}

function sheetOption<State extends TableState, Sheet>(
  about: string,
  rosters: readonly Roster[],
  naming: Naming,
): Option<Turn<State>, Sheet> {
  return {
    // The game's own schemas parsed these sheets, so they have the game's types.
    ...required(about, (raw, turn: Turn<State>) => findSheet(turn, rosters, raw, naming) as Sheet),
    suggest: (turn, typed) => suggestSheets(turn, rosters, typed, naming),
  };
}

export function suggestSheets(
  turn: TableTurn,
  rosters: readonly Roster[],
  typed: string,
  naming: Naming = {},
): Choice[] {
  const sheets = rosters.flatMap((roster) => scan<Ship>(turn.state[roster]));
  const offered = naming.controlled ? sheets.filter((sheet) => controls(turn, sheet)) : sheets;
  return narrow(typed, offered, (sheet) => sheet.name).map((sheet) => ({
    value: sheet.name,
    detail: isCharacter(sheet) ? (sheet.npc ? 'NPC' : undefined) : 'ship',
  }));
}

export function characterOption<State extends TableState>(
  about: string,
  naming: Naming = {},
): Option<Turn<State>, CharacterOf<State>> {
  return sheetOption(about, ['characters'], naming);
}

export function characterOrShipOption<State extends TableState>(
  about: string,
  naming: Naming = {},
): Option<Turn<State>, CharacterOf<State> | ShipOf<State>> {
  return sheetOption(about, ['characters', 'ships'], naming);
}

export function requireActive<State extends TableState>(turn: Turn<State>): CharacterOf<State> {
  const character = activeCharacter(turn);
  if (character) {
    turn.involve(character.id);
    return character;
  }
  const advice = turn.actor.isGm
    ? 'As GM, say whom you mean with the as or name option.'
    : 'Make one with /character create.';
  return refuse(`You have no character in this campaign. ${advice}`, [[NEW_CHARACTER]]);
}

/** A character that the caller may act for: their active one, unless they name another. */
export function actingOption<State extends TableState>(
  about: string = 'Who acts, if not your active character',
): Option<Turn<State>, CharacterOf<State>> {
  return withFallback(characterOption<State>(about, { controlled: true }), requireActive);
}

export function requireCrewShip<State extends TableState>(turn: Turn<State>, naming: Naming = {}): ShipOf<State> {
  const ship = crewShip(turn.state) ?? refuse('The crew has no ship yet. Get one with /ship create.', [[NEW_SHIP]]);
  return findSheet(turn, ['ships'], ship.id, naming) as ShipOf<State>;
}

/** A ship: the crew's first, unless the caller names another. */
export function shipOption<State extends TableState>(naming: Naming = {}): Option<Turn<State>, ShipOf<State>> {
  const named = sheetOption<State, ShipOf<State>>("Which ship, if not the crew's", ['ships'], naming);
  return withFallback(named, (turn) => requireCrewShip(turn, naming));
}
