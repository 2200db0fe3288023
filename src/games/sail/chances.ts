import { atLeast, type Distribution, scoreDistribution, share } from '../../dice/chances.ts';
import { type Critical, succeeds, type Tally } from './rules.ts';

export const successOdds = (dice: number): Distribution => scoreDistribution(dice, 6, succeeds);

export const chanceToPass = (dice: number, needed: number): number => atLeast(successOdds(dice), needed);

/** The whole pool is rolled again after each failure. */
export function chanceWithRerolls(dice: number, needed: number, rerolls: number): number {
  const once = chanceToPass(dice, needed);
  if (once === 1) return 1;
  const failing = Math.max((1 - once) ** (rerolls + 1), Number.MIN_VALUE);
  return share(Math.max(once, 1 - failing), failing);
}

/** One success in three is a 6, and one failure in three is a 1. */
const extremesAmong = (dice: number): Distribution => scoreDistribution(dice, 3, (face) => face === 1);

export function criticalChances(
  dice: number,
  judge: (tally: Tally) => Critical,
): Record<'success' | 'failure', number> {
  const chances = { success: 0, failure: 0 };
  for (const [successes, chanceOfSuccesses] of successOdds(dice).entries()) {
    const failures = dice - successes;
    const onesOdds = extremesAmong(failures);
    for (const [sixes, chanceOfSixes] of extremesAmong(successes).entries()) {
      for (const [ones, chanceOfOnes] of onesOdds.entries()) {
        const critical = judge({ successes, failures, sixes, ones });
        if (critical) chances[critical] += chanceOfSuccesses * chanceOfSixes * chanceOfOnes;
      }
    }
  }
  return chances;
}
