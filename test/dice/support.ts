import { Refusal } from '../../src/core/refusal.ts';
import { plainText } from '../../src/core/text.ts';
import type { Dice } from '../../src/dice/dice.ts';
import { resultLines } from '../../src/dice/notation/format.ts';
import { parseNotation } from '../../src/dice/notation/parse.ts';
import { rollNotation } from '../../src/dice/notation/roll.ts';

export const diceFrom = (face: (sides: number) => number): Dice => ({
  roll: (count, sides) => Array.from({ length: count }, () => face(sides)),
});

/** A small seeded generator, so that two rollers can be fed the same faces. */
export function seededFaces(seed: number) {
  let state = seed >>> 0;
  return (sides: number) => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return Math.floor((state / 2 ** 32) * sides) + 1;
  };
}

/** Rolls with exactly these faces, and gives the reply's lines with struck faces in brackets. */
export function rollWith(text: string, faces: number[]) {
  const left = [...faces];
  const dice = diceFrom((sides) => {
    const face = left.shift();
    if (face === undefined || face > sides) throw new Error(`${text} wanted a d${sides} and got ${face}`);
    return face;
  });
  const results = rollNotation(parseNotation(text), dice);
  if (left.length > 0) throw new Error(`${text} left ${left} unrolled`);
  return resultLines(results).map(plainText);
}

export function refusalOf(attempt: () => unknown) {
  try {
    attempt();
  } catch (error) {
    if (error instanceof Refusal) return error.message;
    throw error;
  }
  return undefined;
}
