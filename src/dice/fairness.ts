import { bold, italic, type Text } from '../core/text.ts';
import { diceCount } from '../core/words.ts';

/** For each size of die, how often each face has come up, lowest face first. */
type Counts = Readonly<Record<number, readonly number[]>>;

interface Group {
  label: string;
  seen: number;
  expected: number;
}

const MOST_SIZES = 6;
const MOST_FACES = 20;
const GROUPS = 10;
/** The usual floor for trusting a chi-squared test. */
const LEAST_EXPECTED = 5;

const sum = (amounts: readonly number[]): number => amounts.reduce((total, amount) => total + (amount || 0), 0);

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

function groupsOf(sides: number, counts: readonly number[], total: number): Group[] {
  const groups = sides > MOST_FACES ? GROUPS : sides;
  return Array.from({ length: groups }, (_, index) => {
    const [start, end] = [Math.floor((index * sides) / groups), Math.floor(((index + 1) * sides) / groups)];
    const label = end - start === 1 ? String(end) : `${start + 1}–${end}`;
    return { label, seen: sum(counts.slice(start, end)), expected: (total * (end - start)) / sides };
  });
}

function verdict(groups: readonly Group[], total: number): string {
  const least = Math.min(...groups.map((group) => group.expected));
  if (least < LEAST_EXPECTED)
    return `Too few to judge: that takes about ${Math.round((total * LEAST_EXPECTED) / least)} dice.`;
  const statistic = sum(groups.map(({ seen, expected }) => (seen - expected) ** 2 / expected));
  const chance = chiSquaredTail(statistic, groups.length - 1);
  const often = (tables: string): string => `fair dice are at least this uneven at ${tables}.`;
  if (chance >= 0.95) return `Nothing unusual: ${often('nearly every table')}`;
  if (chance >= 0.1) return `Nothing unusual: ${often(`about ${Math.round(chance * 10)} in 10 tables`)}`;
  if (chance >= 0.01) return `A little uneven: ${often(`about 1 in ${Math.round(1 / chance)} tables`)}`;
  if (chance >= 0.001) return `Unusual: ${often(`about 1 in ${Number((1 / chance).toPrecision(1))} tables`)}`;
  return `Very unusual: ${often('fewer than 1 in 1,000 tables')}`;
}

function sizeLines(sides: number, counts: readonly number[], total: number): Text[] {
  const groups = groupsOf(sides, counts, total);
  const each = Number((total / groups.length).toFixed(total < 10 * groups.length ? 1 : 0));
  const even = sides % groups.length === 0;
  const prediction = even ? `, so chance predicts about ${each} of each` : '';
  return [
    [bold(`d${sides}`), ` · ${diceCount(total)}${prediction}`],
    groups.map(({ label, seen, expected }, index) => [
      index > 0 ? ' · ' : '',
      bold(label),
      even ? ` ×${seen}` : ` ×${seen} (expect ${Math.round(expected)})`,
    ]),
    verdict(groups, total),
  ];
}

/** A campaign's face counts against what chance predicts, for the sizes of die that it has rolled most. */
export function fairnessLines(tally: Counts): Text[] {
  const sizes = Object.entries(tally)
    .map(([sides, counts]) => ({ sides: Number(sides), counts, total: sum(counts) }))
    .filter(({ sides, total }) => sides > 1 && total > 0)
    .sort((a, b) => b.total - a.total);
  if (sizes.length === 0) return ['No dice have been rolled yet.'];
  const lines = sizes.slice(0, MOST_SIZES).flatMap(({ sides, counts, total }) => sizeLines(sides, counts, total));
  if (sizes.length > MOST_SIZES) lines.push(`These are the ${MOST_SIZES} most rolled of ${sizes.length} sizes of die.`);
  return [...lines, italic('Look often, or at many sizes of die, and fair dice will sometimes seem unusual.')];
}
