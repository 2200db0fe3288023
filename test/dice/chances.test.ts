import { expect, test } from 'vitest';
import { Refusal } from '../../src/core/refusal.ts';
import { atLeast, chanceOf, combine, expected, forEachHand, scoreDistribution } from '../../src/dice/chances.ts';

test('successes follow the binomial', () => {
  const successes = scoreDistribution(3, 6, (face) => face >= 5);
  expect(successes.map((chance) => Math.round(chance * 27))).toEqual([8, 12, 6, 1]);
  expect(expected(successes)).toBeCloseTo(1, 12);
  expect(atLeast(successes, 1)).toBeCloseTo(19 / 27, 12);
});

test('only the certain is 1 and only the impossible is 0', () => {
  const total = scoreDistribution(40, 6, (face) => face);
  expect(atLeast(total, 40)).toBe(1);
  expect(atLeast(total, 41)).toBeLessThan(1);
  expect(atLeast(total, 240)).toBeGreaterThan(0);
  expect(atLeast(total, 241)).toBe(0);
  expect(chanceOf(7, 6, () => true)).toBe(1);
  expect(chanceOf(7, 6, () => false)).toBe(0);
});

test('two outcomes add up', () => {
  const die = scoreDistribution(1, 6, (face) => face);
  expect(combine(die, die)[7]).toBeCloseTo(1 / 6, 12);
});

test('each hand is visited once, weighted by its orderings', () => {
  const hands: string[] = [];
  forEachHand(3, 2, (faces, chance) => hands.push(`${faces.join('')}:${Math.round(chance * 8)}`));
  expect(hands).toEqual(['111:1', '112:3', '122:3', '222:1']);
  expect(chanceOf(4, 6, (faces) => Math.max(...faces) === 6)).toBeCloseTo(671 / 1296, 12);
  expect(chanceOf(0, 6, (faces) => faces.length === 0)).toBe(1);
});

test('too many hands are refused', () => {
  expect(() => chanceOf(1e9, 6, () => true)).toThrow(Refusal);
});
