import { describe, expect, test } from 'vitest';
import { looksLikeNotation, parseNotation } from '../../src/dice/notation/parse.ts';
import { readingOf } from '../../src/dice/notation/reading.ts';
import { refusalOf } from './support.ts';

const read = (text: string) => parseNotation(text).map(readingOf).join('; ');

describe('spellings of one roll', () => {
  test.each([
    [
      '3d6',
      ['3D6', ' 3 d6 ', '3 d 6', '3d6;', '３ｄ６', '3\u00a0d6', '\u200e3d6\u200b', '`3d6`', '3к6', '٣d٦', '+3d6'],
    ],
    ['1d20-2', ['1d20−2', 'd20 – 2', '1d20—2', 'D20 - 2', '1d20－2']],
    ['1d100', ['d%', '1D%', 'd 100']],
    ['4dF', ['4df', '4 DF']],
    ['5d6>=4', ['5d6 t4', '5d6t4', '5d6>>4', '5d6 >> 4', '5d6 ≥ 4', '5d6=>4', '5d6>3', '5d6 > = 4', '5D6 T 4']],
    ['4d6kh3', ['4d6k3', '4d6 k3', '4d6 KH 3', '4 d 6 kh3']],
    ['4d6dl1', ['4d6d1', '4d6dl', '4d6 dl1']],
    ['8d6!', ['8d6e6', '8d6 !', '8d6e', '8d6 e6', '8d6 ie6', '8d6!6', '8d6!=6', '8d6！']],
    ['8d6!+2', ['8d6 ! + 2']],
    ['8d6!t5', ['8d6! >=5', '8d6 ! >= 5', '8d6e6>=5', '8d6 e6 t5', '8d6>=5!']],
    ['4d6r1', ['4d6r', '4d6 r1', '4d6rr1', '4d6r=1']],
    ['4d6r1kh3', ['4d6kh3r1', '4d6 r1 k3']],
    ['(2d6+3)*2', ['(2d6+3)×2', '(2d6+3)x2', '（2d6＋3）＊2', '( 2d6 + 3 ) x 2']],
    ['6x4d6kh3', ['6#4d6kh3', '6 X 4d6kh3', '6 # 4d6 k3']],
    ['1d20; 2d6', ['1d20;2d6', '1d20, 2d6', '1d20,2d6', '1d20 hit; 2d6 harm', '1d20 # hit, 2d6']],
    ['1d20; 1d6', ['d20,d6']],
    ['1d8+2d6', ['1d8[slashing] + 2d6 [fire]']],
  ])('%s', (plain, spellings) => {
    for (const spelling of spellings) {
      expect([spelling, read(spelling)]).toEqual([spelling, read(plain)]);
      expect([spelling, looksLikeNotation(spelling)]).toEqual([spelling, true]);
    }
  });
});

describe('labels', () => {
  const labels = [
    ...['drive', 'dex save', 'kick', 'keep watch', 'dodge', 'R2D2', 'roll', 'ro', 'e', 't-rex', 'd’Artagnan', 'fix'],
    ...['x-ray', 'explode', 'top 4', 'sword +1', '2nd try', '(fire)', '@everyone', '<@123>', '🔥', 'Zoë', 'İz', '攻撃'],
    ...['fix; quickly', 'run, 3 times', 'vs DC 15', '"go"', '[x](https://example.com)', 'k-pop', 'dfoo', 'for Mal!'],
  ];
  test.each(['3d6', '1d20+6', '4d6kh3', '8d6!', '5d6>=4', '1d20+5>=15', '4dF', '(2d6)'])('never change %s', (dice) => {
    for (const label of labels) {
      for (const mark of [' ', ' # ', '#', ' ! ']) {
        const [roll, ...others] = parseNotation(dice + mark + label);
        expect({ ...roll, others }).toEqual({ ...parseNotation(dice)[0], label, others: [] });
      }
    }
  });

  test('anything may follow a mark', () => {
    expect(parseNotation('2d6 # 3 goblins + 1d4 k3')[0]?.label).toBe('3 goblins + 1d4 k3');
  });
});

test.each([
  ['2d6+*3', 'at character 5: 2d6+👉*3'],
  ['2d', 'at the end: 2d👉'],
  ['2d fix', '2d 👉fix'],
  ['2d0', 'how many sides'],
  ['1d20+', '1d20+👉'],
  ['1d20+dex', '1d20+👉dex'],
  ['(2d6', 'closing bracket'],
  ['2d6)', '2d6👉)'],
  ['2d6 - fix', 'Words can follow the roll'],
  ['1d20d6', 'drop every die'],
  ['6 4d6kh3', 'repeats as in 6x3d6'],
  ['1d20 5', '1d20 👉5'],
  ['1d20 2d6', '1d20 👉2d6'],
  ['1d20 d6', '1d20 👉d6'],
  ['1d8 slashing + 2d6 fire', 'slashing 👉+ 2d6'],
  ['4d6+2 k3', 'straight after its dice'],
  ['1d20adv', '1d20👉adv'],
  ['3d6drive', '👉'],
  ['1d6*1.5', 'whole numbers'],
  ['1d20+1,000', 'without commas'],
  ['2d6²', '2d6👉²'],
  ['2d6^2', '2d6👉^2'],
  ['2(1d6)', '2👉('],
  ['(1d4)d6', '👉d6'],
  ['5d6>=', '5d6>=👉'],
  ['5d6t7', 'only show 1 to 6'],
  ['1d20+5!', '1d20+5👉!'],
  ['3', 'no dice'],
  ['', 'at the end'],
  ['1d20; 2d', '1d20; 2d👉'],
  ['1d20 hit; 2d', 'hit; 2d👉'],
  ['0x1d6', 'at least once'],
  ['d1!', 'limit is 20,000 dice'],
  ['999d6!>0', 'limit is 20,000 dice'],
  ['1d6r<7', 'limit is 20,000 dice'],
  ['1d2r1!', 'limit is 20,000 dice'],
  ['1d1000000!>1', 'limit is 20,000 dice'],
  ['20001d6', 'limit is 20,000 dice'],
  ['100x201d6', 'limit is 20,000 dice'],
  ['9999999d999999999', '1,000,000 sides'],
  [`${'9'.repeat(400)}d6`, 'limit for a number'],
  [`${'('.repeat(200)}1d6${')'.repeat(200)}`, '20 brackets'],
  ['101x1d6', '100 rolls'],
  ['1d6+'.repeat(200), '500 characters'],
])('%s is refused', (text, message) => {
  expect(refusalOf(() => parseNotation(text))).toContain(message);
});

test('names are not notation, and broken notation is not a name', () => {
  const names = [
    'Drive',
    'dex + pilot',
    'Fight · 3d6',
    'd',
    'Dfence',
    '2nd mate',
    '3 dex',
    '0g combat',
    'risk',
    '操縦',
  ];
  expect(names.filter(looksLikeNotation)).toEqual([]);
  const broken = ['2d', '2d6+*3', '((2d6', 'd20+', '7/', '3', '6x', 'd6x', '2 d', '4dFk', '6 4d6'];
  expect(broken.filter((text) => !looksLikeNotation(text))).toEqual([]);
});
