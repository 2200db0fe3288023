import { refuse } from '../../core/refusal.ts';

/** One of the rolls that semicolons separate. */
export interface Roll {
  /** The notation as typed, without its label. */
  source: string;
  label: string;
  times: number;
  expression: Expression;
}

export type Expression = Constant | Pool | Brackets | Negation | Operation;

export interface Constant {
  kind: 'constant';
  value: number;
}

export interface Brackets {
  kind: 'brackets';
  inner: Expression;
}

export interface Negation {
  kind: 'negation';
  inner: Expression;
}

export type Comparator = '>=' | '>' | '<=' | '<' | '=';
export type Operator = '+' | '-' | '*' | '/' | Comparator;

export interface Operation {
  kind: 'operation';
  operator: Operator;
  left: Expression;
  right: Expression;
}

/** Both ends count, and either may be infinite. */
export interface Range {
  from: number;
  to: number;
}

export interface Selection {
  keeps: boolean;
  end: 'highest' | 'lowest';
  amount: number;
}

/** Dice of one size. They are rerolled, exploded, selected and counted in that order, however they were written. */
export interface Pool {
  kind: 'pool';
  count: number;
  sides: number;
  /** -1 on Fate dice, otherwise 1. */
  lowest: number;
  reroll: (Range & { once: boolean }) | undefined;
  explode: (Range & { compounds: boolean }) | undefined;
  selections: Selection[];
  success: Range | undefined;
  failure: Range | undefined;
}

export const isComparator = (operator: Operator): operator is Comparator => !'+-*/'.includes(operator);

export const isComparison = (expression: Expression): expression is Operation & { operator: Comparator } =>
  expression.kind === 'operation' && isComparator(expression.operator);

/** The part that gives the roll's total. */
export const measured = (expression: Expression): Expression =>
  isComparison(expression) ? expression.left : expression;

export function poolsOf(expression: Expression, found: Pool[] = []): Pool[] {
  if (expression.kind === 'pool') found.push(expression);
  else if (expression.kind === 'operation') poolsOf(expression.right, poolsOf(expression.left, found));
  else if (expression.kind !== 'constant') poolsOf(expression.inner, found);
  return found;
}

/** Whether the result is a number of successes: counted dice, with at most something added or taken away. */
export function countsSuccesses(expression: Expression): boolean {
  if (expression.kind === 'pool') return expression.success !== undefined;
  if (expression.kind === 'brackets') return countsSuccesses(expression.inner);
  if (expression.kind !== 'operation' || (expression.operator !== '+' && expression.operator !== '-')) return false;
  const sides = [expression.left, expression.right].filter((side) => side.kind !== 'constant');
  return sides.length > 0 && sides.every(countsSuccesses);
}

const OPERATIONS: Record<Operator, (left: number, right: number) => number | boolean> = {
  '+': (left, right) => left + right,
  '-': (left, right) => left - right,
  '*': (left, right) => left * right,
  '/': (left, right) => (right === 0 ? refuse('That divides by zero. Change the divisor.') : Math.floor(left / right)),
  '>=': (left, right) => left >= right,
  '>': (left, right) => left > right,
  '<=': (left, right) => left <= right,
  '<': (left, right) => left < right,
  '=': (left, right) => left === right,
};

/** A comparison gives 1 or 0. */
export function calculate(operator: Operator, left: number, right: number): number {
  const value = Number(OPERATIONS[operator](left, right));
  if (!Number.isSafeInteger(value)) refuse('That passes the limit of 9 quadrillion for a result. Use smaller numbers.');
  // Adding zero turns -0 into 0.
  return value + 0;
}
