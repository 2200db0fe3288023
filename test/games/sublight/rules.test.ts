import { expect, test } from 'vitest';
import { percent } from '../../../src/core/words.ts';
import { chanceToSucceed, successOdds } from '../../../src/games/sublight/rolls.ts';
import { diceLent, everySkillAt, manStations, successesIn } from '../../../src/games/sublight/rules.ts';

test('each die at or above the target is a success', () => {
  expect(successesIn([4, 5, 6], 5)).toBe(2);
  expect(successesIn([1, 2, 3], 5)).toBe(0);
});

test('Help is capped by the lesser skill', () => {
  expect([diceLent(5, 1, 0), diceLent(1, 5, 0), diceLent(5, 3, 2)]).toEqual([1, 1, 1]);
});

test('the known chances at target 5', () => {
  expect([1, 2, 3, 6].map((dice) => percent(chanceToSucceed(dice, 5), 1))).toEqual([
    '33.3%',
    '55.6%',
    '70.4%',
    '91.2%',
  ]);
});

test.each([2, 3, 4, 5, 6])('the odds at target %i match a count of every roll of four dice', (target) => {
  const counts = [0, 0, 0, 0, 0];
  for (let roll = 0; roll < 6 ** 4; roll++) {
    counts[
      successesIn(
        [...roll.toString(6).padStart(4, '0')].map((digit) => Number(digit) + 1),
        target,
      )
    ]++;
  }
  expect(successOdds(4, target)).toEqual(counts.map((times) => expect.closeTo(times / 6 ** 4, 12)));
});

test('an empty station goes to the best hand who has none', () => {
  const wash = { id: 'wash', skills: { ...everySkillAt(0), Drive: 4, Talk: 2 } };
  const mal = { id: 'mal', skills: { ...everySkillAt(1), Drive: 2 } };
  expect(manStations([mal, wash], {})).toMatchObject({ Drive: wash, Talk: mal });
  expect(manStations([mal, wash], { Drive: 'mal' })).toMatchObject({ Drive: mal, Talk: wash });
});
