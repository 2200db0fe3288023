import { expect, test } from 'vitest';
import { cleanName, fold, pick } from '../../src/core/names.ts';

test.each([
  ['o’neil', "O'Neil"],
  ['zoe', 'Zoë'],
  ['manoeuvrability', 'Maneuverability'],
  ['maneuvrability', 'Maneuverability'],
  ['manoeuvre', 'Maneuver'],
  ['armor', 'Armour'],
  ['МАЛ', 'мал'],
])('%s is the same word as %s', (typed, name) => {
  expect(fold(typed)).toBe(fold(name));
});

test('a later word of a name is enough when nothing starts that way', () => {
  expect(pick('reynolds', ['Mal Reynolds', 'Zoë'], { noun: 'name', names: (name) => name })).toBe('Mal Reynolds');
});

test.each(['\u200b', 'x'.repeat(51), '#12a'])('%j cannot be a name', (typed) => {
  expect(() => cleanName(typed)).toThrow(/name/i);
});
