import type { Option } from '../../core/command.ts';
import { fold, matches, narrow } from '../../core/names.ts';
import { required } from '../../core/options.ts';
import { scan } from '../../core/sheets.ts';
import { controls, crewShip, isCharacter, requireControl, requireCrew, sheetById } from '../crew.ts';
import { findSheet, type Naming, suggestSheets } from '../options.ts';
import type { Ship, TableState, TableTurn } from '../state.ts';

/** A character, a ship, or null for the crew in common. */
export type Holder = Readonly<Ship> | null;

const ROSTERS = ['characters', 'ships'] as const;
const THE_CREW = { value: 'the crew', detail: 'held in common' };
const COMMON_WORDS = [
  'the crew',
  'crew',
  'common',
  'in common',
  'party',
  'the party',
  'purse',
  'the purse',
  'everyone',
];
const HOLD_WORDS = ['hold', 'the hold', 'ship', 'the ship', 'cargo'];

export const holderName = (holder: Holder): string => holder?.name ?? THE_CREW.value;

export const holderById = (state: TableState, id: string | null): Holder =>
  id === null ? null : (sheetById(state, id) ?? null);

export function requireReach(turn: TableTurn, holder: Holder): void {
  if (holder) requireControl(turn, holder);
  else requireCrew(turn);
}

/** The ids of the packs and holds that the caller may take from, and null for the common stock. */
export function withinReach(turn: TableTurn): Set<string | null> {
  const { characters, ships } = turn.state;
  const sheets = [...scan(characters), ...scan(ships)];
  return new Set([null, ...sheets.filter((sheet) => controls(turn, sheet)).map(({ id }) => id)]);
}

function findHolder(turn: TableTurn, raw: string): Holder {
  const { state } = turn;
  const word = fold(raw);
  const named = matches(raw, [...scan(state.characters), ...scan(state.ships)], ({ name }) => name);
  if (named.every(({ name }) => fold(name) !== word)) {
    if (COMMON_WORDS.includes(word)) return null;
    if (HOLD_WORDS.includes(word)) return findSheet(turn, ROSTERS, crewShip(state)?.id ?? raw);
  }
  return findSheet(turn, ROSTERS, raw);
}

export function holderOption(about: string, naming: Naming = {}): Option<TableTurn, Holder> {
  return {
    ...required(about, (raw, turn: TableTurn) => {
      const holder = findHolder(turn, raw);
      if (naming.controlled) requireReach(turn, holder);
      return holder;
    }),
    suggest: (turn, typed) => [
      ...narrow(typed, [THE_CREW], () => COMMON_WORDS),
      ...suggestSheets(turn, ROSTERS, typed, naming),
    ],
  };
}

export function placeName(holder: Holder): string {
  if (!holder) return 'In common';
  return `${holder.name}'s ${isCharacter(holder) ? 'pack' : 'hold'}`;
}
