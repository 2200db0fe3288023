import { share } from '../chances.ts';
import type { Odds } from './odds.ts';

/** Neighbouring totals that share a bar of the chart and a line of the text. */
export interface Band {
  label: string;
  totals: number[];
  chance: number;
  /** The chance of this band or a higher one. */
  orMore: number;
}

const MOST_BANDS = 21;
const TAIL = 0.001;

/** The lowest total that is not beaten more often than `1 - part` of the time. */
export function quantile({ totals }: Odds, part: number): number {
  let seen = 0;
  for (const { total, chance } of totals) {
    seen += chance;
    if (seen >= part) return total;
  }
  return totals.at(-1)?.total ?? 0;
}

/** 1, 2, 5, 10, 20… whichever first covers the span in few enough bands. */
function roundWidth(span: number): number {
  for (let power = 1; ; power *= 10) {
    for (const step of [1, 2, 5]) if (step * power * (MOST_BANDS - 1) >= span) return step * power;
  }
}

/** Gives each total its band's number. Rare totals join the end bands, and a band always starts at `edge`. */
function banding(odds: Odds, edge: number): (total: number) => number {
  if (odds.totals.length <= MOST_BANDS && !odds.trimmed) return (total) => total;
  const low = quantile(odds, TAIL);
  const high = quantile(odds, 1 - TAIL);
  const common = odds.totals.filter(({ total }) => total >= low && total <= high).length;
  const width = common <= MOST_BANDS ? 1 : roundWidth(high - low + 1);
  return (total) => Math.floor((Math.min(Math.max(total, low), high) - edge) / width);
}

function labelOf(totals: readonly number[], openBelow: boolean, openAbove: boolean): string {
  const [first, last] = [totals[0] as number, totals.at(-1) as number];
  if (first === last) return String(first);
  if (openAbove) return `${first}+`;
  if (openBelow) return `≤${last}`;
  return first < 0 ? `${first} to ${last}` : `${first}–${last}`;
}

export function bandsOf(odds: Odds, edge: number = 1): Band[] {
  const bandOf = banding(odds, edge);
  const groups = new Map<number, { totals: number[]; chance: number }>();
  for (const { total, chance } of odds.totals) {
    const group = groups.get(bandOf(total)) ?? { totals: [], chance: 0 };
    group.totals.push(total);
    group.chance += chance;
    groups.set(bandOf(total), group);
  }
  const bands = [...groups.values()];
  const chanceIn = (some: typeof bands): number => some.reduce((sum, band) => sum + band.chance, 0);
  const usualSize = Math.max(1, ...bands.slice(1, -1).map((band) => band.totals.length));
  return bands.map(({ totals, chance }, index) => {
    const isTail = bands.length > 1 && totals.length > usualSize;
    return {
      label: labelOf(totals, isTail && index === 0, isTail && index === bands.length - 1),
      totals,
      chance,
      orMore: share(chanceIn(bands.slice(index)), chanceIn(bands.slice(0, index))),
    };
  });
}
