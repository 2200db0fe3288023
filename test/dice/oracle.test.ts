import { DiceRoll, NumberGenerator } from '@dice-roller/rpg-dice-roller';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { parseNotation } from '../../src/dice/notation/parse.ts';
import { rollNotation } from '../../src/dice/notation/roll.ts';
import { diceFrom, seededFaces } from './support.ts';

/** One roll in both dialects. They differ only in how division is rounded. */
interface Pair {
  ours: string;
  theirs: string;
}
const same = (text: string): Pair => ({ ours: text, theirs: text });

// The library explodes before it rerolls, and keeps too few when asked for more than it rolled, so those are left out.
const pool = fc
  .record({
    count: fc.integer({ min: 3, max: 12 }),
    sides: fc.constantFrom(4, 6, 8, 10, 20, 100),
    again: fc.constantFrom('', '', 'r', 'r=2', 'r<3', 'ro=1', 'ro<=2', '!=4', '!>=4', '!<2', '!!=4', '!!>3'),
    select: fc.constantFrom('', '', 'kh2', 'k3', 'kl2', 'dl1', 'dh1', 'd1'),
    target: fc.constantFrom('', '', '>=3', '>2', '<=2', '<4', '=3', '>=3f=1'),
  })
  // A bare `r` would take the target for its own condition.
  .filter(({ again, select, target }) => !(target && again === 'r' && !select))
  .map(({ count, sides, again, select, target }) => {
    const text = `${count}d${sides}${again}${select}${target}`;
    return same(target ? `(${text})` : text);
  });

const { sum } = fc.letrec<{ sum: Pair; operand: Pair }>((tie) => ({
  operand: fc.oneof(
    { maxDepth: 3 },
    pool,
    fc.constantFrom('d20', 'd%', '4dF', '3d6!', '1d8!!', '2d20kh1', '2d20kl1').map(same),
    fc.integer({ min: 0, max: 30 }).map((value) => same(String(value))),
    tie('sum').map(({ ours, theirs }) => ({ ours: `(${ours})`, theirs: `(${theirs})` })),
    fc
      .tuple(tie('sum'), fc.integer({ min: 1, max: 9 }))
      .map(([{ ours, theirs }, by]) => ({ ours: `((${ours})/${by})`, theirs: `floor((${theirs})/${by})` })),
  ),
  sum: fc
    .tuple(tie('operand'), fc.array(fc.tuple(fc.constantFrom('+', '+', '-', '*'), tie('operand')), { maxLength: 2 }))
    .map(([first, rest]) =>
      rest.reduce((a, [sign, b]) => ({ ours: a.ours + sign + b.ours, theirs: a.theirs + sign + b.theirs }), first),
    ),
}));

test('totals match rpg-dice-roller when both are fed the same faces', () => {
  const rolls = sum.filter(({ ours }) => ours.includes('d') && ours.length < 120);
  fc.assert(
    fc.property(rolls, fc.integer(), ({ ours, theirs }, seed) => {
      const face = seededFaces(seed);
      NumberGenerator.generator.integer = (low: number, high: number) => low - 1 + face(high - low + 1);
      const [result] = rollNotation(parseNotation(ours), diceFrom(seededFaces(seed)));
      expect(result?.total).toBe(new DiceRoll(theirs).total + 0);
    }),
    { numRuns: 3000, seed: 8 },
  );
});
