import { pick } from '../../../core/names.ts';
import { inRange } from '../../../core/options.ts';
import { refuse } from '../../../core/refusal.ts';
import { readStats, type Stat } from '../../../core/stats.ts';
import { requireGm } from '../../../table/crew.ts';
import { edited, HIGHEST_LEVEL } from '../crew/stats.ts';
import { MOST_DAMAGE } from '../harm.ts';
import { MORTAL, MOST_WEAR, SHELL_ATTRIBUTE } from '../rules.ts';
import type { FireflyTurn, Ship, State } from '../state.ts';
import { MOST_LEVELS, type QualityName, WEAPON_NAMES, WEAPONS, type WeaponName, weaponNames } from './catalogue.ts';
import { budgetOf, dramaOf, fullHull, hullOf, levelOf, mounted, shotsLeft, wearOf } from './numbers.ts';
import { onSale, requireLegal, shiftLevel } from './shipyard.ts';

export const MOST_POINTS = 999;

interface Figure {
  names: readonly string[];
  least: number;
  most: number;
  of(ship: Ship): number;
  change(ship: Ship, by: number, state: State): void;
}

export function shiftWear(ship: Ship, by: number): void {
  const rating = Math.max(-MOST_WEAR, Math.min(MOST_WEAR, wearOf(ship) + by));
  ship.upkeep = rating - levelOf(ship, 'Wear and Tear');
}

/** A GM's gift of an attribute is free levels of the quality that raises it. */
const attribute = (quality: QualityName, ...names: string[]): Figure => ({
  names,
  least: SHELL_ATTRIBUTE,
  most: SHELL_ATTRIBUTE + MOST_LEVELS,
  of: (ship) => SHELL_ATTRIBUTE + levelOf(ship, quality),
  change: (ship, by, state) => shiftLevel(ship, { ...onSale(state, quality), cost: 0 }, by),
});

const torpedoes = (name: WeaponName): Figure => ({
  names: weaponNames(name),
  least: 0,
  most: MOST_POINTS,
  of: (ship) => shotsLeft(ship, name),
  change(ship, by) {
    if (mounted(ship, name) === 0) refuse(`${ship.name} has no launcher for that. Add a ${name} first.`);
    ship.fired[name] = (ship.fired[name] ?? 0) - by;
  },
});

function grant(ship: Ship, by: number): void {
  if (ship.granted + by < 0)
    refuse(`Only ${ship.granted} of its points were granted. The rest are shares and drawbacks.`);
  ship.granted += by;
}

function restore(ship: Ship, by: number): void {
  if (ship.damage < by) refuse(`${ship.name} has ${fullHull(ship)} Life Points at most. Hard to Kill adds more.`);
  ship.damage -= by;
  if (hullOf(ship) > MORTAL) Object.assign(ship, { destroyed: false, testsOwed: 0 });
}

const LIFE: Figure = {
  names: ['Life Points', 'LP', 'Hull'],
  least: -MOST_DAMAGE,
  most: MOST_DAMAGE,
  of: hullOf,
  change: restore,
};
const WEAR: Figure = { names: ['Wear and Tear'], least: -MOST_WEAR, most: MOST_WEAR, of: wearOf, change: shiftWear };

const FIGURES: readonly Figure[] = [
  { names: ['Points'], least: 0, most: MOST_POINTS, of: budgetOf, change: grant },
  { names: ['Granted'], least: 0, most: MOST_POINTS, of: ({ granted }) => granted, change: grant },
  LIFE,
  WEAR,
  {
    names: ['Drama Points'],
    least: 0,
    most: MOST_POINTS,
    of: dramaOf,
    change: (ship, by) => Object.assign(ship, { dramaSpent: ship.dramaSpent - by }),
  },
  {
    names: ['Crew'],
    least: 0,
    most: HIGHEST_LEVEL,
    of: ({ crew }) => crew,
    change: (ship, by) => Object.assign(ship, { crew: ship.crew + by }),
  },
  attribute('Sturdy', 'Structure'),
  attribute('Big', 'Size'),
  attribute('Side Engines', 'Maneuvrability'),
  attribute('Main Engines', 'Speed'),
  ...WEAPON_NAMES.filter((name) => WEAPONS[name].spare).map(torpedoes),
];

/** Where a figure can be below 0, a minus sign gives its value and not a change. */
const wantedBy = (stat: Stat, figure: Figure, now: number): number =>
  figure.least < 0 && stat.value < 0 ? stat.value : edited(stat, now);

export function editShip(turn: FireflyTurn, ship: Ship, text: string): void {
  requireGm(turn, "change a ship's numbers outright");
  for (const stat of readStats(text, [], shipAsText(ship))) {
    const figure = pick(stat.name, FIGURES, {
      noun: 'number',
      names: ({ names }) => names,
      advice: '/ship add fits qualities.',
    });
    const now = figure.of(ship);
    const wanted = wantedBy(stat, figure, now);
    if (wanted !== now) figure.change(ship, inRange(stat.name, wanted, figure.least, figure.most) - now, turn.state);
  }
  requireLegal(turn, ship);
}

export function shipAsText(ship: Ship): string {
  const shown = FIGURES.filter(({ names }) => names[0] !== 'Granted' && (ship.npc || names[0] !== 'Crew'));
  const fitted = shown.filter(({ names }) =>
    WEAPON_NAMES.every((name) => name !== names[0] || mounted(ship, name) > 0),
  );
  return fitted.map(({ names, of }) => `${names[0]} ${of(ship)}`).join(', ');
}
