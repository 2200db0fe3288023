import { expect, test } from 'vitest';
import { plainText } from '../../src/core/text.ts';
import { chiSquaredTail, fairnessLines } from '../../src/dice/fairness.ts';
import { seededFaces } from './support.ts';

const said = (tally: Parameters<typeof fairnessLines>[0]) => fairnessLines(tally).map(plainText);

test.each([
  [3.841, 1, 0.05],
  [5.991, 2, 0.05],
  [15.086, 5, 0.01],
  [27.877, 9, 0.001],
  [18.338, 19, 0.5],
  [0, 5, 1],
  [390, 5, 0],
  [1e6, 5, 0],
])('chi-squared of %d with %d degrees of freedom has the tail %d', (statistic, freedom, tail) => {
  expect(chiSquaredTail(statistic, freedom)).toBeCloseTo(tail, 4);
});

test('counts stand beside the prediction, with a verdict', () => {
  expect(said({ 6: [49, 55, 44, 60, 50, 42] }).slice(0, 3)).toEqual([
    'd6 · 300 dice, so chance predicts about 50 of each face',
    '1 ×49 · 2 ×55 · 3 ×44 · 4 ×60 · 5 ×50 · 6 ×42',
    'Nothing unusual: fair dice are at least this uneven at about 5 in 10 tables.',
  ]);
  expect(said({ 6: [100, 40, 40, 40, 40, 40] })[2]).toMatch(/^Very unusual/);
});

test('a handful of dice proves nothing', () => {
  expect(said({ 6: [5, 0, 0, 0, 0, 0] })[2]).toBe('Too few to judge: that takes about 30 dice.');
  expect(said({})).toEqual(['No dice have been counted yet.']);
});

test('fair dice are called uneven at about one table in ten', () => {
  const face = seededFaces(8);
  const verdicts = Array.from({ length: 2000 }, () => {
    const counts = new Array(6).fill(0);
    for (let die = 0; die < 120; die++) counts[face(6) - 1]++;
    return said({ 6: counts })[2];
  });
  expect(verdicts.filter((verdict) => !verdict?.startsWith('Nothing unusual')).length / 2000).toBeCloseTo(0.1, 1);
});
