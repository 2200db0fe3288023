import { pointersIn, removeWhere, scan } from '../../../core/sheets.ts';
import { bold } from '../../../core/text.ts';
import type { Report } from '../../../table/report.ts';
import type { State } from '../state.ts';

export const ENDINGS = {
  destroyed: 'the enemy is destroyed',
  crippled: 'the enemy is crippled',
  fled: 'the crew has fled',
  'talked down': 'the enemy is talked down',
  'dead in the water': 'the ship is dead in the water',
} as const;
export type Ending = keyof typeof ENDINGS;

export function endFight(state: State, ending: Ending | undefined, report: Report): void {
  state.fight = undefined;
  const line = ending ? `The fight is over: ${ENDINGS[ending]}.` : 'The fight is over.';
  report.tell('', bold(line));
  report.turningPoint(line);
}

/** The second thoughts that one round allows lapse when the next is rolled. */
export function closeBooks(state: State): void {
  removeWhere(state.deflections);
  removeWhere(state.risks, ({ repair, comms }) => repair !== undefined || comms !== undefined);
}

/** Clears away the ships that were made for an earlier fight, unless something still mentions them. */
export function clearWrecks(state: State): void {
  removeWhere(state.verdicts);
  if (!scan(state.ships).some(({ foe }) => foe?.passing)) return;
  const mentioned = new Set(pointersIn({ ...state, ships: undefined }));
  removeWhere(state.ships, ({ id, foe, about }) => foe?.passing === true && !about && !mentioned.has(id));
}
