import { describe, expect, test } from 'vitest';
import { plainText } from '../../src/core/text.ts';
import { parseNotation } from '../../src/dice/notation/parse.ts';
import { rollNotation } from '../../src/dice/notation/roll.ts';
import type { Roll } from '../../src/dice/notation/syntax.ts';
import { oddsOf } from '../../src/dice/odds/odds.ts';
import { Budget } from '../../src/dice/odds/spread.ts';
import { quickChance, summarise } from '../../src/dice/odds/summary.ts';
import { diceFrom, refusalOf } from './support.ts';

const parsed = (text: string) => parseNotation(text)[0] as Roll;
const summary = (text: string) => summarise(parseNotation(text))[0];

/** Runs the real roller on every sequence of faces, giving up on those longer than `most`. */
function enumerate(roll: Roll, most: number) {
  const totals = new Map<number, number>();
  let passes = 0;
  let unexplored = 0;
  const explore = (faces: number[], chance: number) => {
    let used = 0;
    try {
      const dice = diceFrom((sides) => {
        if (used === faces.length) throw sides;
        return faces[used++] as number;
      });
      for (const { total, check } of rollNotation([roll], dice)) {
        totals.set(total, (totals.get(total) ?? 0) + chance);
        if (check?.passed) passes += chance;
      }
    } catch (sides) {
      if (typeof sides !== 'number') throw sides;
      if (faces.length === most) unexplored += chance;
      else for (let face = 1; face <= sides; face++) explore([...faces, face], chance / sides);
    }
  };
  explore([], 1);
  return { totals, passes, unexplored };
}

describe('odds match enumeration of the roller', () => {
  test.each([
    ...[
      '3d6',
      '0d6',
      '5d1',
      '4dF+2',
      'd%',
      '7/2',
      '(2d6+3)*2',
      '1d6*1d6',
      '-1d8/3',
      '1d20/1d4',
      '2d6-1d8',
      '-(1d4*2)-(-1d6)',
    ],
    ...['4d6kh3', '4d6kl2', '2d20kl1', '5d4dl1dh1', '5d4dl3dh1', '3d6kh5', '3d6kh0', '4dFkh2', '4d6kh3>=4'],
    ...['5d6>=4', '5d6<3', '4d6=6', '3d10>=8f1', '4d6kl3>=5f1', '2d6>=5+2d8>=5', '(4d6>=5)>=2'],
    ...['1d20+5>=15', '2d6>=7', '3d6<=10', '2d20kh1>=15', '1d20>1d20', '(1d20>=11)*2d6', '2d6=7'],
    ...['3d4ro1', '3d4ro<3kh2', '3d4r1', '2d6r<3', '3d4r1kh2', '2d4r4!'],
    ...['1d6!', '2d4!', '2d4!t3', '2d6!>4', '2d4e1', '2d4e2', '2dF!', '1d6!>=8', '1d4r1!', '1d4ro1!'],
    ...['2d4!!', '2d4!!kh1', '2d4!!t6', '3d4!kh2', '3d4!kl2', '2d4!dl1', '2d4e1kh1', '2d4e1dh1', '3d4!kh2>=4f1'],
  ])('%s', (text) => {
    const roll = parsed(text);
    const odds = oddsOf(roll.expression, new Budget(Infinity));
    const { totals, passes, unexplored } = enumerate(roll, text.includes('!>') || /r</.test(text) ? 11 : 16);
    expect(unexplored).toBeLessThan(2e-3);
    expect(odds.totals.reduce((sum, { chance }) => sum + chance, 0)).toBeCloseTo(1, 10);
    const worked = new Map(odds.totals.map(({ total, chance }) => [total, chance]));
    // Enumeration can only fall short, and only by the sequences that it gave up on.
    for (const [total, chance] of totals) expect((worked.get(total) ?? 0) - chance).toBeGreaterThan(-1e-11);
    if (unexplored === 0) expect(worked.size).toBe(totals.size);
    expect(Math.abs((odds.passes ?? 0) - passes)).toBeLessThan(unexplored + 1e-11);
  });
});

test('large pools keep their known averages', () => {
  const average = (text: string) => plainText(summary(text)?.lines ?? '').match(/Average ([\d.]+)/)?.[1];
  expect(['1000d6', '100d100', '1000d6>=5', '20d6!', '1000d20kh1'].map(average)).toEqual([
    '3500',
    '5050',
    '333.33',
    '84',
    '20',
  ]);
});

test('only the certain reads 100% and only the impossible 0%', () => {
  const chances = ['2d6+0>=2', '2d6>=13', '30d6+0>=31', '1d6!>=500'].map((text) => quickChance(parsed(text)));
  expect(chances).toEqual(['100% chance', '0% chance', '>99% chance', '<1% chance']);
  expect(plainText(summary('1000d6>=1001')?.lines[0] ?? '')).toBe('>99.9% chance');
});

test('wide results are grouped so that no bar straddles the target', () => {
  const bars = summary('d100>=38')?.chart.bars ?? [];
  expect(bars.find((bar) => bar.marked)?.label).toMatch(/^38–/);
  expect(bars.reduce((sum, bar) => sum + (bar.marked ? bar.chance : 0), 0)).toBeCloseTo(0.63, 12);
});

test.each(['20000d6', '1000d1000', 'd1000000', '1d1000*1d1000', '500d100kh250', '500d20!', '1d1000!>2', '300d6!kh100'])(
  '%s is too large',
  (text) => expect(refusalOf(() => summary(text))).toContain('too much to work out'),
);

test('a roll that may divide by zero has no odds', () => {
  expect(refusalOf(() => summary('1d6/(1d2-1)'))).toContain('divides by zero');
  expect(quickChance(parsed('1d6/(1d2-1)>=2'))).toBeUndefined();
});
