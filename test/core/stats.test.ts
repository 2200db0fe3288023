import { expect, test } from 'vitest';
import { readStats } from '../../src/core/stats.ts';

const ORDER = ['talk', 'drive', 'fight', 'heal', 'fix'];
const read = (text: string) =>
  Object.fromEntries(
    readStats(text, ORDER, 'talk 2').flatMap(({ name, value }) => (value ? [[name.toLowerCase(), value]] : [])),
  );

test.each([
  'talk 2, drive 1, fight 3',
  'Talk 2d6 Drive 1d6 Fight 3d6 Heal 0d6 Fix 0d6',
  'Talk: 2; Drive=1; FIGHT 3',
  '2 talk 1 drive 3 fight',
  '2d6 talk, drive 1 and fight 3.',
  '2/1/3/0/0',
  '2 1 3 0 0',
  'talk2 drive1 fight3',
  '- Talk – 2\n- Drive – 1\n- Fight – 3\n',
  'ｔａｌｋ　２，ｄｒｉｖｅ　１，ｆｉｇｈｔ\u00a0３',
])('%j is Mal', (text) => {
  expect(read(text)).toEqual({ talk: 2, drive: 1, fight: 3 });
});

test('a name keeps its words and brackets', () => {
  expect(read('robot repair (intellect) 2, 3 dex')).toEqual({ 'robot repair (intellect)': 2, dex: 3 });
});

test.each([
  ['talk, fight 3', '"talk" has no number'],
  ['talk 2 3', 'The 3 has no name'],
  ['2/1/3', 'must be all 5'],
  ['talk 1.5', 'whole number'],
  [',', 'no numbers'],
])('%j is refused with its cause', (text, cause) => {
  expect(() => read(text)).toThrow(cause);
});
