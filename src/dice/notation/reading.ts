import { highestFace, rangeOf } from './pool.ts';
import {
  type Comparator,
  countsSuccesses,
  type Expression,
  isComparator,
  isComparison,
  type Operator,
  type Pool,
  type Range,
  type Roll,
} from './syntax.ts';

const OPERATOR_WORDS: Record<Operator, string> = {
  '+': 'plus',
  '-': 'minus',
  '*': 'times',
  '/': 'divided by',
  '>=': 'at least',
  '>': 'above',
  '<=': 'at most',
  '<': 'below',
  '=': 'exactly',
};

/** `at least 15`. */
export const targetWords = (comparator: Comparator, target: string | number): string =>
  `${OPERATOR_WORDS[comparator]} ${target}`;

function rangeWords({ from, to }: Range): string {
  if (to === Infinity) return `${from} or more`;
  if (from === -Infinity) return `${to} or less`;
  return from === to ? String(from) : `${from} to ${to}`;
}

function poolWords(pool: Pool): string {
  const { reroll, explode, success, failure } = pool;
  let words = `${pool.count}d${pool.lowest < 0 ? 'F' : pool.sides}`;
  if (reroll) words += `, rerolling ${rangeWords(reroll)} ${reroll.once ? 'once' : 'until clear'}`;
  if (explode) words += `, exploding on ${rangeWords(explode)}${explode.compounds ? ' into the same die' : ''}`;
  for (const { keeps, end, amount } of pool.selections)
    words += `, ${keeps ? 'keeping' : 'dropping'} the ${end} ${amount}`;
  if (success) words += `, counting dice of ${rangeWords(success)}`;
  if (failure) words += `, less one for each ${rangeWords(failure)}`;
  return words;
}

/** Says why `2d6>=7` does not count dice as `2d6>=5` does. */
function whyTotal(left: Expression, comparator: Comparator, right: Expression): string {
  if (left.kind !== 'pool' || left.count < 2 || left.success || right.kind !== 'constant') return '';
  const { from } = rangeOf(comparator, right.value);
  return from > highestFace(left) && !left.explode?.compounds ? ` (no one die can reach ${from})` : '';
}

function words(expression: Expression): string {
  switch (expression.kind) {
    case 'constant':
      return String(expression.value);
    case 'pool':
      return poolWords(expression);
    case 'brackets':
      return `(${words(expression.inner)})`;
    case 'negation':
      return `minus ${words(expression.inner)}`;
    case 'operation': {
      const { left, operator, right } = expression;
      const start = words(left);
      if (isComparator(operator)) {
        const question = countsSuccesses(left) ? 'are the successes' : 'is the total';
        return `${start}: ${question} ${targetWords(operator, words(right))}?${whyTotal(left, operator, right)}`;
      }
      const pause = start.includes(',') ? ',' : '';
      return `${start}${pause} ${OPERATOR_WORDS[operator]} ${words(right)}${operator === '/' ? ', rounded down' : ''}`;
    }
  }
}

/** How a roll was understood, in plain words. Dialects disagree, so replies state it. */
export function readingOf(roll: Roll): string {
  return `${roll.times > 1 ? `${roll.times} rolls of ` : ''}${words(roll.expression)}`;
}

/** Whether no dialect could take it another way: plain dice and numbers, added and subtracted. */
export function speaksForItself(expression: Expression): boolean {
  if (expression.kind === 'constant') return true;
  if (expression.kind === 'pool') {
    return !(expression.reroll || expression.explode || expression.success || expression.selections.length > 0);
  }
  if (expression.kind !== 'operation') return speaksForItself(expression.inner);
  const { operator, left, right } = expression;
  return !isComparison(expression) && '+-'.includes(operator) && speaksForItself(left) && speaksForItself(right);
}
