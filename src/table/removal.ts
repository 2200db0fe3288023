import { pointersIn, removeWhere, type Sheets, select } from '../core/sheets.ts';
import type { Addition, View } from '../core/view.ts';
import { undoButton } from './cards.ts';
import type { Game } from './game.ts';
import { withSequel } from './players/proceed.ts';
import type { Ship, TableTurn } from './state.ts';

/** Takes a character or ship out of the campaign, with all that points at it. Undo brings it all back. */
export function removeSheet(game: Game, turn: TableTurn, { id }: Readonly<Ship>): Addition | undefined {
  const { state } = turn;
  game.release(turn, id);
  for (const [name, kind] of Object.entries(game.kinds)) {
    if (!kind.lapses) continue;
    const offers = Reflect.get(state, name) as Sheets<{ id: string }>;
    removeWhere(offers, (offer) => pointersIn(offer).includes(id));
  }
  removeWhere(state.items, (item) => item.holder === id);
  for (const player of select(state.players, ({ active }) => active === id)) player.active = undefined;
  delete state.characters[id];
  delete state.ships[id];
  return game.proceed?.(turn);
}

/** Tells of a removal, and of the `sequel` that `removeSheet` gave. A hidden sheet goes quietly unless play moved on. */
export function removalView(
  turn: TableTurn,
  sheet: Readonly<Ship>,
  lines: string[],
  sequel: Addition | undefined,
): View {
  const card = { lines, rows: [[undoButton(turn)]] };
  if (sheet.hidden && !sequel) return { private: card };
  return { ...withSequel(turn.state, card, sequel), notable: !sheet.npc };
}
