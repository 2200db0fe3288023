import { findNamed } from '../core/names.ts';
import { scan } from '../core/sheets.ts';
import { openClocks } from './clocks/state.ts';
import { namesake, sheetById } from './crew.ts';
import type { TableState } from './state.ts';

/** Another sheet that typing this one's name could equally mean. Secret clocks are told apart by their numbers. */
export function rivalOf(state: TableState, id: string): { name: string } | undefined {
  const [sheet, clock, macro] = [sheetById(state, id), state.clocks[id], state.macros[id]];
  if (sheet) return namesake(state, sheet.name, id);
  if (macro) {
    const others = scan(state.macros).filter((other) => other.id !== id && other.owner === macro.owner);
    return findNamed(others, macro.name);
  }
  if (!clock || clock.secret) return undefined;
  const others = openClocks(state).filter((other) => other.id !== id);
  return findNamed(others, clock.name);
}
