import { grouped, LIMITS } from './limits.ts';
import { readModifiers } from './modifiers.ts';
import { expectedThrows } from './pool.ts';
import type { Scanner } from './scanner.ts';
import { countsSuccesses, type Expression, type Pool } from './syntax.ts';

/** A `d` that starts dice. One that starts a word such as `dex` does not. */
const DIE = /d(?![\p{L}'’]|-\p{L})|d(?=f(?:k|d[hl\d]|r|[txe]\d|(?!\p{L})))/uy;
const WORD = /\p{L}{2}/uy;
const TIMES = /x(?= *(?:[\d(]|d\d))/y;
const TAG = /\[[^\]]*\](?!\()/y;

function readPool(scanner: Scanner, count: number, mayCount: boolean): Pool {
  const size = scanner.next() === 'f' && scanner.afterSpace && scanner.sees(WORD) ? '' : scanner.next();
  const start = scanner.at;
  if (size === '%' || size === 'f') scanner.at++;
  const sides = size === '%' ? 100 : size === 'f' ? 3 : scanner.number();
  if (!sides) scanner.fail('Say how many sides the dice have, as in 2d6.', start);
  if (sides > LIMITS.sides) scanner.fail(`The limit is ${grouped(LIMITS.sides)} sides on a die.`, start);
  const pool: Pool = {
    kind: 'pool',
    count,
    sides,
    lowest: size === 'f' ? -1 : 1,
    reroll: undefined,
    explode: undefined,
    selections: [],
    success: undefined,
    failure: undefined,
  };
  const modifiers = scanner.at;
  readModifiers(scanner, pool, mayCount);
  if (expectedThrows(pool) === Infinity) {
    const advice = `Every face would roll again for ever, and the limit is ${grouped(LIMITS.dice)} dice.`;
    scanner.fail(`${advice} Leave a face that stops.`, modifiers);
  }
  return pool;
}

function readBrackets(scanner: Scanner, depth: number): Expression {
  if (depth >= LIMITS.brackets) scanner.fail(`The limit is ${LIMITS.brackets} brackets inside one another.`);
  scanner.at++;
  const inner = readExpression(scanner, depth + 1);
  if (scanner.next() !== ')') scanner.fail('A closing bracket must come here.');
  scanner.at++;
  return { kind: 'brackets', inner };
}

function readOperand(scanner: Scanner, depth: number, mayCount: boolean): Expression {
  if (scanner.next() === '(') return readBrackets(scanner, depth);
  const value = scanner.number();
  if (scanner.next() === 'd' && (scanner.digitAt(scanner.at + 1) || scanner.sees(DIE))) {
    scanner.at++;
    return readPool(scanner, value ?? 1, mayCount);
  }
  if (value === undefined) {
    const aboutWords = scanner.sees(WORD) ? ' Words can follow the roll, after a space or #.' : '';
    scanner.fail(`A number or dice must come here, as in 2d6+3.${aboutWords}`);
  }
  return { kind: 'constant', value };
}

function readSigned(scanner: Scanner, depth: number, mayCount: boolean): Expression {
  let negative = false;
  for (let sign = scanner.next(); sign === '+' || sign === '-'; sign = scanner.next()) {
    negative = negative !== (sign === '-');
    scanner.at++;
  }
  const operand = readOperand(scanner, depth, mayCount);
  if (scanner.next() === '[') scanner.take(TAG);
  if (!negative) return operand;
  return operand.kind === 'constant'
    ? { kind: 'constant', value: 0 - operand.value }
    : { kind: 'negation', inner: operand };
}

function readProduct(scanner: Scanner, depth: number, mayCount: boolean): Expression {
  let left = readSigned(scanner, depth, mayCount);
  for (let next = scanner.next(); ; next = scanner.next()) {
    if (next === '*' || next === '/') scanner.at++;
    else if (next !== 'x' || !scanner.take(TIMES)) return left;
    left = { kind: 'operation', operator: next === '/' ? '/' : '*', left, right: readSigned(scanner, depth, false) };
  }
}

function readSum(scanner: Scanner, depth: number, mayCount: boolean): Expression {
  let left = readProduct(scanner, depth, mayCount);
  let counting = mayCount && countsSuccesses(left);
  for (let operator = scanner.next(); operator === '+' || operator === '-'; operator = scanner.next()) {
    scanner.at++;
    const right = readProduct(scanner, depth, counting);
    counting &&= right.kind === 'constant' || countsSuccesses(right);
    left = { kind: 'operation', operator, left, right };
  }
  return left;
}

/** A sum, or one sum compared with another. */
export function readExpression(scanner: Scanner, depth: number = 0): Expression {
  const left = readSum(scanner, depth, true);
  const operator = scanner.comparator();
  return operator ? { kind: 'operation', operator, left, right: readSum(scanner, depth, false) } : left;
}
