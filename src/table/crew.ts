import { findNamed } from '../core/names.ts';
import { refuse } from '../core/refusal.ts';
import { scan } from '../core/sheets.ts';
import type { Turn } from '../core/turn.ts';
import type { Button } from '../core/view.ts';
import type { Character, CharacterOf, Player, Ship, ShipOf, TableState, TableTurn } from './state.ts';

export const NEW_CHARACTER: Button = { label: 'Make a character', path: 'character new', tone: 'primary' };
export const NEW_SHIP: Button = { label: 'Get a ship', path: 'ship new' };

export const isCharacter = (sheet: Ship): sheet is Character => 'owner' in sheet;

/** The player characters, to read only. */
export function crewOf<State extends TableState>(state: State): readonly Readonly<CharacterOf<State>>[] {
  return scan(state.characters).filter((character) => !character.npc) as CharacterOf<State>[];
}

/** The crew's first ship, ready to edit. */
export function crewShip<State extends TableState>(state: State): ShipOf<State> | undefined {
  const ship = scan(state.ships).find(({ npc }) => !npc);
  return ship && (state.ships[ship.id] as ShipOf<State>);
}

export function sheetById<State extends TableState>(
  state: State,
  id: string,
): CharacterOf<State> | ShipOf<State> | undefined {
  return (state.characters[id] ?? state.ships[id]) as CharacterOf<State> | ShipOf<State> | undefined;
}

export const nameOf = (state: TableState, id: string): string => sheetById(state, id)?.name ?? 'someone now gone';

export function playerOf(state: TableState, userId: string): Player {
  state.players[userId] ??= { id: userId };
  return state.players[userId];
}

/** The character that the caller last made or switched to, or failing that their newest. */
export function activeCharacter<State extends TableState>({
  state,
  actor,
}: Turn<State>): CharacterOf<State> | undefined {
  const switchedTo = state.characters[state.players[actor.id]?.active ?? ''];
  // A GM may switch to anyone, and may since have stepped down.
  if (switchedTo && (actor.isGm || switchedTo.owner === actor.id)) return switchedTo as CharacterOf<State>;
  const id = scan(state.characters).findLast(({ owner }) => owner === actor.id)?.id;
  return id === undefined ? undefined : (state.characters[id] as CharacterOf<State> | undefined);
}

/** What a character's player has asked for while they are away, if they are. */
export function awayMode(state: TableState, { owner }: Readonly<Character>): Player['away'] {
  return owner === null ? undefined : state.players[owner]?.away;
}

const isCrew = ({ state, actor }: TableTurn): boolean => scan(state.characters).some(({ owner }) => owner === actor.id);

/** A GM acts for anyone, a player for their own characters, and any of the crew for the crew's ships. */
export function controls(turn: TableTurn, sheet: Readonly<Character | Ship>): boolean {
  if (turn.actor.isGm) return true;
  return isCharacter(sheet) ? sheet.owner === turn.actor.id : !sheet.npc && isCrew(turn);
}

export function requireCrew(turn: TableTurn): void {
  if (!turn.actor.isGm && !isCrew(turn)) refuse('That is for the crew. Make a character first.', [[NEW_CHARACTER]]);
}

export function requireControl(turn: TableTurn, sheet: Readonly<Character | Ship>): void {
  if (controls(turn, sheet)) return;
  if (sheet.npc) refuse(`${sheet.name} is the GM's. Ask a GM to do that.`);
  if (!isCharacter(sheet)) requireCrew(turn);
  refuse(`${sheet.name} is not your character. Only their player or a GM can do that.`);
}

export function requireGm({ actor }: Pick<TableTurn, 'actor'>, deed: string): void {
  if (!actor.isGm) refuse(`Only a GM can ${deed}. /campaign show says who to ask.`);
}

/** Characters and ships share one list of names, because `who` and `vs` can mean either. */
export function namesake(state: TableState, name: string, exceptId?: string): Readonly<Ship> | undefined {
  const others = [...scan(state.characters), ...scan(state.ships)].filter(({ id }) => id !== exceptId);
  return findNamed(others, name);
}

export function requireFreeName(state: TableState, name: string, exceptId?: string): void {
  const taken = namesake(state, name, exceptId);
  if (taken) refuse(`The name ${taken.name} is taken in this campaign. Choose another.`);
}
