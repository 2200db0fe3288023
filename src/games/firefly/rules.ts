export const DIE = 10;
export const SUCCESS = 9;
export const DRAMA_BONUS = 10;

export const ATTRIBUTES = ['Strength', 'Dexterity', 'Constitution', 'Intelligence', 'Perception', 'Willpower'] as const;
export type Attribute = (typeof ATTRIBUTES)[number];

export const POOLS = ['Attribute', 'Skill', 'Quality'] as const;
export type Pool = (typeof POOLS)[number];

export const STARTING_POINTS: Readonly<Record<Pool, number>> = { Attribute: 15, Skill: 20, Quality: 15 };
export const HIGHEST_ATTRIBUTE = 6;
export const MOST_FROM_DRAWBACKS = 10;
export const CREW_DRAMA = 10;

export const SHELL_ATTRIBUTE = 2;
export const SHELL_COST = 8;
export const SPACES_PER_SIZE = 10;
export const SHIP_DRAMA = 5;
export const MOST_WEAR = 5;
export const PILOT_FIRING = -2;
export const SIDE_ENGINE_OUT = -2;

/** At or below these Life Points, a person tests to stay conscious or alive, and a ship breaks or breaks up. */
export const CRITICAL = 0;
export const MORTAL = -10;

export const sum = (numbers: readonly number[]): number => numbers.reduce((total, number) => total + number, 0);

export function successLevels(total: number): number {
  if (total < SUCCESS) return 0;
  if (total <= 16) return Math.floor((total - 7) / 2);
  return total <= 20 ? 5 : Math.floor((total - 3) / 3);
}

/** `toBeat` is an opponent's total or an evasion. The defender wins ties. */
export function succeeds(total: number, levelsNeeded: number = 1, toBeat: number = 0): boolean {
  return successLevels(total) >= levelsNeeded && total > toBeat;
}

export const levelCost = (level: number): number => Math.min(level, 5) + 3 * Math.max(0, level - 5);

/** Strength and Constitution for a person; Structure and Size for a ship. */
export const lifePoints = (first: number, second: number, hardToKill: number): number =>
  10 + 4 * (first + second) + 3 * hardToKill;

export function woundPenalty(life: number): number {
  if (life < 5) return -4;
  return life <= 10 ? -2 : 0;
}

export function manoeuvrePenalty(life: number): number {
  if (life <= 5) return -4;
  return life <= 10 ? -2 : 0;
}

export const consciousnessPenalty = (life: number): number => Math.min(0, life);
export const survivalPenalty = (life: number): number => Math.min(0, Math.ceil(life / 10)) || 0;
export const dramaHealing = (damage: number): number => Math.floor(damage / 2);

export const sizeFor = (spaces: number): number => Math.ceil(spaces / SPACES_PER_SIZE);
export const apparentSize = (size: number, compact: boolean): number => (compact ? Math.max(1, size - 1) : size);
export const tripTime = (atSpeedTwo: number, speed: number): number => (atSpeedTwo * 2) / speed;

export const weaponDamage = (weapon: { base: number; bonus: number }, levels: number): number =>
  weapon.base + weapon.bonus * levels;
export const shieldSoak = (level: number, operatorLevels: number = 0): number => 4 * (level + operatorLevels);
export const damageTaken = (damage: number, structure: number, soak: number): number =>
  Math.max(0, damage - structure - soak);

export function tractorHolds(level: number, manoeuvre: number, speed: number, needs: 'either' | 'both'): boolean {
  return (needs === 'either' ? Math.min(manoeuvre, speed) : Math.max(manoeuvre, speed)) <= level;
}

/** Undefined while the shares that have not voted could still decide it. */
export function voteCarries(ayes: number, noes: number, shares: number): boolean | undefined {
  if (ayes * 2 > shares) return true;
  return noes * 2 >= shares && shares > 0 ? false : undefined;
}
