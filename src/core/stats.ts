import { plainForms } from './names.ts';
import { refuse } from './refusal.ts';
import { shortened } from './words.ts';

export interface Stat {
  name: string;
  value: number;
  /** Typed with `+` or `-`, so an edit may treat it as a change rather than a new value. */
  signed: boolean;
}

const NUMBER = /([+-]?\d+(?:\.\d+)?)(?:\s*(?:d6s?|d|dice|die)(?![\p{L}\d]))?/iu;
const BARE_NUMBERS = /^\d+(?:d6?)?(?:[\s/,;|]+\d+(?:d6?)?)*$/i;

/**
 * Reads names with numbers as people type them: `talk 2, drive 1`, `Talk: 2d6 Drive=1`, `2 talk 1 drive`,
 * or only numbers such as `2/1/3/0/0`, which follow `order`. `example` ends each refusal.
 */
export function readStats(typed: string, order: readonly string[], example: string): Stat[] {
  const text = plainForms(typed).trim().replace(/\.$/, '');
  const fail = (cause: string): never => refuse(`${cause} Type it like this: ${example}`);
  const stats = BARE_NUMBERS.test(text)
    ? inOrder(text, order, fail)
    : text.split(/[,;\n|/]/).flatMap((clause) => readClause(clause, fail));
  return stats.length > 0 ? stats : fail('There are no numbers in that.');
}

function inOrder(text: string, order: readonly string[], fail: (cause: string) => never): Stat[] {
  const values = text.split(/[\s/,;|]+/).map((part) => Number.parseInt(part, 10));
  if (values.length !== order.length) {
    fail(order.length > 0 ? `Numbers alone must be all ${order.length}: ${order.join('/')}.` : 'Name each number.');
  }
  return order.map((name, index) => ({ name, value: values[index] ?? 0, signed: false }));
}

function readClause(clause: string, fail: (cause: string) => never): Stat[] {
  // Splitting on a capture leaves words at even places and numbers at odd ones.
  const parts = clause.split(NUMBER);
  const words = parts.filter((_, index) => index % 2 === 0).map(withoutPunctuation);
  const numbers = parts.filter((_, index) => index % 2 === 1);
  const names = words[0] === '' ? words.slice(1) : words;
  const unpaired = names[numbers.length];
  if (unpaired) fail(`"${shortened(unpaired, 60)}" has no number.`);
  return numbers.map((number, index) => {
    const name = names[index] || fail(`The ${shortened(number, 20)} has no name beside it.`);
    if (!/^[+-]?\d{1,6}$/.test(number)) fail(`${shortened(name, 60)} needs a small whole number.`);
    return { name, value: Number(number) || 0, signed: /^[+-]/.test(number) };
  });
}

function withoutPunctuation(words: string): string {
  const parts = words.split(/[\s:=•*&]+/).filter((word) => !/^[-.()]*$/.test(word));
  return (parts[0]?.toLowerCase() === 'and' ? parts.slice(1) : parts).join(' ');
}
