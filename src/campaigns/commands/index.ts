import { pinCommand } from '../boards/pin.ts';
import type { StoreCommand } from '../visit.ts';
import { channelCommands } from './channels.ts';
import { exportCommand } from './export.ts';
import { forgetCommand } from './forget.ts';
import { gmCommand } from './gm.ts';
import { importCommand } from './import.ts';
import { lifecycleCommands } from './lifecycle.ts';
import { logCommands } from './log.ts';
import { recapCommand } from './recap.ts';
import { secretCommands } from './secret.ts';
import { settingsCommand } from './settings.ts';
import { undoCommand } from './undo.ts';

/** The commands that need the store. They are the same in every game. */
export const storeCommands: readonly StoreCommand[] = [
  ...lifecycleCommands,
  exportCommand,
  importCommand,
  settingsCommand,
  gmCommand,
  ...channelCommands,
  undoCommand,
  pinCommand,
  ...logCommands,
  ...secretCommands,
  recapCommand,
  forgetCommand,
];
