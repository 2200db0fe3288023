import type { GameCommand } from '../core/command.ts';
import { answerCommands } from './asks/answers.ts';
import { askCommand } from './asks/ask.ts';
import { characterCommands } from './characters.ts';
import { clockCommands } from './clocks/commands.ts';
import type { Game } from './game.ts';
import { itemCommands } from './items/commands.ts';
import { notationCommands } from './notation/commands.ts';
import { noteCommands } from './notes/commands.ts';
import { partyCommands } from './party.ts';
import { awayCommand } from './players/away.ts';
import { ordersCommand } from './players/orders.ts';
import { remindersCommand } from './players/reminders.ts';
import { sayCommand } from './say.ts';
import { sessionCommands } from './sessions.ts';
import { shipCommands } from './ships.ts';
import type { TableState } from './state.ts';

/** The commands that every game has without declaring them. */
export const tableCommands = (game: Game): GameCommand<TableState>[] => [
  ...characterCommands(game),
  ...shipCommands(game),
  ...notationCommands(game),
  ...partyCommands(game),
  ...sessionCommands(game),
  ...clockCommands,
  ...noteCommands,
  ...itemCommands(game),
  sayCommand,
  ordersCommand(game),
  awayCommand(game),
  remindersCommand,
  askCommand(game),
  ...answerCommands(game),
];
