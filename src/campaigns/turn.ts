import { sheetId } from '../core/sheets.ts';
import type { Dice } from '../dice/dice.ts';
import { type Rolled, recording } from '../dice/tally.ts';
import type { TableState, TableTurn } from '../table/state.ts';
import { actorIn } from './campaign.ts';
import type { Request } from './request.ts';

/** What a turn did besides editing its state. */
export interface Trace {
  rolled: Rolled;
  involved: Set<string>;
}

export function openTurn(
  request: Request,
  state: TableState,
  actionNumber: number,
  world: { dice: Dice; now: number },
): { turn: TableTurn; trace: Trace } {
  const trace: Trace = { rolled: {}, involved: new Set() };
  let made = 0;
  const turn: TableTurn = {
    state,
    actor: actorIn(state, request.user),
    typed: request.typed,
    now: world.now,
    actionNumber,
    dice: recording(world.dice, trace.rolled),
    newId: () => sheetId(actionNumber, made++),
    involve: (id) => void trace.involved.add(id),
  };
  return { turn, trace };
}
