import { refuse } from '../core/refusal.ts';
import type { Dice } from './dice.ts';
import { grouped } from './notation/limits.ts';

/** The faces that one action rolled, by the die's number of sides. */
export type Rolled = Record<string, number[]>;

/** How often each face has come up, by the die's number of sides. Index 0 counts the 1s. */
export type Tally = Readonly<Record<string, readonly number[]>>;

const TALLIED_SIDES = ['4', '6', '8', '10', '12', '20'];

/** Above all that notation allows. Only a number from an imported file gets here, and it must not stall the bot. */
const MOST_IN_AN_ACTION = 150_000;

/** The dice of one action. */
export function recording(dice: Dice, rolled: Rolled): Dice {
  let total = 0;
  return {
    roll(count: number, sides: number): number[] {
      total += Math.max(count, 0);
      if (total > MOST_IN_AN_ACTION) {
        refuse(
          `One action can roll ${grouped(MOST_IN_AN_ACTION)} dice at most. Ask a GM to check the numbers behind it.`,
        );
      }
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
