import { fold } from '../core/names.ts';
import { scan } from '../core/sheets.ts';
import { openClocks } from './clocks/state.ts';
import { namesake, sheetById } from './crew.ts';
import type { TableState } from './state.ts';

interface Named {
  id: string;
  name: string;
}

function sameName(sheet: Named, others: readonly Named[]): Named | undefined {
  return others.find(({ id, name }) => id !== sheet.id && fold(name) === fold(sheet.name));
}

/** Another sheet that typing this one's name could equally mean. Secret clocks are told apart by their numbers. */
export function rivalOf(state: TableState, id: string): Named | undefined {
  const [sheet, clock, macro] = [sheetById(state, id), state.clocks[id], state.macros[id]];
  if (sheet) return namesake(state, sheet.name, id);
  if (clock) return clock.secret ? undefined : sameName(clock, openClocks(state));
  const ownMacros = scan(state.macros).filter(({ owner }) => owner === macro?.owner);
  return macro && sameName(macro, ownMacros);
}
