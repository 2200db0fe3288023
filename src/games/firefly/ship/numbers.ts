import {
  apparentSize,
  lifePoints,
  MOST_WEAR,
  SHELL_ATTRIBUTE,
  SHELL_COST,
  SHIP_DRAMA,
  SIDE_ENGINE_OUT,
  SPACES_PER_SIZE,
  sum,
} from '../rules.ts';
import type { Fault, Ship } from '../state.ts';
import { builtIn, type QualityName, WEAPON_NAMES, WEAPONS, type WeaponName } from './catalogue.ts';
import type { FaultKind } from './tables.ts';

export const levelNamed = (ship: Ship, name: string): number =>
  ship.qualities.find((quality) => quality.name === name)?.level ?? 0;
export const levelOf: (ship: Ship, name: QualityName) => number = levelNamed;

export const hasFault = (ship: Ship, kind: FaultKind): boolean => ship.faults.some((fault) => fault.kind === kind);
export const faultName = ({ kind, part }: Fault): string => (part ? `${kind}: ${part}` : kind);

export const structureOf = (ship: Ship): number => SHELL_ATTRIBUTE + levelOf(ship, 'Sturdy');
export const sizeOf = (ship: Ship): number => SHELL_ATTRIBUTE + levelOf(ship, 'Big');
export const manoeuvreOf = (ship: Ship): number => SHELL_ATTRIBUTE + levelOf(ship, 'Side Engines');
export const speedOf = (ship: Ship): number =>
  hasFault(ship, 'Main engine') ? 0 : SHELL_ATTRIBUTE + levelOf(ship, 'Main Engines');

const bulkOf = (ship: Ship): number => apparentSize(sizeOf(ship), levelOf(ship, 'Compact') > 0);

export const pilotingOf = (ship: Ship): number =>
  manoeuvreOf(ship) - bulkOf(ship) + (hasFault(ship, 'Side engine') ? SIDE_ENGINE_OUT : 0);
export const accelerationOf = (ship: Ship): number => speedOf(ship) / bulkOf(ship);

export const fullHull = (ship: Ship): number =>
  lifePoints(structureOf(ship), sizeOf(ship), levelOf(ship, 'Hard to Kill'));
export const hullOf = (ship: Ship): number => fullHull(ship) - ship.damage;

export const fullDrama = (ship: Ship): number => SHIP_DRAMA + levelOf(ship, 'Beloved');
export const dramaOf = (ship: Ship): number => fullDrama(ship) - ship.dramaSpent;

export const wearOf = (ship: Ship): number =>
  Math.max(-MOST_WEAR, Math.min(MOST_WEAR, levelOf(ship, 'Wear and Tear') + ship.upkeep));

const payments = (ship: Ship): number[] => ship.qualities.flatMap(({ paid }) => paid);

export const pointsSpent = (ship: Ship): number => SHELL_COST + sum(payments(ship).filter((paid) => paid > 0));
export const pointsInvested = (ship: Ship): number => sum(ship.shares.map(({ points }) => points));
export const pointsFromDrawbacks = (ship: Ship): number => sum(payments(ship).map((paid) => Math.max(0, -paid)));
export const budgetOf = (ship: Ship): number => ship.granted + pointsInvested(ship) + pointsFromDrawbacks(ship);

export function spacesUsed(ship: Ship): number {
  const bulky = ship.qualities.filter(({ name, level }) => level > 0 && !builtIn(name)?.spaceless);
  return 4 * SHELL_ATTRIBUTE + bulky.flatMap(({ paid }) => paid).filter((paid) => paid >= 0).length;
}

export const spacesOf = (ship: Ship): number => SPACES_PER_SIZE * sizeOf(ship);
export const spareSpaces = (ship: Ship): number => spacesOf(ship) - spacesUsed(ship);

export const mounted = (ship: Ship, name: WeaponName): number =>
  ship.weapons.filter(({ kind }) => kind === name).length;
export const weaponKinds = (ship: Ship): WeaponName[] => WEAPON_NAMES.filter((name) => mounted(ship, name) > 0);
export const freeWeaponLevels = (ship: Ship): number =>
  levelOf(ship, 'Weapons') - sum(ship.weapons.map(({ kind }) => WEAPONS[kind].levels));

export const workingWeapons = (ship: Ship, name: WeaponName): number =>
  mounted(ship, name) - ship.faults.filter(({ kind, part }) => kind === 'Weapon' && part === name).length;
export const workingShuttles = (ship: Ship): number =>
  levelOf(ship, 'Shuttle') - ship.faults.filter(({ kind }) => kind === 'Shuttle').length;

/** Endless for a gun. */
export function shotsLeft(ship: Ship, name: WeaponName): number {
  const { spare } = WEAPONS[name];
  return spare ? mounted(ship, name) + levelOf(ship, spare) - (ship.fired[name] ?? 0) : Number.POSITIVE_INFINITY;
}

/** One entry for each weapon that could fire now: the hardest-hitting gun first, and torpedoes last. */
export function readyWeapons(ship: Ship): WeaponName[] {
  const ready = WEAPON_NAMES.toReversed().flatMap((name) =>
    Array<WeaponName>(Math.max(0, Math.min(workingWeapons(ship, name), shotsLeft(ship, name)))).fill(name),
  );
  return [...ready.filter((name) => !WEAPONS[name].spare), ...ready.filter((name) => WEAPONS[name].spare)];
}
