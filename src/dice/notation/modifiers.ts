import { facesIn, highestFace, keptPlaces, rangeOf } from './pool.ts';
import type { Scanner } from './scanner.ts';
import type { Pool, Range } from './syntax.ts';

const NAME_STARTS = new Set('kdrietf');
const NAME = /k[hl]?|d[hl]?|r[or]?|i?e|t|f/y;
/** After a space, letters are modifiers only if the whole word is: `kh3` and `t4` are, `kick` and `r2d2` are not. */
export const MODIFIER_WORD =
  /(?:[kd][hl](?: *\d+)?|(?:k|r[or]?|i?e|t|f) *(?:[<>=≥≤]+ *)?\d+|!)+(?![\p{L}\d'’]|-(?!d[\d%f])\p{L})/uy;
/** In `2d6 ! fix`, a mark that stands apart and has words after it starts the label. */
const LONE_BANG = /!!? *(?:$|[-+*/>=≥≤;,)#]|<(?![@#:]|a:)|[kd][hl]\d)/y;
const NEGATIVE = /-(?=\d)/y;
const MORE_DICE = /d *(?:[\d%]|f\b)/y;
const LATER_COMPARISON = /[-+\dd%f ]*[<>=≥≤]/y;

function readValue(scanner: Scanner): number | undefined {
  return scanner.next() === '-' && scanner.take(NEGATIVE) ? -(scanner.number() as number) : scanner.number();
}

/** A face such as `1`, or a comparison such as `<3`. */
function readFaces(scanner: Scanner, bare: '=' | '>=' = '='): Range | undefined {
  const comparator = scanner.comparator();
  const value = comparator ? readValue(scanner) : scanner.number();
  if (value !== undefined) return rangeOf(comparator ?? bare, value);
  return comparator && scanner.fail('A number must come here, as in 4d6r<3.');
}

function shownBy(scanner: Scanner, pool: Pool, range: Range, start: number): Range {
  if (facesIn(pool, range) > 0) return range;
  return scanner.fail(`These dice only show ${pool.lowest} to ${highestFace(pool)}.`, start);
}

/** `r1r2` means 1 to 2. */
function joined(scanner: Scanner, earlier: Range | undefined, range: Range, start: number): Range {
  if (!earlier) return range;
  if (range.from > earlier.to + 1 || range.to < earlier.from - 1) {
    scanner.fail('The faces must be next to each other, as in r1r2 or r<3.', start);
  }
  return { from: Math.min(earlier.from, range.from), to: Math.max(earlier.to, range.to) };
}

function readBang(scanner: Scanner, pool: Pool): void {
  const start = scanner.at++;
  const compounds = scanner.plain.charAt(scanner.at) === '!';
  if (compounds) scanner.at++;
  if (pool.explode) scanner.fail('These dice already explode.', start);
  const afterBang = scanner.at;
  scanner.next();
  let range = scanner.afterSpace ? undefined : readFaces(scanner);
  // In 1d6!>=8 no face could explode, so the comparison is the roll's target.
  if (!range || facesIn(pool, range) === 0) {
    scanner.at = afterBang;
    range = rangeOf('=', highestFace(pool));
  }
  pool.explode = { from: range.from, to: range.to, compounds };
}

function readSelection(scanner: Scanner, pool: Pool, name: string, start: number): void {
  const keeps = name[0] === 'k';
  const amount = scanner.number() ?? (name === 'd' ? scanner.fail('Say how many to drop, as in 4d6dl1.') : 1);
  if (name === 'd' && amount >= pool.count && !pool.explode) {
    scanner.fail('That would drop every die. To add dice, write + between them.', start);
  }
  pool.selections.push({ keeps, end: name[1] === 'h' || name === 'k' ? 'highest' : 'lowest', amount });
}

function readNamed(scanner: Scanner, pool: Pool, name: string, start: number): void {
  if (name[0] === 'k' || name[0] === 'd') {
    readSelection(scanner, pool, name, start);
  } else if (name[0] === 'r') {
    const range = shownBy(scanner, pool, readFaces(scanner) ?? rangeOf('=', pool.lowest), start);
    const once = name === 'ro';
    if (pool.reroll && pool.reroll.once !== once) scanner.fail('Use r or ro on the same dice, not both.', start);
    const { from, to } = joined(scanner, pool.reroll, range, start);
    pool.reroll = { from, to, once };
  } else if (name.endsWith('e')) {
    const range = shownBy(scanner, pool, readFaces(scanner) ?? rangeOf('=', highestFace(pool)), start);
    const { from, to } = joined(scanner, pool.explode, range, start);
    pool.explode = { from, to, compounds: pool.explode?.compounds ?? false };
  } else if (name === 'f') {
    if (!pool.success || pool.failure) scanner.fail('One f can follow a target, as in 5d10>=8f1.', start);
    pool.failure = shownBy(scanner, pool, readFaces(scanner) ?? rangeOf('=', pool.lowest), start);
  } else {
    if (pool.success) scanner.fail('These dice already have a target.', start);
    const range = readFaces(scanner, '>=') ?? scanner.fail('A target must come here, as in 5d6t4.');
    pool.success = pool.explode?.compounds ? range : shownBy(scanner, pool, range, start);
  }
}

/** Whether a comparison tells these dice apart. If not, it can only be about their total. */
function sortsDice(scanner: Scanner, pool: Pool, range: Range): boolean {
  const { start, end } = keptPlaces(pool, pool.count);
  const staysOneDie = end - start === 1 && (!pool.explode || pool.explode.compounds || pool.selections.length > 0);
  if (staysOneDie && !scanner.sees(LATER_COMPARISON)) return false;
  const highest = pool.explode?.compounds ? Infinity : highestFace(pool);
  return range.from <= highest && range.to >= pool.lowest && !(range.from === -Infinity && range.to >= highest);
}

/** Takes `>=4` as each die's target, or leaves it to be read as a comparison of totals. */
function readTarget(scanner: Scanner, pool: Pool): boolean {
  const start = scanner.at;
  const comparator = scanner.comparator();
  const value = comparator && readValue(scanner);
  if (comparator && value !== undefined && !(scanner.next() === 'd' && scanner.sees(MORE_DICE))) {
    const range = rangeOf(comparator, value);
    if (sortsDice(scanner, pool, range)) pool.success = range;
  }
  if (!pool.success) scanner.at = start;
  return pool.success !== undefined;
}

/** Reads all that follows `4d6`. `mayCount` is false where a comparison is about a whole sum, as in `5+2d6>=4`. */
export function readModifiers(scanner: Scanner, pool: Pool, mayCount: boolean): void {
  for (let next = scanner.next(); next !== ''; next = scanner.next()) {
    const start = scanner.at;
    if (next === '!') {
      if (scanner.afterSpace && !scanner.sees(LONE_BANG)) return;
      readBang(scanner, pool);
    } else if (NAME_STARTS.has(next)) {
      const name = scanner.afterSpace && !scanner.sees(MODIFIER_WORD) ? undefined : scanner.take(NAME);
      if (!name) return;
      readNamed(scanner, pool, name, start);
    } else if (next === '>' && scanner.plain.charAt(start + 1) === '>') {
      scanner.at += 2;
      readNamed(scanner, pool, 't', start);
    } else if (!mayCount || pool.success || !readTarget(scanner, pool)) {
      return;
    }
  }
}
