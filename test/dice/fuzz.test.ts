import fc from 'fast-check';
import { expect, test } from 'vitest';
import { plainText } from '../../src/core/text.ts';
import { resultLines } from '../../src/dice/notation/format.ts';
import { looksLikeNotation, parseNotation } from '../../src/dice/notation/parse.ts';
import { rollNotation } from '../../src/dice/notation/roll.ts';
import { summarise } from '../../src/dice/odds/summary.ts';
import { secureDice } from '../../src/dice/secure.ts';
import { diceFrom, refusalOf, seededFaces } from './support.ts';

const PIECES = [
  ...['0', '1', '2', '6', '20', '999', '1000000000', 'd', 'd6', '2d6', '4dF', 'd%', 'D', 'f', 'f1', 'x', '#', ';', ','],
  ...['k', 'kh', 'kl1', 'dl', 'dh2', 'r', 'r1', 'ro', 'e', 't', 't4', '!', '!!', '>', '>=', '>>', '<', '=', '≥'],
  ...['+', '-', '−', '*', '/', '(', ')', '[', ']', ' ', ' ', '.', 'fix', '\n', '🎲', 'İ', '\ud800'],
];
const pieces = fc.array(fc.constantFrom(...PIECES), { maxLength: 8 }).map((parts) => parts.join(''));
const startsWell = fc
  .tuple(fc.constantFrom('3d6', '2d4', '(1d8', '2x5dF', '0d6'), pieces)
  .map((parts) => parts.join(''));

test('any text gives a result or a refusal', () => {
  let rolled = 0;
  const texts = fc.oneof(pieces, startsWell, startsWell, fc.string({ unit: 'binary', maxLength: 600 }));
  fc.assert(
    fc.property(texts, fc.integer(), (text, seed) => {
      const isNotation = looksLikeNotation(text);
      refusalOf(() => {
        const results = rollNotation(parseNotation(text), diceFrom(seededFaces(seed)));
        rolled++;
        expect(isNotation).toBe(true);
        for (const { total } of results) expect(Number.isSafeInteger(total)).toBe(true);
        for (const line of resultLines(results)) expect(plainText(line)).not.toMatch(/NaN|undefined|Infinity/);
      });
    }),
    { numRuns: 30_000, seed: 8 },
  );
  expect(rolled).toBeGreaterThan(2000);
});

test('any roll gives odds that add up, or a refusal', () => {
  let answered = 0;
  fc.assert(
    fc.property(startsWell, (text) => {
      refusalOf(() => {
        for (const { chart, lines, table } of summarise(parseNotation(text))) {
          answered++;
          expect(chart.bars.reduce((sum, bar) => sum + bar.chance, 0)).toBeCloseTo(1, 9);
          expect(chart.bars.length).toBeLessThanOrEqual(21);
          expect(plainText([lines, table])).not.toMatch(/NaN|undefined|Infinity/);
        }
      });
    }),
    { numRuns: 8000, seed: 8 },
  );
  expect(answered).toBeGreaterThan(1000);
});

test('long runs of any piece end in a result or a refusal', () => {
  const outcomes = PIECES.flatMap((a) =>
    PIECES.map((b) => refusalOf(() => parseNotation(`${`2d6 ${(a + b).repeat(500)}`.slice(0, 499)}z`))),
  );
  expect(outcomes).toContain(undefined);
  expect(outcomes.some(Boolean)).toBe(true);
});

test('dice that never stop are refused', () => {
  expect(
    refusalOf(() =>
      rollNotation(
        parseNotation('1d6!'),
        diceFrom(() => 6),
      ),
    ),
  ).toContain('100,000 explosions');
});

test('the largest rolls show every total and fit one message', () => {
  for (const [text, totals] of [
    ['20x500d100', 20],
    ['20000d6', 1],
    ['50x400d1000000kh3', 50],
  ] as const) {
    const lines = resultLines(rollNotation(parseNotation(text), secureDice)).map(plainText);
    expect(lines.filter((line) => /^Total \d+$/.test(line))).toHaveLength(totals);
    expect(lines.join('\n').length).toBeLessThan(3500);
    expect(lines.at(-1)).toContain('The totals count every die');
  }
});
