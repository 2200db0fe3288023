import { levelCost, lifePoints, MOST_FROM_DRAWBACKS, type Pool, STARTING_POINTS, sum } from '../rules.ts';
import type { Character, Ship } from '../state.ts';

export const HARD_TO_KILL = 'Hard to Kill';

export const skillOf = (character: Character, skill: string): number =>
  character.skills.find(({ name }) => name === skill)?.level ?? 0;

/** It costs one point a level. */
export const hardToKillOf = (character: Character): number =>
  character.qualities.find(({ name }) => name === HARD_TO_KILL)?.cost ?? 0;

export function fullLife(character: Character): number {
  const { Strength, Constitution } = character.attributes;
  return lifePoints(Strength, Constitution, hardToKillOf(character));
}

export const lifeOf = (character: Character): number => fullLife(character) - character.damage;

export const shareOf = (ship: Ship, { id }: Character): number =>
  ship.shares.find(({ character }) => character === id)?.points ?? 0;

export const drawbackPoints = (character: Character): number =>
  sum(character.qualities.map(({ cost }) => Math.max(0, -cost)));

export function pointsIn(character: Character, pool: Pool): number {
  const earned = pool === 'Quality' ? Math.min(MOST_FROM_DRAWBACKS, drawbackPoints(character)) : 0;
  return STARTING_POINTS[pool] + character.awarded[pool] + earned;
}

export function spentFrom(character: Character, pool: Pool): number {
  if (pool === 'Attribute') return sum(Object.values(character.attributes).map(levelCost));
  if (pool === 'Skill') return sum(character.skills.map(({ level }) => levelCost(level)));
  return character.invested + sum(character.qualities.map(({ cost }) => Math.max(0, cost)));
}

export const unspent = (character: Character, pool: Pool): number =>
  pointsIn(character, pool) - spentFrom(character, pool);
