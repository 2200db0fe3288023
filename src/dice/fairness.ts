import { bold, italic, joinText, type Text } from '../core/text.ts';
import { diceCount } from '../core/words.ts';
import type { Tally } from './tally.ts';

/** The usual floor for trusting a chi-squared test. */
const LEAST_EXPECTED = 5;

const sum = (amounts: readonly number[]): number => amounts.reduce((total, amount) => total + amount, 0);

/** The chance of a chi-squared statistic this large or larger, by the series for the incomplete gamma function. */
export function chiSquaredTail(statistic: number, freedom: number): number {
  const [half, shape] = [statistic / 2, freedom / 2];
  if (half > 200) return 0;
  let term = (half ** shape * Math.exp(-half)) / (freedom % 2 === 1 ? Math.sqrt(Math.PI) : 1);
  for (let factor = shape; factor > 0; factor--) term /= factor;
  let below = 0;
  for (let step = 1; step < half || term > 1e-17; step++) {
    below += term;
    term *= half / (shape + step);
  }
  return Math.max(0, 1 - below);
}

function verdict(counts: readonly number[], total: number): string {
  const expected = total / counts.length;
  if (expected < LEAST_EXPECTED) return `Too few to judge: that takes about ${LEAST_EXPECTED * counts.length} dice.`;
  const statistic = sum(counts.map((seen) => (seen - expected) ** 2 / expected));
  const chance = chiSquaredTail(statistic, counts.length - 1);
  const often = (tables: string): string => `fair dice are at least this uneven at ${tables}.`;
  if (chance >= 0.95) return `Nothing unusual: ${often('nearly every table')}`;
  if (chance >= 0.1) return `Nothing unusual: ${often(`about ${Math.round(chance * 10)} in 10 tables`)}`;
  if (chance >= 0.01) return `A little uneven: ${often(`about 1 in ${Math.round(1 / chance)} tables`)}`;
  if (chance >= 0.001) return `Unusual: ${often(`about 1 in ${Number((1 / chance).toPrecision(1))} tables`)}`;
  return `Very unusual: ${often('fewer than 1 in 1,000 tables')}`;
}

function sizeLines(counts: readonly number[]): Text[] {
  const total = sum(counts);
  const each = Number((total / counts.length).toFixed(total < 10 * counts.length ? 1 : 0));
  return [
    [bold(`d${counts.length}`), ` · ${diceCount(total)}, so chance predicts about ${each} of each face`],
    joinText(
      counts.map((seen, index) => [bold(index + 1), ` ×${seen}`]),
      ' · ',
    ),
    verdict(counts, total),
  ];
}

/** A campaign's face counts against what chance predicts, the most rolled size of die first. */
export function fairnessLines(tally: Tally): Text[] {
  const sizes = Object.values(tally).filter((counts) => sum(counts) > 0);
  if (sizes.length === 0) return ['No dice have been counted yet.'];
  return [
    ...sizes.sort((a, b) => sum(b) - sum(a)).flatMap(sizeLines),
    italic('Secret rolls are not counted. Look often enough, and fair dice will sometimes seem unusual.'),
  ];
}
