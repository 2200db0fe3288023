import type { Game } from '../table/game.ts';

export const GAMES: readonly Game[] = [];
