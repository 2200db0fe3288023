import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { isSequence, plainText, type Text } from '../../src/core/text.ts';
import { outcomeOf, resultLines } from '../../src/dice/notation/format.ts';
import { parseNotation } from '../../src/dice/notation/parse.ts';
import { readingOf } from '../../src/dice/notation/reading.ts';
import { rollNotation } from '../../src/dice/notation/roll.ts';
import { summarise } from '../../src/dice/odds/summary.ts';
import { diceFrom, refusalOf } from './support.ts';

const tables = readFileSync(new URL('../../docs/dice.md', import.meta.url), 'utf8')
  .split('\n\n')
  .filter((block) => block.startsWith('|'))
  .map((block) =>
    block.split('\n').map((row) =>
      row
        .split('|')
        .slice(1, -1)
        .map((cell) => cell.trim().replaceAll('`', '')),
    ),
  );

function rowsUnder(heading: string) {
  const rows = tables.filter((table) => table[0]?.includes(heading)).flatMap((table) => table.slice(2));
  if (rows.length === 0) throw new Error(`docs/dice.md has no table with the heading ${heading}`);
  return rows;
}

function markdown(text: Text): string {
  if (isSequence(text)) return text.map(markdown).join('');
  if (typeof text === 'string' || !('style' in text)) return plainText(text);
  return text.style === 'struck' ? `~~${text.text}~~` : `**${text.text}**`;
}

test.each(rowsUnder('Faces'))('%s on %s shows %s', (text, faces, shown, outcome) => {
  const left = faces.split(' ').filter(Boolean).map(Number);
  const results = rollNotation(
    parseNotation(text),
    diceFrom(() => left.shift() ?? expect.unreachable('Out of faces')),
  );
  const lines = resultLines(results).map(markdown);
  expect(lines.filter((line) => line.startsWith('🎲'))).toEqual(shown ? [`🎲 ${shown}`] : []);
  expect(results.map(outcomeOf)).toEqual([outcome]);
  expect(left).toEqual([]);
});

test.each(rowsUnder('Read as'))('%s is read as %s', (text, reading, label) => {
  const rolls = parseNotation(text);
  expect(rolls.map(readingOf).join('; ')).toBe(reading);
  expect(rolls.map((roll) => roll.label).join('; ')).toBe(label);
});

test.each(rowsUnder('The refusal says'))('%s is refused', (text, message) => {
  expect(
    refusalOf(() =>
      rollNotation(
        parseNotation(text),
        diceFrom(() => 1),
      ),
    ),
  ).toContain(message);
});

test.each(rowsUnder('Odds of'))('the odds of %s are %s', (text, line) => {
  let answer = '';
  const refusal = refusalOf(() => {
    answer = plainText(summarise(parseNotation(text))[0]?.lines[0] ?? '');
  });
  expect(refusal?.split('.')[0] ?? answer).toBe(line);
});
