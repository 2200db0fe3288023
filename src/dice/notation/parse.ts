import { refuse } from '../../core/refusal.ts';
import { readExpression } from './expression.ts';
import { foldKeys } from './keyboard.ts';
import { grouped, LIMITS } from './limits.ts';
import { MODIFIER_WORD } from './modifiers.ts';
import { expectedThrows } from './pool.ts';
import { Scanner } from './scanner.ts';
import { poolsOf, type Roll } from './syntax.ts';

const DICE = String.raw`\d*d(?:\d|%|f\b)`;
/** Dice, or a number that no word follows: `3 dex` and `2nd mate` are names. */
const START = String.raw`[-+( ]*(?:d *(?:[\d%]|f(?![a-z]{3}))|\d+ +\d+d\d|\d+ *(?:[dx](?!\p{L})|df|xd|$|[^\p{L}\d ]))`;
const NOTATION = new RegExp(`^${START}`, 'u');
const NEXT_ROLL = new RegExp(String.raw`;(?=${START})|,(?= *(?:\d+ *[x#] *)?\(*${DICE})`, 'gu');
const STRAY_DICE = new RegExp(String.raw`^${DICE}|[-+*/] *\(*${DICE}`);
const LABEL_MARK = /#|,|:(?= )|!(?! *$)/y;
const NOT_A_LABEL = /[)\]^%.=<>≥≤!&|\\{}](?![@#:]|a:|\.)|\( *[-\d]|\p{N}+(?![\p{L}\p{N}])|[dx] *\d*$/uy;

/** Whether the text sets out to be notation, even if it then goes wrong. */
export function looksLikeNotation(text: string): boolean {
  return NOTATION.test(foldKeys(text.slice(0, LIMITS.characters)).plain);
}

/** Words after the dice are a label, unless they could be a part of the roll that would then go unrolled. */
function checkUnmarkedLabel(scanner: Scanner, end: number): void {
  const label = scanner.plain.slice(scanner.at, end);
  const stray = label.search(STRAY_DICE);
  if (stray >= 0) {
    const advice = 'Join dice with + before any words, split rolls with ; or put # before a label.';
    scanner.fail(advice, scanner.at + stray);
  }
  if (/^\.\d/.test(label)) scanner.fail('Use whole numbers: for one and a half times, write *3/2.');
  if (scanner.sees(NOT_A_LABEL)) scanner.fail('Join it on with + - * or /, or put # before a label.');
  if (scanner.sees(MODIFIER_WORD)) scanner.fail('That goes straight after its dice, as in 4d6kh3+2.');
  if (!scanner.afterSpace && /^[a-z]/.test(label)) {
    scanner.fail('After dice I know kh, kl, dh, dl, r, ro, e, ! and t. Put a space before a label.');
  }
}

function readLabel(scanner: Scanner): string {
  const next = scanner.next();
  if (next === '' || next === ';') return '';
  if (next === ',' && scanner.digitAt(scanner.at + 1)) return '';
  NEXT_ROLL.lastIndex = scanner.at;
  const end = NEXT_ROLL.exec(scanner.plain)?.index ?? scanner.plain.length;
  if (end === scanner.at) return '';
  const gluedBang = next === '!' && !scanner.afterSpace;
  if (gluedBang || !scanner.take(LABEL_MARK)) checkUnmarkedLabel(scanner, end);
  const label = scanner.typed.slice(scanner.at, end).trim();
  scanner.at = end;
  return label;
}

function readRepeats(scanner: Scanner): number {
  const start = scanner.at;
  const times = scanner.number();
  const mark = scanner.next();
  const repeats = times !== undefined && (mark === 'x' || mark === '#');
  if (repeats && times === 0) scanner.fail('Repeat a roll at least once, as in 6x4d6kh3.', start);
  scanner.at = repeats ? scanner.at + 1 : start;
  return repeats ? times : 1;
}

function readRoll(scanner: Scanner): Roll {
  scanner.next();
  const start = scanner.at;
  const times = readRepeats(scanner);
  const expression = readExpression(scanner);
  if (expression.kind === 'constant') {
    const advice =
      'That is a number with no dice. Write dice as in 3d6, repeats as in 6x3d6, and numbers without commas.';
    if (scanner.next() === '' || scanner.afterSpace || scanner.next() === ';') scanner.fail(advice, start);
    scanner.fail('Dice or a sum must come here, as in 3d6.');
  }
  const source = scanner.typed.slice(start, scanner.at).trimEnd();
  return { source, label: readLabel(scanner), times, expression };
}

function checkSize(rolls: readonly Roll[]): void {
  let results = 0;
  let dice = 0;
  for (const { times, expression } of rolls) {
    results += times;
    for (const pool of poolsOf(expression)) dice += times * pool.count * expectedThrows(pool);
  }
  if (results > LIMITS.rolls) refuse(`The limit is ${LIMITS.rolls} rolls at once. Split them over several commands.`);
  if (dice > LIMITS.dice) {
    refuse(`The limit is ${grouped(LIMITS.dice)} dice at once, counting likely explosions and rerolls. Roll fewer.`);
  }
}

/** Reads all of the text or refuses it. */
export function parseNotation(text: string): Roll[] {
  if (text.length > LIMITS.characters) refuse(`The limit for a roll is ${LIMITS.characters} characters. Shorten it.`);
  const scanner = new Scanner(text);
  const rolls: Roll[] = [];
  do {
    rolls.push(readRoll(scanner));
    scanner.at++;
  } while (scanner.next() !== '');
  checkSize(rolls);
  return rolls;
}
