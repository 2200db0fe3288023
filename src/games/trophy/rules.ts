import type { Dice } from '../../dice/dice.ts';

export const TECH_SKILLS = ['Pilot', 'Engineering', 'Mechanic', 'Heavy'] as const;
export type TechSkill = (typeof TECH_SKILLS)[number];

export const STARTING_RUIN = 1;
export const MOST_RUIN = 6;
export const LEAST_ENDURANCE = 2;
export const MOST_ENDURANCE = 12;
export const TOKENS_FOR_A_GOAL = 3;
/** The most dice of one kind in a roll. */
export const MOST_DICE = 12;

/** Of skills, Conditions, weapons, armour or Supply boxes on one sheet. */
export const MOST_OF_EACH = 20;

export const isLost = ({ ruin }: { ruin: number }): boolean => ruin >= MOST_RUIN;

/** Armour, or Supply boxes: so many in all, and so many used. */
export interface Boxes {
  most: number;
  marked: number;
}

export const unmarked = ({ most, marked }: Boxes): number => most - marked;

export interface Pool {
  light: number;
  dark: number;
  help: number;
  /** The pool came to nothing, so its one die is rolled twice and the lower face kept. */
  keepLower: boolean;
}

export interface Hand {
  light: number[];
  dark: number[];
  help: number[];
  dropped?: number | undefined;
}

/** `light` is net of penalties. Once the light dice are gone, penalties take Help dice, and dark dice last. */
export function poolOf(light: number, dark: number = 0, help: number = 0): Pool {
  if (light + help + dark <= 0) return { light: dark > 0 ? 0 : 1, dark: dark > 0 ? 1 : 0, help: 0, keepLower: true };
  const within = (dice: number): number => Math.min(Math.max(dice, 0), MOST_DICE);
  return {
    light: within(light),
    help: within(Math.min(help, light + help)),
    dark: within(Math.min(dark, light + help + dark)),
    keepLower: false,
  };
}

export const sizeOf = ({ light, dark, help }: Pool): number => light + dark + help;

export function rollPool(dice: Dice, { light, dark, help, keepLower }: Pool): Hand {
  const roll = (count: number): number[] => (count > 0 ? dice.roll(count, 6) : []);
  if (!keepLower) return { light: roll(light), dark: roll(dark), help: roll(help) };
  const faces = roll(2);
  const kept = [Math.min(...faces)];
  return { light: dark > 0 ? [] : kept, dark: dark > 0 ? kept : [], help: [], dropped: highest(faces) };
}

export const facesOf = ({ light, dark, help }: Hand): number[] => [...light, ...dark, ...help];
export const highest = (faces: readonly number[]): number => Math.max(0, ...faces);
export const showing = (faces: readonly number[], face: number): number =>
  faces.filter((shown) => shown === face).length;

export function twoHighest(faces: readonly number[]): number {
  let first = 0;
  let second = 0;
  for (const face of faces) {
    second = Math.max(second, Math.min(first, face));
    first = Math.max(first, face);
  }
  return first + second;
}

export type RiskResult = 'failure' | 'success with a complication' | 'success';

export function riskResult(faces: readonly number[]): RiskResult {
  const face = highest(faces);
  if (face === 6) return 'success';
  return face >= 4 ? 'success with a complication' : 'failure';
}

export const succeeds = (faces: readonly number[]): boolean => riskResult(faces) !== 'failure';

type OwnDice = Readonly<Record<'light' | 'dark', readonly number[]>>;

/** A tie counts as dark. Help dice play no part. */
export const darkIsHighest = ({ light, dark }: OwnDice): boolean => highest(dark) >= highest(light);

export const riskRuins = (hand: OwnDice, ruin: number): boolean => darkIsHighest(hand) && highest(hand.dark) > ruin;

export interface HuntResult {
  tokens: 'lose all' | 'none' | 'gain one';
  terrible: boolean;
}

export function huntResult(faces: readonly number[]): HuntResult {
  const face = highest(faces);
  if (face === 1) return { tokens: 'lose all', terrible: true };
  return { tokens: face >= 4 ? 'gain one' : 'none', terrible: face < 6 };
}

export const winsCombat = (faces: readonly number[], endurance: number): boolean => twoHighest(faces) >= endurance;

export const weakPointHits = (dark: readonly number[], weakPoints: readonly number[]): number =>
  dark.filter((face) => weakPoints.includes(face)).length;

/** Most 6s wins, then most 5s, and so on: each face outweighs any number of lower ones that a pool can hold. */
export const contestScore = (faces: readonly number[]): number =>
  faces.reduce((score, face) => score + (1 << (5 * (face - 1))), 0);

/** Above 0 if the first hand wins, and below 0 if the second does. */
export const compareContest = (first: readonly number[], second: readonly number[]): number =>
  contestScore(first) - contestScore(second);

export const contestRuin = (dark: readonly number[]): number => showing(dark, 1);
