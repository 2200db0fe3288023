import { bold, italic, type Styled, struck, type Text } from '../../core/text.ts';
import { DICE_MARK, successCount } from '../../core/words.ts';
import { within } from './pool.ts';
import { readingOf, speaksForItself, targetWords } from './reading.ts';
import type { Result, RolledPool } from './roll.ts';
import {
  countsSuccesses,
  type Expression,
  isComparison,
  measured,
  type Operator,
  type Pool,
  type Roll,
} from './syntax.ts';

/** Characters of faces that a reply shares out among its rolls, so that the totals stay on one screen. */
const ROOM_FOR_FACES = 2000;
const MARKUP = 4;
const SYMBOLS: Partial<Record<Operator, string>> = { '*': '×', '/': '÷', '>=': '≥', '<=': '≤' };

interface Looks {
  plain: string;
  success: Styled;
  dropped: Styled;
}

const looksOf = (digits: string): Looks => ({ plain: ` ${digits}`, success: bold(digits), dropped: struck(digits) });

/** Looking up the usual faces is several times as fast as printing them. */
const USUAL_LOOKS = Array.from({ length: 101 }, (_, face) => looksOf(String(face)));
const FATE_LOOKS = ['-1', '0', '+1'].map(looksOf);

function faceLooks(pool: Pool, face: number, exploded: boolean): Looks {
  const looks = (pool.lowest < 0 ? FATE_LOOKS[face + 1] : USUAL_LOOKS[face]) ?? looksOf(String(face));
  return exploded ? looksOf(`${looks.success.text}!`) : looks;
}

/** Dropped and rerolled faces are struck out, successes are bold, and `!` marks an explosion. */
function facesLine(pools: readonly RolledPool[], room: number): { line: Text; shortened: boolean } {
  const line: Text[] = [];
  let plain = DICE_MARK;
  let left = room;
  for (const { pool, faces, values, owners, kept } of pools) {
    if (left < room && faces.length > 0) plain += ' |';
    for (let index = 0; index < faces.length; index++) {
      if (left <= 0) return { line: [line, `${plain} …`], shortened: true };
      const face = faces[index] as number;
      const die = owners ? (owners[index] as number) : index;
      const stands = die >= 0 && kept?.[die] !== false;
      const looks = faceLooks(pool, face, die >= 0 && within(pool.explode, face));
      left -= looks.plain.length;
      if (stands && !within(pool.success, values[die] as number)) {
        plain += looks.plain;
      } else {
        line.push(`${plain} `, stands ? looks.success : looks.dropped);
        plain = '';
        left -= MARKUP;
      }
    }
  }
  if (left === room) plain += ' no dice';
  if (line.length === 0) return { line: plain, shortened: false };
  line.push(plain);
  return { line, shortened: false };
}

/** The sum with each pool's total in place of its dice. */
function working(expression: Expression, pools: Iterator<RolledPool>): string {
  switch (expression.kind) {
    case 'constant':
      return String(expression.value);
    case 'pool':
      return String(pools.next().value.total);
    case 'brackets':
      return `(${working(expression.inner, pools)})`;
    case 'negation':
      return `-${working(expression.inner, pools)}`;
    case 'operation': {
      const { left, operator, right } = expression;
      return `${working(left, pools)} ${SYMBOLS[operator] ?? operator} ${working(right, pools)}`;
    }
  }
}

/** `Total 15`, `3 successes` or `Total 17: success`. */
export function outcomeOf({ roll, total, check }: Result): string {
  const amount = countsSuccesses(measured(roll.expression)) ? successCount(total) : `Total ${total}`;
  return check ? `${amount}: ${check.passed ? 'success' : 'failure'}` : amount;
}

function outcomeLine(result: Result, room: number): Text {
  const { expression } = result.roll;
  const sum = measured(expression);
  let detail = sum.kind === 'operation' ? ` · ${working(sum, result.pools.values())}` : '';
  if (detail.length > room) detail = '';
  if (result.check && isComparison(expression)) {
    detail += ` · needed ${targetWords(expression.operator, result.check.against)}`;
  }
  return detail ? [bold(outcomeOf(result)), detail] : bold(outcomeOf(result));
}

/** `4d6kh3 · strength`. */
export const headingOf = (roll: Roll): string => (roll.label ? `${roll.source} · ${roll.label}` : roll.source);

/** The faces and outcome of each result, and how each roll was read. Several rolls each get a heading. */
export function resultLines(results: readonly Result[]): Text[] {
  const room = ROOM_FOR_FACES / results.length;
  const several = results[0]?.roll !== results.at(-1)?.roll;
  const lines: Text[] = [];
  let shortened = false;
  for (let index = 0; index < results.length; index++) {
    const result = results[index] as Result;
    const { roll, pools } = result;
    if (several && roll !== results[index - 1]?.roll) lines.push(bold(headingOf(roll)));
    if (pools.length > 0) {
      const faces = facesLine(pools, room);
      lines.push(faces.line);
      shortened ||= faces.shortened;
    }
    lines.push(outcomeLine(result, room));
    if ((roll.times > 1 || !speaksForItself(roll.expression)) && roll !== results.at(index + 1)?.roll) {
      lines.push(italic(`Read as ${readingOf(roll)}`));
    }
  }
  if (shortened) lines.push(italic('Only the first faces fit here. The totals count every die.'));
  return lines;
}
