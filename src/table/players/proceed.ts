import { scan } from '../../core/sheets.ts';
import { type Addition, type Card, type View, withAddition } from '../../core/view.ts';
import type { Game } from '../game.ts';
import type { TableState, TableTurn } from '../state.ts';

/** A card with whatever the game then did. Hidden sheets may have rolled in that, so its dice are not counted. */
export function withSequel({ characters, ships }: TableState, card: Card, sequel: Addition | undefined): View {
  const veiled = sequel && [...scan(characters), ...scan(ships)].some(({ hidden }) => hidden);
  return { public: withAddition(card, sequel), veiled };
}

/** Tells the table of a change that may leave nobody awaited, and of whatever the game then does. */
export const announceAndProceed = (game: Game, turn: TableTurn, card: Card): View =>
  withSequel(turn.state, card, game.proceed?.(turn));
