import type { Button } from '../core/view.ts';
import { list } from '../core/words.ts';
import { askWaits } from './asks/asks.ts';
import { nameOf } from './crew.ts';
import type { Game, Wait } from './game.ts';
import type { TableState } from './state.ts';

/** All that play is stopped on: the game's own waits, then the GM's asks. */
export const waitsIn = (game: Game, state: TableState): Wait[] => [...game.waiting(state), ...askWaits(state)];

export function waitLine(state: TableState, wait: Wait): string {
  const names = wait.characters.map((id) => nameOf(state, id));
  return `${wait.what}: waiting for ${list(wait.gm ? [...names, 'the GM'] : names)}`;
}

export const waitButtons = (waits: readonly Wait[]): Button[] => waits.flatMap(({ show }) => show ?? []);
