import { Refusal } from '../../core/refusal.ts';
import { combine, type Distribution } from '../chances.ts';

/** A distribution whose first entry is the outcome `low`, which may be negative. */
export interface Spread {
  low: number;
  chances: Distribution;
}

export const NOTHING: Spread = { low: 0, chances: [1] };
export const IMPOSSIBLE: Spread = { low: 0, chances: [] };

class TooLarge extends Refusal {
  constructor() {
    super('That is too much to work out exactly. Try fewer dice, smaller dice or fewer explosions.');
  }
}

/** Steps of arithmetic that one question may take. Each stage pays before it starts, so a refusal comes at once. */
export class Budget {
  constructor(private left: number) {}

  spend(steps: number): void {
    this.left -= steps;
    if (!(this.left >= 0)) throw new TooLarge();
  }

  /** Pays for a whole stage now, and gives it a budget that cannot run out. */
  reserve(steps: number): Budget {
    this.spend(steps);
    return new Budget(Infinity);
  }
}

export function added(a: Spread, b: Spread, budget: Budget): Spread {
  if (a.chances.length === 0 || b.chances.length === 0) return IMPOSSIBLE;
  budget.spend(possible(a) * b.chances.length + a.chances.length + b.chances.length);
  return { low: a.low + b.low, chances: combine(a.chances, b.chances) };
}

const possible = (spread: Spread): number => spread.chances.reduce((sum, chance) => sum + Number(chance > 0), 0);

/** Either `a`, or `b` with its chances scaled by `weight`. */
export function merged(a: Spread, b: Spread, weight: number, budget: Budget): Spread {
  const parts = [a, b].filter((part) => part.chances.length > 0);
  if (parts.length === 0) return IMPOSSIBLE;
  const low = Math.min(...parts.map((part) => part.low));
  const length = Math.max(...parts.map((part) => part.low + part.chances.length)) - low;
  budget.spend(4 * length + 100);
  const chances = new Array<number>(length).fill(0);
  for (let index = 0; index < a.chances.length; index++) chances[a.low - low + index] = a.chances[index] as number;
  for (let index = 0; index < b.chances.length; index++) {
    const place = b.low - low + index;
    chances[place] = (chances[place] as number) + weight * (b.chances[index] as number);
  }
  return { low, chances };
}

/** The sum of `count` independent outcomes. */
export function repeated(one: Spread, count: number, budget: Budget): Spread {
  const width = one.chances.length;
  budget.spend(((possible(one) + 2) * width * count * (count - 1)) / 2);
  let chances = count === 0 ? NOTHING.chances : one.chances;
  for (let summed = 1; summed < count; summed++) chances = combine(one.chances, chances);
  return { low: one.low * count, chances };
}

/** The sum of plain dice, by a sliding window. Only the rising half is summed, as subtraction would ruin the tail. */
export function plainSum(count: number, sides: number, lowest: number, budget: Budget): Spread {
  budget.spend((sides * count * (count + 1)) / 2 + 100 * sides * count);
  let chances = new Float64Array(count * (sides - 1) + 1);
  let next = new Float64Array(chances.length);
  chances[0] = 1;
  for (let summed = 1; summed <= count; summed++) {
    const last = summed * (sides - 1);
    let window = 0;
    for (let total = 0; total * 2 <= last; total++) {
      window += (chances[total] as number) - (total >= sides ? (chances[total - sides] as number) : 0);
      next[total] = next[last - total] = window / sides;
    }
    [chances, next] = [next, chances];
  }
  return { low: count * lowest, chances: Array.from(chances) };
}
