import { refuse } from '../core/refusal.ts';

/** The index is the outcome (0, 1, 2…) and the value is its chance. */
export type Distribution = readonly number[];

const MOST_IN_A_POOL = 500;
const MOST_HANDS = 200_000;
const ALMOST_CERTAIN = 1 - Number.EPSILON;

/** The sum of each die's score. A score is a whole number from 0 up; `true` scores 1. */
export function scoreDistribution(
  count: number,
  sides: number,
  score: (face: number) => number | boolean,
): Distribution {
  if (count > MOST_IN_A_POOL) {
    refuse(`A pool can have ${MOST_IN_A_POOL} dice at most, and that has ${count}. Ask a GM to check its numbers.`);
  }
  const faces: number[] = [];
  for (let face = 1; face <= sides; face++) {
    const points = Number(score(face));
    faces[points] = (faces[points] ?? 0) + 1;
  }
  const die = Array.from(faces, (ways = 0) => ways / sides);
  let total: Distribution = [1];
  for (let rolled = 0; rolled < count; rolled++) total = combine(total, die);
  return total;
}

/** The sum of two independent outcomes. */
export function combine(a: Distribution, b: Distribution): Distribution {
  const sums = new Array<number>(a.length + b.length - 1).fill(0);
  for (let first = 0; first < a.length; first++) {
    const chance = a[first] as number;
    if (chance === 0) continue;
    for (let second = 0; second < b.length; second++) {
      sums[first + second] = (sums[first + second] as number) + chance * (b[second] as number);
    }
  }
  return sums;
}

/** The share of passing outcomes, which rounding never turns into a false certainty. */
export function share(passing: number, failing: number): number {
  return failing === 0 ? 1 : Math.min(passing / (passing + failing), ALMOST_CERTAIN);
}

/** Exactly 0 when impossible and exactly 1 when certain. */
export function atLeast(distribution: Distribution, amount: number): number {
  let passing = 0;
  let failing = 0;
  distribution.forEach((chance, outcome) => {
    if (outcome >= amount) passing += chance;
    else failing += chance;
  });
  return share(passing, failing);
}

export function expected(distribution: Distribution): number {
  return distribution.reduce((mean, chance, outcome) => mean + chance * outcome, 0);
}

/** Visits each hand once, lowest face first. The array is reused, so copy it to keep it. */
export function forEachHand(
  count: number,
  sides: number,
  visit: (faces: readonly number[], chance: number) => void,
): void {
  let hands = 1;
  for (let die = 1; die <= count; die++) {
    hands = (hands * (sides - 1 + die)) / die;
    if (hands > MOST_HANDS) refuse(`The exact odds of ${count} dice are too much to work out. Try fewer dice.`);
  }
  const faces = new Array<number>(count).fill(1);
  const deal = (dealt: number, last: number, run: number, chance: number): void => {
    if (dealt === count) {
      visit(faces, chance);
      return;
    }
    for (let face = last; face <= sides; face++) {
      const alike = face === last ? run + 1 : 1;
      faces[dealt] = face;
      // Builds up the multinomial, count! / (each run's length)! / sides^count, one die at a time.
      deal(dealt + 1, face, alike, (chance * (dealt + 1)) / (alike * sides));
    }
  };
  deal(0, 1, 0, 1);
}

/** The chance that a hand passes. The order of its faces must not matter. */
export function chanceOf(count: number, sides: number, passes: (faces: readonly number[]) => boolean): number {
  let passing = 0;
  let failing = 0;
  forEachHand(count, sides, (faces, chance) => {
    if (passes(faces)) passing += chance;
    else failing += chance;
  });
  return share(passing, failing);
}
