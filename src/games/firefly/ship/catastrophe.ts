import { bold } from '../../../core/text.ts';
import { type Dice, rollOn } from '../../../dice/dice.ts';
import { diceLine } from '../../../table/cards.ts';
import type { Account } from '../account.ts';
import type { Fault, Ship } from '../state.ts';
import { faultName, levelOf, spareSpaces, weaponKinds, workingShuttles, workingWeapons } from './numbers.ts';
import { CATASTROPHES, FAULT_EFFECTS, LOCATIONS, ROLL_TWICE } from './tables.ts';

/** "Roll twice" and "roll again" can recur, so each visit to a table stops after this many dice. */
const MOST_ROLLS = 8;
const MOST_MINOR_FAULTS = 10;

export function describeFault(fault: Fault): string {
  const effect = FAULT_EFFECTS[fault.kind];
  return effect ? `${faultName(fault)} (${effect})` : faultName(fault);
}

/** A part that is already broken cannot break again, but a ship may have several shuttles or weapons of a kind. */
export function addFault(ship: Ship, fault: Fault): void {
  const alike = ship.faults.filter((other) => faultName(other) === faultName(fault)).length;
  const most = fault.kind === 'Minor fault' ? MOST_MINOR_FAULTS : 1;
  if (fault.kind === 'Weapon' || fault.kind === 'Shuttle' || alike < most) ship.faults.push(fault);
}

function lacks(ship: Ship, part: string): boolean {
  if (part === 'Shuttle') return workingShuttles(ship) === 0;
  if (part === 'Weapon') return weaponKinds(ship).every((kind) => workingWeapons(ship, kind) === 0);
  if (part === 'MedBay') return levelOf(ship, 'MedBay') === 0;
  return (part === 'Cargo bay' || part === 'Passenger quarters') && spareSpaces(ship) === 0;
}

export function rollCatastrophe(dice: Dice, ship: Ship, account: Account): void {
  const faces: number[] = [];
  const told: string[] = [];

  /** When the dice run out with a result still owed, it is the ninth entry, which the GM makes up. */
  function* results<Entry extends string>(table: readonly Entry[]): Generator<Exclude<Entry, typeof ROLL_TWICE>> {
    let owed = 1;
    for (let rolled = 0; owed > 0 && rolled < MOST_ROLLS; rolled++) {
      const { face, entry } = rollOn(dice, table);
      faces.push(face);
      if (entry === ROLL_TWICE) {
        owed++;
        told.push('Roll twice.');
      } else if (lacks(ship, entry)) {
        told.push(`${entry}: none to break, so roll again.`);
      } else {
        owed--;
        yield entry as Exclude<Entry, typeof ROLL_TWICE>;
      }
    }
    if (owed > 0) yield table[8] as Exclude<Entry, typeof ROLL_TWICE>;
  }

  const suffer = (fault: Fault): void => {
    addFault(ship, fault);
    told.push(`Fault: ${describeFault(fault)}`);
  };

  for (const kind of results(CATASTROPHES)) {
    if (kind === 'Hull breach' || kind === 'Fire') {
      for (const part of results(LOCATIONS)) suffer({ kind, part });
    } else if (kind === 'Weapon') {
      const working = weaponKinds(ship).filter((name) => workingWeapons(ship, name) > 0);
      suffer({ kind, part: working.length > 1 ? rollOn(dice, working).entry : working[0] });
    } else {
      suffer({ kind });
    }
  }
  account.tellUnless(ship.hidden, [bold(`Catastrophe aboard ${ship.name}`), diceLine(faces.map(bold)), ...told]);
  if (!ship.hidden) account.turningPoint(`Catastrophe aboard ${ship.name}`);
}
