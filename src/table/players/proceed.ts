import { scan } from '../../core/sheets.ts';
import { type Card, type View, withAddition } from '../../core/view.ts';
import type { Game } from '../game.ts';
import type { TableTurn } from '../state.ts';

/** Tells the table of a change that may leave nobody awaited, and of whatever the game then does. */
export function announceAndProceed(game: Game, turn: TableTurn, card: Card): View {
  const sequel = game.proceed?.(turn);
  const { characters, ships } = turn.state;
  const veiled = sequel && [...scan(characters), ...scan(ships)].some(({ hidden }) => hidden);
  return { public: withAddition(card, sequel), veiled };
}
