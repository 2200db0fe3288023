import { type Budget, IMPOSSIBLE, merged, NOTHING, type Spread } from './spread.ts';

/** One thing that a die can come to. */
export interface Side {
  value: number;
  score: number;
  chance: number;
}

/** The chance of each number of hits in `tries`. Logarithms keep large pools from underflowing on the way. */
function binomial(tries: number, chance: number): number[] {
  if (chance >= 1) return Array.from({ length: tries + 1 }, (_, hits) => Number(hits === tries));
  const odds = Math.log(chance) - Math.log1p(-chance);
  let logarithm = tries * Math.log1p(-chance);
  const chances: number[] = [];
  for (let hits = 0; hits <= tries; hits++) {
    chances.push(Math.exp(logarithm));
    logarithm += odds + Math.log((tries - hits) / (hits + 1));
  }
  return chances;
}

/**
 * The score of the dice in places `start` up to `end`, when `count` dice are lined up in the order of `sides`.
 * It goes through the sides, asking how many of the dice not yet placed show each one.
 */
export function keptSum(sides: readonly Side[], count: number, start: number, end: number, budget: Budget): Spread {
  if (start >= end) return NOTHING;
  if (count - start < end) return keptSum(sides.toReversed(), count, count - end, count - start, budget);
  const scores = sides.map((side) => side.score).sort((a, b) => a - b);
  const width = ((scores.at(-1) as number) - (scores[0] as number)) * (end - start) + 1;
  const own = budget.reserve(sides.length * end * (20 * count + ((end + 3) / 2) * (4 * width + 100)));
  const unseen = sides.map((side) => side.chance);
  for (let index = unseen.length - 2; index >= 0; index--) {
    unseen[index] = (unseen[index] as number) + (unseen[index + 1] as number);
  }
  // The index is how many dice have their place. From `end` on, the rest no longer matter.
  let placed: Spread[] = [NOTHING];
  sides.forEach(({ score, chance }, index) => {
    const next = new Array<Spread>(end + 1).fill(IMPOSSIBLE);
    next[end] = placed[end] ?? IMPOSSIBLE;
    placed.slice(0, end).forEach((spread, before) => {
      const showing = binomial(count - before, chance / (unseen[index] as number));
      for (let after = before; after <= end; after++) {
        const ways = showing.slice(after - before, after < end ? after - before + 1 : undefined);
        const weight = ways.reduce((sum, way) => sum + way, 0);
        if (weight === 0) continue;
        const low = spread.low + score * Math.max(0, after - Math.max(before, start));
        next[after] = merged(next[after] as Spread, { low, chances: spread.chances }, weight, own);
      }
    });
    placed = next;
  });
  return placed[end] as Spread;
}
