import type { ShipCard } from '../../../core/picture.ts';
import type { Section } from '../../../core/view.ts';
import { count, dotted, signed, track } from '../../../core/words.ts';
import { lifeWords } from '../harm.ts';
import type { Ship } from '../state.ts';
import { builtIn, launcherOf, WEAPONS, type WeaponName, weaponDice } from './catalogue.ts';
import {
  accelerationOf,
  budgetOf,
  dramaOf,
  fullDrama,
  manoeuvreOf,
  mounted,
  pilotingOf,
  pointsSpent,
  shotsLeft,
  sizeOf,
  spacesOf,
  spacesUsed,
  spareSpaces,
  speedOf,
  structureOf,
  weaponKinds,
  workingWeapons,
} from './numbers.ts';

export const shipDramaTrack = (ship: Ship): string =>
  track('Drama Points', dramaOf(ship), Math.max(dramaOf(ship), fullDrama(ship)));

export const attributeWords = (ship: Ship): string =>
  dotted(
    `Structure ${structureOf(ship)}`,
    `Size ${sizeOf(ship)}`,
    `Maneuvrability ${manoeuvreOf(ship)}`,
    `Speed ${speedOf(ship)}`,
  );

/** The shipyard's sums, shown after every change. */
export function sumLines(ship: Ship): string[] {
  const [spent, budget] = [pointsSpent(ship), budgetOf(ship)];
  return [
    dotted(track('Points', spent, budget), track('Spaces', spacesUsed(ship), spacesOf(ship))),
    attributeWords(ship),
    dotted(`Piloting ${signed(pilotingOf(ship))}`, `Acceleration ${Number(accelerationOf(ship).toFixed(2))}`),
    lifeWords(ship),
    `Cargo and cabins: ${spareSpaces(ship)}`,
    ...(spent > budget
      ? [`The shell needs ${count(spent - budget, 'more point')}. The crew pays with /ship invest.`]
      : []),
    ...(ship.approved ? [] : ["Waiting for the GM's approval."]),
  ];
}

export function describeWeapon(ship: Ship, name: WeaponName): string {
  const [fitted, working] = [mounted(ship, name), workingWeapons(ship, name)];
  const { spare, toHit } = WEAPONS[name];
  return dotted(
    `${name}${fitted > 1 ? ` ×${fitted}` : ''} ${weaponDice(name)}`,
    toHit !== undefined && `${signed(toHit)} to hit`,
    spare && `${shotsLeft(ship, name)} left`,
    working < fitted && (working === 0 ? 'broken' : `${fitted - working} broken`),
  );
}

/** Spare torpedoes are told with their launcher. */
export const fittingsOf = (ship: Ship): Ship['qualities'] => ship.qualities.filter(({ name }) => !launcherOf(name));

type Fitted = Pick<ShipCard, 'weapons' | 'fittings'>;

export const fittedTo = (ship: Ship): Fitted => ({
  weapons: weaponKinds(ship).map((name) => describeWeapon(ship, name)),
  fittings: fittingsOf(ship).map(({ name, level }) => (builtIn(name)?.most === 1 ? name : `${name} ${level}`)),
});

export const fittedSections = ({ weapons, fittings }: Fitted): Section[] => [
  { heading: 'Weapons', lines: weapons },
  { heading: 'Qualities', lines: fittings.length > 0 ? [fittings.join(', ')] : [] },
];
