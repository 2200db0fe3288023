import type { Comparator, Pool, Range } from './syntax.ts';

export const highestFace = (pool: Pool): number => pool.lowest + pool.sides - 1;

export const within = (range: Range | undefined, value: number): boolean =>
  range !== undefined && value >= range.from && value <= range.to;

export function rangeOf(comparator: Comparator, value: number): Range {
  if (comparator === '=') return { from: value, to: value };
  if (comparator === '>=' || comparator === '>') return { from: comparator === '>' ? value + 1 : value, to: Infinity };
  return { from: -Infinity, to: comparator === '<' ? value - 1 : value };
}

/** How many of a die's faces lie in the range. */
export function facesIn(pool: Pool, range: Range | undefined): number {
  return range ? Math.max(0, Math.min(range.to, highestFace(pool)) - Math.max(range.from, pool.lowest) + 1) : 0;
}

/** The chance that a die shows a face in the range once its rerolls are done. */
export function chanceIn(pool: Pool, range: Range): number {
  const { reroll, sides } = pool;
  const faces = facesIn(pool, range);
  if (!reroll) return faces / sides;
  const rerolled = facesIn(pool, reroll);
  const standing =
    faces - facesIn(pool, { from: Math.max(range.from, reroll.from), to: Math.min(range.to, reroll.to) });
  return reroll.once ? (standing + (rerolled * faces) / sides) / sides : standing / (sides - rerolled);
}

/** How many faces one die takes on average, with its rerolls and explosions. Infinite when it never stops. */
export function expectedThrows(pool: Pool): number {
  if (!pool.reroll && !pool.explode) return 1;
  const rerolled = facesIn(pool, pool.reroll) / pool.sides;
  const throws = pool.reroll?.once ? 1 + rerolled : 1 / (1 - rerolled);
  return pool.explode && throws < Infinity ? throws / (1 - chanceIn(pool, pool.explode)) : throws;
}

/** What a kept die adds to the result. */
export function scoreOf(pool: Pool, value: number): number {
  if (!pool.success) return value;
  return within(pool.success, value) ? 1 : within(pool.failure, value) ? -1 : 0;
}

/** The places that are kept when the dice are lined up lowest first: from `start` up to, but not including, `end`. */
export function keptPlaces(pool: Pool, dice: number): { start: number; end: number } {
  let start = 0;
  let end = dice;
  for (const selection of pool.selections) {
    const chosen = Math.min(selection.amount, end - start);
    const dropped = selection.keeps ? end - start - chosen : chosen;
    if (selection.keeps === (selection.end === 'highest')) start += dropped;
    else end -= dropped;
  }
  return { start, end };
}

/** Up to this many dice, comparing each with each is quickest. */
const A_HANDFUL = 6;

function diceBelow(values: readonly number[], die: number): number {
  const own = values[die] as number;
  let below = 0;
  for (let other = 0; other < values.length; other++) {
    if ((values[other] as number) < (other < die ? own + 1 : own)) below++;
  }
  return below;
}

/** Each die's place in the line, lowest first. Among equal dice, the earlier is the lower. */
function placesOf(pool: Pool, values: readonly number[]): number[] {
  if (values.length <= A_HANDFUL) return values.map((_, die) => diceBelow(values, die));
  if (pool.sides > 100 || pool.explode?.compounds) {
    const places = new Array<number>(values.length);
    const order = [...values.keys()].sort((a, b) => (values[a] as number) - (values[b] as number));
    for (const [place, die] of order.entries()) places[die] = place;
    return places;
  }
  // Counting the dice below each face is several times as fast as sorting them.
  const below = new Array<number>(pool.sides + 1).fill(0);
  for (const value of values) (below[value - pool.lowest + 1] as number)++;
  for (let face = 1; face < pool.sides; face++) (below[face] as number) += below[face - 1] as number;
  return values.map((value) => (below[value - pool.lowest] as number)++);
}

export function keptDice(pool: Pool, values: readonly number[]): boolean[] {
  const { start, end } = keptPlaces(pool, values.length);
  return placesOf(pool, values).map((place) => place >= start && place < end);
}
