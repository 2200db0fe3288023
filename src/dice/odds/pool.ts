import { refuse } from '../../core/refusal.ts';
import { chanceIn, keptPlaces, scoreOf, within } from '../notation/pool.ts';
import type { Pool, Range } from '../notation/syntax.ts';
import { keptSum, type Side } from './kept.ts';
import { added, type Budget, IMPOSSIBLE, merged, plainSum, repeated, type Spread } from './spread.ts';

/** Explosions are followed until less than this much chance is left in a pool. */
const NEGLIGIBLE = 1e-12;
const STEPS_PER_SIDE = 200;

function sidesOf(pool: Pool, budget: Budget): Side[] {
  budget.spend(pool.sides * STEPS_PER_SIDE);
  return Array.from({ length: pool.sides }, (_, index) => {
    const value = pool.lowest + index;
    return { value, score: scoreOf(pool, value), chance: chanceIn(pool, { from: value, to: value }) };
  }).filter((side) => side.chance > 0);
}

function spreadOf(sides: readonly Side[], measure: 'value' | 'score'): Spread {
  const low = sides.reduce((least, side) => Math.min(least, side[measure]), Infinity);
  const chances: number[] = [];
  for (const side of sides) chances[side[measure] - low] = (chances[side[measure] - low] ?? 0) + side.chance;
  return { low, chances: Array.from(chances, (chance = 0) => chance) };
}

function split(sides: readonly Side[], explode: Range): { exploding: Side[]; stopping: Side[] } {
  return {
    exploding: sides.filter((side) => within(explode, side.value)),
    stopping: sides.filter((side) => !within(explode, side.value)),
  };
}

/** One die with all the explosions that follow from it. */
function chain(pool: Pool, sides: readonly Side[], explode: Range, measure: 'value' | 'score', budget: Budget): Spread {
  const { exploding, stopping } = split(sides, explode);
  const again = spreadOf(exploding, measure);
  const depth = Math.log(NEGLIGIBLE / pool.count) / Math.log(chanceIn(pool, explode));
  let link = spreadOf(stopping, measure);
  let whole = link;
  for (let explosions = 1; explosions < depth; explosions++) {
    link = added(again, link, budget);
    whole = merged(whole, link, 1, budget);
  }
  return whole;
}

function compounded(pool: Pool, totals: Spread, budget: Budget): Side[] {
  budget.spend(totals.chances.length * STEPS_PER_SIDE);
  return totals.chances
    .map((chance, index) => ({ value: totals.low + index, score: scoreOf(pool, totals.low + index), chance }))
    .filter((side) => side.chance > 0);
}

/**
 * Explosions add dice to choose from. However many there are, `pool.count` dice stop and the rest explode, and
 * each kind sits together in the line, so each can be worked out alone.
 */
function keptAmongExplosions(pool: Pool, sides: readonly Side[], explode: Range, budget: Budget): Spread {
  const { exploding, stopping } = split(sides, explode);
  const explodesHigh = stopping.every((side) => side.value < explode.from);
  if (!explodesHigh && stopping.some((side) => side.value < explode.from)) {
    refuse('I can work out keeping or dropping only when the highest or the lowest faces explode.');
  }
  const [lower, upper] = explodesHigh ? [stopping, exploding] : [exploding, stopping];
  const again = chanceIn(pool, explode);
  let weight = (1 - again) ** pool.count;
  let whole = IMPOSSIBLE;
  for (let extra = 0, left = 1; left > NEGLIGIBLE; extra++) {
    budget.spend(1000);
    const { start, end } = keptPlaces(pool, pool.count + extra);
    const [below, above] = explodesHigh ? [pool.count, extra] : [extra, pool.count];
    const low = keptSum(lower, below, start, Math.min(end, below), budget);
    const high = keptSum(upper, above, Math.max(start - below, 0), end - below, budget);
    whole = merged(whole, added(low, high, budget), weight, budget);
    left -= weight;
    weight *= (again * (pool.count + extra)) / (extra + 1);
  }
  return whole;
}

export function poolSpread(pool: Pool, budget: Budget): Spread {
  const { count } = pool;
  const selects = pool.selections.length > 0;
  const explode = pool.explode && count > 0 && chanceIn(pool, pool.explode) > 0 ? pool.explode : undefined;
  if (!(selects || explode || pool.reroll || pool.success)) return plainSum(count, pool.sides, pool.lowest, budget);
  let sides = sidesOf(pool, budget);
  if (explode?.compounds) sides = compounded(pool, chain(pool, sides, explode, 'value', budget), budget);
  else if (explode && selects) return keptAmongExplosions(pool, sides, explode, budget);
  else if (explode) return repeated(chain(pool, sides, explode, 'score', budget), count, budget);
  if (!selects) return repeated(spreadOf(sides, 'score'), count, budget);
  const { start, end } = keptPlaces(pool, count);
  return keptSum(sides, count, start, end, budget);
}
