export const STATS = ['Suave', 'Athleticism', 'Intellect', 'Luck'] as const;
export type Stat = (typeof STATS)[number];
export type Stats = Record<Stat, number>;

export const LISTED_SKILLS: Readonly<Record<Stat, readonly string[]>> = {
  Suave: ['Negotiation', 'Haggling', 'Lying', 'Theatre', 'Singing', 'Charm'],
  Athleticism: ['Martial Arts', 'Intimidation', 'Metal Working', 'Parkour', 'Acrobatics', 'Throwing'],
  Intellect: ['Electronics', 'Animal Husbandry', 'Agriculture', 'Programming', 'Architecture', 'Navigation'],
  Luck: [],
};

export const LEAST_STATS: Readonly<Stats> = { Suave: 1, Athleticism: 1, Intellect: 1, Luck: 0 };
export const STARTING_POINTS = { stat: 14, skill: 18 } as const;
export const STARTING_SKILLS = 6;
export const STARTING_GEAR = [1, 2, 3] as const;
export const HIGHEST_RANK = 6;
export const SPECIALTY_DICE = 2;
export const WORST_COMPLICATION = 3;
export const HIGHEST_BONUS = 3;

export const DIFFICULTIES = ['easy', 'medium', 'hard'] as const;
export const USUAL_SCALE = [1, 3, 9] as const;

export const sum = (numbers: readonly number[]): number => numbers.reduce((total, number) => total + number, 0);

/** Stat, skill and bonuses add dice, and maluses remove them. Nothing removes a specialty's two. */
export function poolSize(parts: readonly number[], specialty: boolean): number {
  return Math.max(0, sum(parts)) + (specialty ? SPECIALTY_DICE : 0);
}

export const succeeds = (face: number): boolean => face >= 4;

/** Successes include the 6s, and failures the 1s. */
export interface Tally {
  successes: number;
  failures: number;
  sixes: number;
  ones: number;
}

export function tally(faces: readonly number[]): Tally {
  const successes = faces.filter(succeeds).length;
  const showing = (wanted: number): number => faces.filter((face) => face === wanted).length;
  return { successes, failures: faces.length - successes, sixes: showing(6), ones: showing(1) };
}

/** A roll with no target only counts, so it never passes. */
export const passes = (successes: number, target: number | undefined): boolean =>
  target !== undefined && successes >= target;

export type Critical = 'success' | 'failure' | undefined;

/** Our ruling: two or more extreme faces that outnumber both their plain neighbours and the other extreme. */
export function automaticCritical({ successes, failures, sixes, ones }: Tally, target: number | undefined): Critical {
  if (target === undefined) return undefined;
  if (passes(successes, target)) return sixes >= 2 && sixes > successes - sixes && sixes > ones ? 'success' : undefined;
  return ones >= 2 && ones > failures - ones && ones > sixes ? 'failure' : undefined;
}

/** On a roll that the GM has marked, 6s and 1s are weighed against each other. */
export function calledCritical({ sixes, ones }: Tally): Critical {
  if (sixes === ones) return undefined;
  return sixes > ones ? 'success' : 'failure';
}

/** A complication on Luck cuts rerolls too. */
export const rerollsPerSession = (luck: number, complications: number): number => Math.max(0, luck - complications);

export const SIDES = ['crew', 'opposition'] as const;
export type Side = (typeof SIDES)[number];

/** More successes wins a Struggle. Failures are not subtracted, and a tie has no winner. */
export function winnerOf(crew: number, opposition: number): Side | undefined {
  if (crew === opposition) return undefined;
  return crew > opposition ? 'crew' : 'opposition';
}

/** One resource for each step, and something new starts from 0. */
export const resourceCost = (fromBonus: number, toBonus: number): number => toBonus - fromBonus;

/** A piece of gear for each player character, and one building. */
export const usualSalvage = (playerCharacters: number): number => playerCharacters + 1;
