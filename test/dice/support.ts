import { Refusal } from '../../src/core/refusal.ts';
import type { Dice } from '../../src/dice/dice.ts';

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

export function refusalOf(attempt: () => unknown) {
  try {
    attempt();
  } catch (error) {
    if (error instanceof Refusal) return error.message;
    throw error;
  }
  return undefined;
}
