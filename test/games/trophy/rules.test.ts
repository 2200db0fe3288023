import { describe, expect, it } from 'vitest';
import {
  chanceOfRuin,
  chanceThat,
  chanceToWinContest,
  plainDice,
  spreadOf,
} from '../../../src/games/trophy/chances.ts';
import {
  compareContest,
  facesOf,
  huntResult,
  poolOf,
  riskResult,
  riskRuins,
  rollPool,
  succeeds,
} from '../../../src/games/trophy/rules.ts';
import {
  beats,
  CONDITIONS,
  enduranceLeft,
  forbids,
  penaltiesOn,
  shipDiceEarned,
} from '../../../src/games/trophy/ship-rules.ts';
import { TestDice } from '../../support/dice.ts';

const everyRoll = (dice: number): number[][] =>
  dice === 0 ? [[]] : everyRoll(dice - 1).flatMap((rest) => [1, 2, 3, 4, 5, 6].map((face) => [...rest, face]));

const counted = (dice: number, passes: (faces: number[]) => boolean) =>
  everyRoll(dice).filter(passes).length / 6 ** dice;

describe('base rolls', () => {
  it('reads the highest die of a Risk Roll', () => {
    expect([[3, 1], [2, 4], [5], [1, 6]].map(riskResult)).toEqual([
      'failure',
      'success with a complication',
      'success with a complication',
      'success',
    ]);
  });

  it.each([
    [[4], [4], 3, true],
    [[5], [4], 1, false],
    [[2], [3], 3, false],
    [[], [2], 1, true],
    [[2], [], 1, false],
  ])('light %j and dark %j at Ruin %i: ruins is %s', (light, dark, ruin, ruins) => {
    expect(riskRuins({ light, dark }, ruin)).toBe(ruins);
  });

  it('reads a Hunt', () => {
    expect([1, 2, 3, 4, 5, 6].map((face) => Object.values(huntResult([face])).join())).toEqual([
      'lose all,true',
      'none,true',
      'none,true',
      'gain one,true',
      'gain one,true',
      'gain one,false',
    ]);
  });

  it('gives a Contest to the most 6s, then 5s, and so on', () => {
    expect(compareContest([6], [5, 5, 5])).toBeGreaterThan(0);
    expect(compareContest([6, 4], [6, 5])).toBeLessThan(0);
    expect(compareContest([6, 1], [6])).toBeGreaterThan(0);
    expect(compareContest([2, 6], [6, 2])).toBe(0);
  });
});

describe('the ship', () => {
  it('stacks penalties on the actions that they name', () => {
    expect(penaltiesOn(CONDITIONS, 'Fly')).toEqual(['Engines hit', 'Systems damaged']);
    expect(penaltiesOn(CONDITIONS, 'Fire')).toEqual(['Targeting malfunction', 'Systems damaged']);
    expect(penaltiesOn(CONDITIONS, 'Engineering')).toEqual(['Drive damaged', 'Systems damaged']);
    expect(penaltiesOn(CONDITIONS, 'Repair')).toEqual(['Systems damaged']);
    expect(penaltiesOn(CONDITIONS, 'Comms')).toEqual(['Systems damaged']);
    expect((['Fly', 'Fire', 'Repair'] as const).map((action) => forbids(CONDITIONS, action))).toEqual([
      true,
      true,
      false,
    ]);
  });

  it('keeps the lower of two dice when the pool is gone, and loses a dark die last', () => {
    expect(rollPool(new TestDice(6, 2), poolOf(0))).toEqual({ light: [2], dark: [], help: [], dropped: 6 });
    expect(rollPool(new TestDice(3, 5), poolOf(-1, 1))).toEqual({ light: [], dark: [3], help: [], dropped: 5 });
    expect(poolOf(-1, 1, 1)).toEqual({ light: 0, dark: 1, help: 0, keepLower: false });
  });

  it('earns a ship die for a 4 or 5 and two for a 6', () => {
    expect(shipDiceEarned([3, 4, 5, 6], 'each')).toBe(4);
    expect(shipDiceEarned([3, 4, 5, 6], 'highest')).toBe(2);
  });

  it('beats Endurance with the two highest, and never wears it below 2', () => {
    expect([beats([1, 4, 4], 8, 'reach'), beats([1, 4, 4], 8, 'exceed'), beats([3, 3, 3], 8, 'reach')]).toEqual([
      true,
      false,
      false,
    ]);
    expect(enduranceLeft({ endurance: 4, worn: 9 })).toBe(2);
  });
});

describe('odds', () => {
  it.each([
    [1, [17, 0, 0, 0, 0, 0, 0]],
    [2, [72, 58, 42, 28, 17, 8, 3]],
    [3, [89, 81, 68, 52, 36, 20, 7]],
    [4, [96, 91, 83, 69, 52, 32, 13]],
    [5, [98, 96, 91, 81, 65, 43, 20]],
  ])('match the known values for %i dice', (dice, known) => {
    const chances = [6, 7, 8, 9, 10, 11, 12].map((endurance) =>
      chanceThat(plainDice(dice), (faces) => beats(faces, endurance, 'reach')),
    );
    expect(chances.map((chance) => Math.round(chance * 100))).toEqual(known);
  });

  it.each([
    [0, 0, 0],
    [-1, 1, 0],
    [0, 1, 0],
    [1, 1, 0],
    [2, 1, 1],
    [2, 2, 0],
  ])('match every roll of %i light, %i dark and %i Help dice', (light, dark, help) => {
    const pool = poolOf(light, dark, help);
    const dice = pool.keepLower ? 2 : light + dark + help;
    const hand = (faces: number[]) => rollPool(new TestDice(...faces), pool);
    expect(chanceThat(pool, succeeds)).toBeCloseTo(
      counted(dice, (faces) => succeeds(facesOf(hand(faces)))),
      12,
    );
    for (const ruin of [1, 3, 5])
      expect(chanceOfRuin(pool, ruin)).toBeCloseTo(
        counted(dice, (faces) => riskRuins(hand(faces), ruin)),
        12,
      );
    spreadOf(pool, (faces) => shipDiceEarned(faces, 'each')).forEach((chance, earned) => {
      expect(chance).toBeCloseTo(
        counted(dice, (faces) => shipDiceEarned(facesOf(hand(faces)), 'each') === earned),
        12,
      );
    });
  });

  it.each([
    [1, 1],
    [2, 2],
    [3, 2],
    [1, 4],
  ])('match every Contest of %i dice against %i', (mine, theirs) => {
    const wins = counted(mine + theirs, (faces) => compareContest(faces.slice(0, mine), faces.slice(mine)) > 0);
    expect(chanceToWinContest(mine, theirs)).toBeCloseTo(wins, 12);
  });
});
