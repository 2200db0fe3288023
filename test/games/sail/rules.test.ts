import { expect, test } from 'vitest';
import { chanceToPass, chanceWithRerolls, criticalChances } from '../../../src/games/sail/chances.ts';
import {
  automaticCritical,
  calledCritical,
  passes,
  poolSize,
  resourceCost,
  tally,
  winnerOf,
} from '../../../src/games/sail/rules.ts';

const hands = (dice: number): number[][] =>
  dice === 0 ? [[]] : hands(dice - 1).flatMap((hand) => [1, 2, 3, 4, 5, 6].map((face) => [...hand, face]));

test.each([
  [4, 3, '31.3'],
  [6, 3, '65.6'],
  [8, 3, '85.5'],
  [10, 3, '94.5'],
  [10, 9, '1.1'],
  [12, 9, '7.3'],
  [17, 9, '50.0'],
])('%i dice bring %i successes %s%% of the time', (dice, needed, chance) => {
  expect((chanceToPass(dice, needed) * 100).toFixed(1)).toBe(chance);
});

test('pools, costs and winners', () => {
  expect(poolSize([4, 3, 2, -1], false)).toBe(8);
  expect(poolSize([1, -3], false)).toBe(0);
  expect(poolSize([1, -3], true)).toBe(2);
  expect(resourceCost(1, 3)).toBe(2);
  expect([winnerOf(3, 2), winnerOf(2, 3), winnerOf(2, 2)]).toEqual(['crew', 'opposition', undefined]);
});

test.each([
  [[6, 6, 4], 3, 'success'],
  [[6, 6, 4, 5], 3, undefined],
  [[6, 6, 1, 1], 1, undefined],
  [[6], 1, undefined],
  [[1, 1, 2], 1, 'failure'],
  [[1, 1, 2, 3], 1, undefined],
  [[1, 1, 6, 6], 3, undefined],
  [[1, 1, 1, 4], 1, undefined],
  [[6, 6], undefined, undefined],
])('%j against %s is critical: %s', (faces, target, critical) => {
  expect(automaticCritical(tally(faces), target)).toBe(critical);
});

test('a called critical weighs 6s against 1s', () => {
  expect(
    [
      [6, 2],
      [1, 4],
      [1, 6],
    ].map((faces) => calledCritical(tally(faces))),
  ).toEqual(['success', 'failure', undefined]);
});

test('the odds match enumeration', () => {
  const shareOf = (dice: number, holds: (faces: number[]) => boolean) => hands(dice).filter(holds).length / 6 ** dice;
  for (const dice of [0, 1, 3, 5]) {
    for (const target of [1, 3]) {
      expect(chanceToPass(dice, target)).toBeCloseTo(
        shareOf(dice, (faces) => passes(tally(faces).successes, target)),
        12,
      );
      const chances = criticalChances(dice, (rolled) => automaticCritical(rolled, target));
      for (const kind of ['success', 'failure'] as const)
        expect(chances[kind]).toBeCloseTo(
          shareOf(dice, (faces) => automaticCritical(tally(faces), target) === kind),
          12,
        );
    }
  }
  const either = (faces: number[]) =>
    [faces.slice(0, 3), faces.slice(3)].some((roll) => passes(tally(roll).successes, 2));
  expect(chanceWithRerolls(3, 2, 1)).toBeCloseTo(shareOf(6, either), 12);
  expect(chanceWithRerolls(2, 3, 6)).toBe(0);
});
