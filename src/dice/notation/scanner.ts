import { refuse } from '../../core/refusal.ts';
import { foldKeys } from './keyboard.ts';
import { grouped, LIMITS } from './limits.ts';
import type { Comparator } from './syntax.ts';

const CONTEXT = 30;
const COMPARATOR = /[<>] ?=|=[<>=]?|[>≥≤]|<(?![@#:]|a:)/y;
const SPELLINGS = new Map<string, Comparator>([
  ...['>=', '> =', '=>', '≥'].map((spelling) => [spelling, '>='] as const),
  ...['<=', '< =', '=<', '≤'].map((spelling) => [spelling, '<='] as const),
  ['>', '>'],
  ['<', '<'],
  ['=', '='],
  ['==', '='],
]);

/** A place in the text, and the smallest things that can be read from there. */
export class Scanner {
  readonly typed: string;
  readonly plain: string;
  at = 0;

  constructor(text: string) {
    const { typed, plain } = foldKeys(text);
    this.typed = typed;
    this.plain = plain;
  }

  /** Moves past spaces and gives the next character, or nothing at the end. */
  next(): string {
    while (this.at < this.plain.length) {
      const character = this.plain.charAt(this.at);
      if (character !== ' ') return character;
      this.at++;
    }
    return '';
  }

  digitAt(place: number): boolean {
    const code = place < this.plain.length ? this.plain.charCodeAt(place) : 0;
    return code >= 48 && code <= 57;
  }

  get afterSpace(): boolean {
    return this.plain.charAt(this.at - 1) === ' ';
  }

  /** `pattern` must be sticky. */
  sees(pattern: RegExp): boolean {
    pattern.lastIndex = this.at;
    return pattern.test(this.plain);
  }

  /** `pattern` must be sticky. */
  take(pattern: RegExp): string | undefined {
    if (!this.sees(pattern)) return undefined;
    const start = this.at;
    this.at = pattern.lastIndex;
    return this.plain.slice(start, this.at);
  }

  number(): number | undefined {
    this.next();
    if (!this.digitAt(this.at)) return undefined;
    const start = this.at;
    let value = 0;
    while (this.digitAt(this.at)) value = value * 10 + this.plain.charCodeAt(this.at++) - 48;
    if (value > LIMITS.number) this.fail(`The limit for a number is ${grouped(LIMITS.number)}.`, start);
    return value;
  }

  comparator(): Comparator | undefined {
    if (this.next() === '') return undefined;
    const spelling = this.take(COMPARATOR);
    return spelling === undefined ? undefined : SPELLINGS.get(spelling);
  }

  /** Refuses, pointing at the place. */
  fail(advice: string, at: number = this.at): never {
    const before = [...this.typed.slice(0, at)];
    const after = [...this.typed.slice(at)];
    const lead = `${before.length > CONTEXT ? '…' : ''}${before.slice(-CONTEXT).join('')}`;
    const rest = `${after.slice(0, CONTEXT).join('')}${after.length > CONTEXT ? '…' : ''}`;
    const place = after.length > 0 ? `at character ${before.length + 1}` : 'at the end';
    return refuse(`I cannot read that roll ${place}: ${lead}👉${rest}\n${advice}`);
  }
}
