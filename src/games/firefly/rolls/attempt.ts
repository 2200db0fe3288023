import { dotted } from '../../../core/words.ts';
import { isGone } from '../harm.ts';
import type { WeaponName } from '../ship/catalogue.ts';
import { faultName, levelOf, mounted, readyWeapons, speedOf, workingWeapons } from '../ship/numbers.ts';
import { type Body, type Character, isPerson, type Ship, type State } from '../state.ts';
import { ACTIONS, type ActionName, isBodyTest } from './actions.ts';
import { type Subject, traitsName } from './traits.ts';

export interface Term {
  name: string;
  value: number;
  /** It belongs to a hidden sheet. */
  veiled?: boolean;
}

/** `mending` this restores Life Points; anything else names a fault. */
export const HULL = 'Life Points';

/** Everything that is settled before a die is rolled. */
export interface Attempt extends Subject {
  roller: Body;
  ship?: Ship | undefined;
  vs?: Body | undefined;
  /** Success levels needed. */
  target?: number | undefined;
  weapon?: WeaponName | undefined;
  mending?: string | undefined;
  /** The weapon or the repair was asked for, and not filled in. */
  named?: boolean | undefined;
  /** Who pays for the Drama Points below. */
  patron?: Character | undefined;
  drama?: boolean | undefined;
  dramaDamage?: boolean | undefined;
  /** A modifier, gear and the like. */
  extras?: Term[] | undefined;
  /** The roller is also flying the ship. */
  flying?: boolean | undefined;
  /** Of a ramming. */
  speed?: number | undefined;
  note?: string | undefined;
  secret?: boolean | undefined;
}

export const shipTarget = ({ vs }: Attempt): Ship | undefined => (vs && !isPerson(vs) ? vs : undefined);

export const isHeld = ({ fight }: State, { id }: Ship): boolean =>
  fight?.holds.some(({ held }) => held === id) ?? false;

/** Whether it is worth offering, with this ship or with none. */
export function isEquippedFor(action: ActionName, ship: Ship | undefined): boolean {
  const { aboard, needs } = ACTIONS[action];
  if (isBodyTest(action) || !ship) return !isBodyTest(action) && !aboard;
  if (action === 'Destruction test') return ship.testsOwed > 0;
  return action === 'Fire' ? ship.weapons.length > 0 : !needs || levelOf(ship, needs) > 0;
}

export function attemptTitle({ roller, action, traits, weapon, vs, target = 1 }: Attempt): string {
  const what = [action ?? (traits && traitsName(traits)), weapon, vs && `vs ${vs.name}`].filter(Boolean).join(' ');
  return dotted(roller.name, what, target > 1 && `${target} success levels needed`);
}

function rollerObjection({ roller, action, patron, drama, dramaDamage }: Attempt): string | undefined {
  if (isGone(roller)) return `${roller.name} is ${isPerson(roller) ? 'dead' : 'destroyed'}, and cannot act.`;
  if (isBodyTest(action)) {
    if (!isPerson(roller) || !roller.testsOwed.some((test) => test === action))
      return `${roller.name} owes no ${action}. A wound that leaves 0 Life Points or less calls for one.`;
  } else if (isPerson(roller) && roller.condition === 'unconscious') {
    return `${roller.name} is unconscious until healed above 0 Life Points. Someone can /roll Treat.`;
  }
  if (dramaDamage && action !== 'Fire')
    return 'A Drama Point adds to the damage of Fire only. Use with:drama for the roll.';
  const cost = Number(drama ?? 0) + Number(dramaDamage ?? 0);
  if (cost > 0 && !patron) return "That takes a character's Drama Point. For the ship's own, use /ship drama.";
  return patron && patron.drama < cost ? `${patron.name} has too few Drama Points. Roll without.` : undefined;
}

function weaponObjection(ship: Ship, weapon: WeaponName | undefined): string | undefined {
  if (!weapon)
    return `${ship.name} has no weapon ready to fire. Fit one with /ship add, or mend one with /ship repair.`;
  if (mounted(ship, weapon) === 0) return `${ship.name} has no ${weapon}. /ship show lists its weapons.`;
  if (workingWeapons(ship, weapon) === 0) return `The ${weapon} of ${ship.name} is broken until it is repaired.`;
  return readyWeapons(ship).includes(weapon) ? undefined : `${ship.name} has no ${weapon} left. /ship add buys more.`;
}

function shipObjection(state: State, { action, weapon, mending, vs }: Attempt, ship: Ship): string | undefined {
  if (ship.destroyed) return `${ship.name} is destroyed.`;
  const needed = action && ACTIONS[action].needs;
  if (needed && levelOf(ship, needed) === 0) return `${ship.name} has no ${needed}. Fit some with /ship add.`;
  if (action === 'Fire') return weaponObjection(ship, weapon);
  if (action && ACTIONS[action].helm && isHeld(state, ship))
    return `${ship.name} is held by a tractor beam, so it cannot evade, ram or flee.`;
  if ((action === 'Flee' || action === 'Ram' || action === 'Chase') && speedOf(ship) === 0)
    return `${ship.name} has Speed 0 until its main engine is repaired.`;
  if (action === 'Destruction test' && ship.testsOwed === 0)
    return `${ship.name} owes no destruction test. A hit that leaves -10 Life Points or less calls for one.`;
  if (action !== 'Repair' || vs) return undefined;
  const needsIt = mending === HULL ? ship.damage > 0 : ship.faults.some((fault) => faultName(fault) === mending);
  return needsIt ? undefined : `${ship.name} does not need that repair. For other work, roll Fixit.`;
}

function targetObjection({ roller, ship, action, vs, against }: Attempt): string | undefined {
  if (!vs) {
    const needsOne = against || action === 'Ram' || action === 'Tractor';
    return needsOne ? 'That needs an opponent. Name one with vs.' : undefined;
  }
  if (isGone(vs)) return `${vs.name} is ${isPerson(vs) ? 'dead' : 'destroyed'}. Name someone else.`;
  if (action === 'Treat') return isPerson(vs) ? undefined : `${vs.name} is a ship. Roll Repair to mend it.`;
  if (vs.id === roller.id || vs.id === ship?.id) return `${vs.name} cannot be their own opponent. Name another.`;
  if (!action) return isPerson(vs) || vs.npc ? undefined : `${vs.name} has no skills of its own. Name one of its crew.`;
  const { attack, opposedBy } = ACTIONS[action];
  if (!attack && !opposedBy && action !== 'Aim' && action !== 'Scan') return `${action} has no opponent. Leave out vs.`;
  return isPerson(vs) && !opposedBy
    ? `${action} is for ships. Against a person, roll dex + guns or the like.`
    : undefined;
}

/** Why the attempt cannot be made, if it cannot. A round asks again when its moment comes. */
export function objection(state: State, attempt: Attempt): string | undefined {
  const { action, ship } = attempt;
  if (action && ACTIONS[action].aboard && !ship) return `${action} needs a ship. Get one with /ship create.`;
  return rollerObjection(attempt) ?? targetObjection(attempt) ?? (ship && shipObjection(state, attempt, ship));
}
