import { refuse } from '../../core/refusal.ts';
import type { Dice } from '../dice.ts';
import { grouped, LIMITS } from './limits.ts';
import { keptDice, scoreOf, within } from './pool.ts';
import { calculate, type Expression, isComparison, type Pool, type Roll } from './syntax.ts';

export interface RolledPool {
  pool: Pool;
  /** Every face that came up, each reroll or explosion after the die that caused it. */
  faces: readonly number[];
  /** What each die came to. A compounding die is the sum of its faces. */
  values: readonly number[];
  /** Which die each face belongs to, or -1 if it was rerolled. Absent when each face is its own die. */
  owners: readonly number[] | undefined;
  /** Whether each die is kept. Absent when all are. */
  kept: readonly boolean[] | undefined;
  total: number;
}

export interface Result {
  roll: Roll;
  /** In the order written. */
  pools: RolledPool[];
  total: number;
  /** Present when the roll compares its total with something. */
  check: { against: number; passed: boolean } | undefined;
}

interface Thrower {
  dice: Dice;
  extraDice: number;
}

function throwAgain(thrower: Thrower, pool: Pool): number {
  if (++thrower.extraDice > LIMITS.extraDice) {
    refuse(`Those dice passed the limit of ${grouped(LIMITS.extraDice)} explosions and rerolls. Roll fewer.`);
  }
  return (thrower.dice.roll(1, pool.sides)[0] as number) + pool.lowest - 1;
}

/** Follows each of the first faces through its rerolls and explosions. */
function followed(thrower: Thrower, pool: Pool, first: readonly number[]): RolledPool {
  const faces: number[] = [];
  const values: number[] = [];
  const owners: number[] = [];
  for (let face of first) {
    for (let value = 0; ; face = throwAgain(thrower, pool)) {
      while (within(pool.reroll, face)) {
        faces.push(face);
        owners.push(-1);
        face = throwAgain(thrower, pool);
        if (pool.reroll?.once) break;
      }
      faces.push(face);
      owners.push(values.length);
      const explodes = within(pool.explode, face);
      if (explodes && pool.explode?.compounds) value += face;
      else values.push(value + face);
      if (!explodes) break;
    }
  }
  return { pool, faces, values, owners, kept: undefined, total: 0 };
}

function rollPool(thrower: Thrower, pool: Pool): RolledPool {
  const thrown = thrower.dice.roll(pool.count, pool.sides);
  const faces = pool.lowest === 1 ? thrown : thrown.map((face) => face + pool.lowest - 1);
  const rolled: RolledPool =
    pool.reroll || pool.explode
      ? followed(thrower, pool, faces)
      : { pool, faces, values: faces, owners: undefined, kept: undefined, total: 0 };
  const { values } = rolled;
  if (pool.selections.length > 0) rolled.kept = keptDice(pool, values);
  for (let die = 0; die < values.length; die++) {
    if (rolled.kept?.[die] !== false) rolled.total += scoreOf(pool, values[die] as number);
  }
  return rolled;
}

function evaluate(thrower: Thrower, expression: Expression, pools: RolledPool[]): number {
  switch (expression.kind) {
    case 'constant':
      return expression.value;
    case 'brackets':
      return evaluate(thrower, expression.inner, pools);
    case 'negation':
      return 0 - evaluate(thrower, expression.inner, pools);
    case 'operation': {
      const left = evaluate(thrower, expression.left, pools);
      return calculate(expression.operator, left, evaluate(thrower, expression.right, pools));
    }
    case 'pool': {
      const rolled = rollPool(thrower, expression);
      pools.push(rolled);
      return rolled.total;
    }
  }
}

function rollOnce(thrower: Thrower, roll: Roll): Result {
  const { expression } = roll;
  const pools: RolledPool[] = [];
  if (!isComparison(expression)) return { roll, pools, total: evaluate(thrower, expression, pools), check: undefined };
  const total = evaluate(thrower, expression.left, pools);
  const against = evaluate(thrower, expression.right, pools);
  return { roll, pools, total, check: { against, passed: calculate(expression.operator, total, against) === 1 } };
}

/** One result for each roll and each repeat of it. */
export function rollNotation(rolls: readonly Roll[], dice: Dice): Result[] {
  const thrower = { dice, extraDice: 0 };
  const results: Result[] = [];
  for (const roll of rolls) for (let time = 0; time < roll.times; time++) results.push(rollOnce(thrower, roll));
  return results;
}
