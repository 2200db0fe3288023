import { share } from '../chances.ts';
import {
  type Comparator,
  calculate,
  type Expression,
  isComparison,
  measured,
  type Negation,
  type Operation,
  poolsOf,
} from '../notation/syntax.ts';
import { poolSpread } from './pool.ts';
import { added, type Budget, type Spread } from './spread.ts';

/** Totals and their chances. Multiplying leaves gaps, so this is a map. */
type Totals = Map<number, number>;

export interface Odds {
  /** Lowest first. For a comparison, these are the totals of its left side. */
  totals: { total: number; chance: number }[];
  /** The chance that a comparison holds. */
  passes: number | undefined;
  /** Whether some outcomes were too rare to list, so that nothing may be called certain or impossible. */
  trimmed: boolean;
}

/** What one entry of a map costs, in steps of arithmetic on an array. */
const STEPS_PER_ENTRY = 60;
const STEPS_PER_TOTAL = 300;
/** Chances smaller than about 10 to the power of minus this round to zero. */
const SMALLEST_EXPONENT = 280;

function paired(left: Totals, right: Totals, budget: Budget, join: (a: number, b: number) => number): Totals {
  budget.spend(left.size * right.size * STEPS_PER_ENTRY);
  const totals: Totals = new Map();
  for (const [a, chanceOfA] of left) {
    const before = totals.size;
    for (const [b, chanceOfB] of right) {
      const total = join(a, b);
      totals.set(total, (totals.get(total) ?? 0) + chanceOfA * chanceOfB);
    }
    budget.spend((totals.size - before) * STEPS_PER_TOTAL);
  }
  return totals;
}

/** Sums of dice and numbers have no wide gaps, so they can stay in arrays, which are far cheaper than maps. */
function isPlainSum(expression: Expression): boolean {
  if (expression.kind === 'constant' || expression.kind === 'pool') return true;
  if (expression.kind !== 'operation') return isPlainSum(expression.inner);
  return '+-'.includes(expression.operator) && isPlainSum(expression.left) && isPlainSum(expression.right);
}

const negated = ({ low, chances }: Spread): Spread => ({
  low: 1 - low - chances.length,
  chances: chances.toReversed(),
});

function sumOf(expression: Expression, budget: Budget): Spread {
  switch (expression.kind) {
    case 'constant':
      return { low: expression.value, chances: [1] };
    case 'pool':
      return poolSpread(expression, budget);
    case 'brackets':
      return sumOf(expression.inner, budget);
    case 'negation':
      return negated(sumOf(expression.inner, budget));
    case 'operation': {
      const [left, right] = [sumOf(expression.left, budget), sumOf(expression.right, budget)];
      return added(left, expression.operator === '-' ? negated(right) : right, budget);
    }
  }
}

function totalsOf(expression: Expression, budget: Budget): Totals {
  if (!isPlainSum(expression)) {
    if (expression.kind === 'brackets') return totalsOf(expression.inner, budget);
    const { left, operator, right } =
      expression.kind === 'negation' ? timesMinusOne(expression) : (expression as Operation);
    return paired(totalsOf(left, budget), totalsOf(right, budget), budget, (a, b) => calculate(operator, a, b));
  }
  const { low, chances } = sumOf(expression, budget);
  budget.spend(chances.length * STEPS_PER_TOTAL);
  const totals: Totals = new Map();
  for (const [index, chance] of chances.entries()) if (chance > 0) totals.set(low + index, chance);
  return totals;
}

function timesMinusOne({ inner }: Negation): Operation {
  return { kind: 'operation', operator: '*', left: inner, right: { kind: 'constant', value: -1 } };
}

function mayBeTrimmed(expression: Expression): boolean {
  const pools = poolsOf(expression);
  const exponent = pools.reduce((sum, pool) => sum + pool.count * Math.log10(pool.sides) * (pool.reroll ? 2 : 1), 0);
  return exponent > SMALLEST_EXPONENT || pools.some((pool) => pool.explode);
}

function chanceToPass(left: Totals, comparator: Comparator, right: Totals, budget: Budget): number {
  const verdicts = paired(left, right, budget, (a, b) => calculate(comparator, a, b));
  return share(verdicts.get(1) ?? 0, verdicts.get(0) ?? 0);
}

/** Exact odds, or a refusal when they would cost more than the budget. */
export function oddsOf(expression: Expression, budget: Budget): Odds {
  const compares = isComparison(expression);
  const totals = totalsOf(measured(expression), budget);
  return {
    totals: Array.from(totals, ([total, chance]) => ({ total, chance })).sort((a, b) => a.total - b.total),
    passes: compares
      ? chanceToPass(totals, expression.operator, totalsOf(expression.right, budget), budget)
      : undefined,
    trimmed: mayBeTrimmed(expression),
  };
}
