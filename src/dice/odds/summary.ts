import type { Chart } from '../../core/picture.ts';
import { Refusal } from '../../core/refusal.ts';
import { bold, italic, type Text } from '../../core/text.ts';
import { dotted, percent } from '../../core/words.ts';
import { readingOf } from '../notation/reading.ts';
import { calculate, countsSuccesses, type Expression, isComparison, measured, type Roll } from '../notation/syntax.ts';
import { bandsOf, quantile } from './bands.ts';
import { type Odds, oddsOf } from './odds.ts';
import { Budget } from './spread.ts';

/** A few hundredths of a second, for a question that someone asked. */
const STEPS_FOR_A_QUESTION = 20_000_000;
/** Well under a millisecond, for the chance beside a roll. */
const STEPS_FOR_A_ROLL = 200_000;

export interface Summary {
  roll: Roll;
  lines: Text[];
  /** One line for each bar of the chart. */
  table: Text[];
  chart: Chart;
}

function shown(odds: Odds, chance: number, decimals: number): string {
  return percent(odds.trimmed ? Math.min(Math.max(chance, Number.EPSILON), 1 - Number.EPSILON) : chance, decimals);
}

/** `55% chance`, for a roll with a target whose odds are quick to find. */
export function quickChance({ expression }: Roll): string | undefined {
  if (!isComparison(expression) && !countsSuccesses(expression)) return undefined;
  try {
    const odds = oddsOf(expression, new Budget(STEPS_FOR_A_ROLL));
    if (odds.passes !== undefined) return `${shown(odds, odds.passes, 0)} chance`;
    return `${shown(odds, chanceOfASuccess(odds), 0)} chance of a success`;
  } catch (error) {
    if (error instanceof Refusal) return undefined;
    throw error;
  }
}

function chanceOfASuccess({ totals }: Odds): number {
  const failing = totals.filter(({ total }) => total < 1);
  if (failing.length === totals.length) return 0;
  const missed = failing.reduce((sum, { chance }) => sum + chance, 0);
  return failing.length === 0 ? 1 : 1 - Math.max(missed, Number.EPSILON);
}

/** Which totals pass, where that is a matter of the total alone. */
function passing(expression: Expression): (total: number) => boolean {
  if (!isComparison(expression)) return (total) => countsSuccesses(expression) && total > 0;
  const { operator, right } = expression;
  return (total) => right.kind === 'constant' && calculate(operator, total, right.value) === 1;
}

function headlines(odds: Odds, expression: Expression): Text[] {
  const { totals, passes, trimmed } = odds;
  const mean = totals.reduce((sum, { total, chance }) => sum + total * chance, 0);
  const average = `Average ${Number(mean.toFixed(2))}`;
  const range = !trimmed && `from ${totals[0]?.total} to ${totals.at(-1)?.total}`;
  const usual = `At least 9 rolls in 10 give ${quantile(odds, 0.05)} to ${quantile(odds, 0.95)}`;
  const spread = totals.length > 6 ? [usual] : [];
  if (passes !== undefined) return [bold(`${shown(odds, passes, 1)} chance`), dotted(average, range), ...spread];
  if (!countsSuccesses(expression)) return [[bold(average), range ? ` · ${range}` : ''], ...spread];
  return [bold(`${shown(odds, chanceOfASuccess(odds), 1)} chance of a success`), dotted(average, range), ...spread];
}

function summaryOf(roll: Roll, budget: Budget): Summary {
  const { expression } = roll;
  const odds = oddsOf(expression, budget);
  const passes = passing(expression);
  const turn = odds.totals.find(
    ({ total }, index) => index > 0 && passes(total) !== passes(odds.totals[index - 1]?.total ?? 0),
  );
  const bands = bandsOf(odds, turn?.total);
  const lines = headlines(odds, expression);
  lines.push(italic(`Read as ${readingOf({ ...roll, times: 1 })}`));
  if (roll.times > 1) lines.push(italic(`These are the odds for each of the ${roll.times} rolls.`));
  if (odds.trimmed)
    lines.push(italic('Outcomes that together come up less than once in a billion rolls are left out.'));
  return {
    roll,
    lines,
    table: bands.map(({ label, chance, orMore }, index) => [
      bold(label),
      `: ${shown(odds, chance, 1)}`,
      index > 0 && index < bands.length - 1 ? ` · this or more ${shown(odds, orMore, 1)}` : '',
    ]),
    chart: {
      kind: 'chart',
      title: roll.source,
      axis: countsSuccesses(measured(expression)) ? 'successes' : 'total',
      bars: bands.map(({ label, chance, totals }) => ({ label, chance, marked: totals.every(passes) })),
    },
  };
}

/** The odds of each roll, in words and as a chart. */
export function summarise(rolls: readonly Roll[]): Summary[] {
  const budget = new Budget(STEPS_FOR_A_QUESTION);
  return rolls.map((roll) => summaryOf(roll, budget));
}
