import type { Game } from '../table/game.ts';
import { firefly } from './firefly/index.ts';
import { sail } from './sail/index.ts';
import { sublight } from './sublight/index.ts';
import { trophy } from './trophy/index.ts';

export const GAMES: readonly Game[] = [sublight, trophy, firefly, sail];
