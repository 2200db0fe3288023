import { expect, test } from 'vitest';
import { secureDice } from '../../src/dice/secure.ts';

test('every face comes up about as often as it should', () => {
  const counts = new Map<number, number>();
  for (const face of secureDice.roll(60_000, 6)) counts.set(face, (counts.get(face) ?? 0) + 1);
  expect([...counts.keys()].sort()).toEqual([1, 2, 3, 4, 5, 6]);
  // Seven standard deviations: fair dice fail about once in a hundred billion runs.
  for (const seen of counts.values()) expect(Math.abs(seen - 10_000)).toBeLessThan(640);
});

test('a size that does not divide the random range favours no faces', () => {
  // Taking the remainder alone would put half of these in the lowest third.
  const low = secureDice.roll(30_000, 3 * 2 ** 30).filter((face) => face <= 2 ** 30);
  expect(Math.abs(low.length - 10_000)).toBeLessThan(600);
});

test('a die with no sides is an error, not a hang', () => {
  expect(() => secureDice.roll(1, 0)).toThrow(RangeError);
});
