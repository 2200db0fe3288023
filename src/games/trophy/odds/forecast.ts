import type { Chart } from '../../../core/picture.ts';
import { bold, type Text } from '../../../core/text.ts';
import type { Card, Section } from '../../../core/view.ts';
import { percent } from '../../../core/words.ts';
import { chanceThat, spreadOf } from '../chances.ts';
import { highest, type Pool, twoHighest } from '../rules.ts';
import { poolWords } from '../words.ts';

export type Forecast = Pick<Card, 'lines' | 'sections' | 'picture'>;

export const chanceLine = (label: string, chance: number): string => `${label}: ${percent(chance, 1)}`;

export const headline = (chance: number, aim: string, pool: Pool): Text => [
  bold(percent(chance, 1)),
  ` ${aim}, with ${poolWords(pool)}`,
];

export function chartOf(
  pool: Pool,
  axis: string,
  score: (faces: readonly number[]) => number,
  passes: (score: number) => boolean,
): Chart {
  const bars = spreadOf(pool, score).map((chance, scored) => ({
    label: String(scored),
    chance,
    marked: passes(scored),
  }));
  return {
    kind: 'chart',
    title: `Dice: ${poolWords(pool)}`,
    axis,
    bars: bars.slice(bars.findIndex(({ chance }) => chance > 0)),
  };
}

export const highestChart = (pool: Pool, least: number): Chart =>
  chartOf(pool, 'highest die', highest, (face) => face >= least);

/** The odds of an attack. With no Endurance that the asker may know, it gives just the table. */
export function attackForecast(
  pool: Pool,
  endurance: number | undefined,
  wins: (faces: readonly number[], endurance: number) => boolean,
  next: readonly [string, Pool][],
): Forecast {
  const chance = (dice: Pool, against: number): number => chanceThat(dice, (faces) => wins(faces, against));
  const each: Section = {
    heading: 'At each Endurance',
    lines: [6, 7, 8, 9, 10, 11, 12].map((against) => chanceLine(String(against), chance(pool, against))),
  };
  const picture = chartOf(
    pool,
    'two highest dice',
    twoHighest,
    (total) => endurance !== undefined && wins([total], endurance),
  );
  if (endurance === undefined) return { lines: [`With ${poolWords(pool)}:`], sections: [each], picture };
  return {
    lines: [headline(chance(pool, endurance), `to beat Endurance ${endurance}`, pool)],
    sections: [
      { heading: 'What if', lines: next.map(([label, dice]) => chanceLine(label, chance(dice, endurance))) },
      each,
    ],
    picture,
  };
}
