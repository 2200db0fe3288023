import type { Dice } from './dice.ts';

/** The faces that one action rolled, by the die's number of sides. */
export type Rolled = Record<string, number[]>;

/** How often each face has come up, by the die's number of sides. Index 0 counts the 1s. */
export type Tally = Readonly<Record<string, readonly number[]>>;

const TALLIED_SIDES = ['4', '6', '8', '10', '12', '20'];

export function recording(dice: Dice, rolled: Rolled): Dice {
  return {
    roll(count: number, sides: number): number[] {
      const faces = dice.roll(count, sides);
      for (const face of faces) {
        rolled[sides] ??= [];
        rolled[sides].push(face);
      }
      return faces;
    },
  };
}

export function tallied(tally: Tally, rolled: Rolled): Tally {
  const next = { ...tally };
  for (const [sides, faces] of Object.entries(rolled)) {
    if (!TALLIED_SIDES.includes(sides)) continue;
    const counts = [...(tally[sides] ?? new Array<number>(Number(sides)).fill(0))];
    for (const face of faces) counts[face - 1] = (counts[face - 1] ?? 0) + 1;
    next[sides] = counts;
  }
  return next;
}
