import type { Chart } from '../../../core/picture.ts';
import { bold } from '../../../core/text.ts';
import type { Section } from '../../../core/view.ts';
import { capitalised, count, diceCount, dotted, percent, signed, successCount } from '../../../core/words.ts';
import { crewOf } from '../../../table/crew.ts';
import { unusedAids } from '../aids.ts';
import { chanceToPass, chanceWithRerolls, criticalChances, successOdds } from '../chances.ts';
import { rerollsLeft } from '../luck.ts';
import { diceIn, plainDice, poolFor, poolWords } from '../pool.ts';
import { rollButtons } from '../roll-view.ts';
import { type Attempt, isMarked } from '../rolling.ts';
import { poolSize } from '../rules.ts';
import { difficulties, targetWords } from '../settings.ts';
import { command, type Pool, type State } from '../state.ts';
import { criticalIn, helpWaiting, tallyOf } from '../tests.ts';
import { poolOptions, readAttempt } from './options.ts';

const MOST_LINES = 6;

const exactly = (chance: number): string => percent(chance, 1);

/** What would better the chance of reaching `needed`. */
function nextQuestions(state: State, { roller, ability, aids }: Attempt, pool: Pool, needed: number): Section[] {
  const dice = diceIn(pool);
  const left = rerollsLeft(state, roller);
  const rerolls = [...new Set([1, left])].filter((tries) => tries > 0 && tries <= left);
  const withBonus = (bonus: number): number =>
    poolSize([...pool.parts.map((part) => part.dice), bonus], pool.specialty);
  const helpers = crewOf(state)
    .filter(({ id }) => id !== roller.id)
    .slice(0, MOST_LINES)
    .map((helper) => {
      const same = helper.skills.find(({ name }) => name === ability.name);
      const used = same ?? { name: pool.stat, stat: pool.stat, rank: 0, specialty: false };
      return { who: `${helper.name} (${used.name})`, lent: plainDice(helper, used) };
    });
  const everyone = { who: 'All of them', lent: helpers.reduce((sum, { lent }) => sum + lent, 0) };
  return [
    {
      heading: 'With Luck',
      lines: rerolls.map((tries) => `${count(tries, 'reroll')}: ${exactly(chanceWithRerolls(dice, needed, tries))}`),
    },
    {
      heading: 'With a bonus',
      lines: unusedAids(state, roller, aids)
        .slice(0, MOST_LINES)
        .map(({ name, bonus }) => `${name} ${signed(bonus)}: ${exactly(chanceToPass(withBonus(bonus), needed))}`),
    },
    {
      heading: 'With teamwork',
      lines: [...helpers, ...(helpers.length > 1 ? [everyone] : [])].map(
        ({ who, lent }) => `${who}, ${lent}d6: ${exactly(chanceToPass(dice + lent, needed))}`,
      ),
    },
  ];
}

function criticalLines(state: State, attempt: Attempt, dice: number): string[] {
  const { success, failure } = criticalChances(dice, (rolled) =>
    criticalIn(state, rolled, attempt.target, isMarked(attempt)),
  );
  return success + failure > 0 ? [`Critical success ${exactly(success)} · critical failure ${exactly(failure)}`] : [];
}

function chart(dice: number, needed: number | undefined): Chart {
  const bars = successOdds(dice).map((chance, successes) => ({
    label: String(successes),
    chance,
    marked: needed !== undefined && successes >= needed,
  }));
  const title = dotted(diceCount(dice), needed !== undefined && `${successCount(Math.max(0, needed))} needed`);
  return { kind: 'chart', title, axis: 'successes', bars };
}

export const oddsCommand = command({
  path: 'odds',
  about: 'The exact chances of a test, with Luck, bonuses and teamwork; rolls nothing',
  options: poolOptions,
  run(turn, typed) {
    const { state } = turn;
    const attempt = readAttempt(turn, typed);
    const { roller, target } = attempt;
    const pool = poolFor(roller, attempt);
    const dice = diceIn(pool);
    const help = helpWaiting(state, roller.id, pool.name);
    const banked = help ? tallyOf(help).successes : 0;
    const needed = target === undefined ? undefined : target - banked;
    const scale = difficulties(state).map(
      (level) => `${capitalised(level.word)} (${level.needed}): ${exactly(chanceToPass(dice, level.needed - banked))}`,
    );
    return {
      private: {
        title: dotted(roller.name, pool.name, target !== undefined && targetWords(state, target)),
        lines: [
          needed === undefined
            ? [bold(banked + dice / 2), ' successes on average']
            : [bold(exactly(chanceToPass(dice, needed))), ' to pass'],
          poolWords(pool),
          ...(help ? [`Teamwork has already brought ${successCount(banked)}.`] : criticalLines(state, attempt, dice)),
        ],
        sections: [
          ...(needed === undefined ? [] : nextQuestions(state, attempt, pool, needed)),
          { heading: 'At each difficulty', lines: scale },
        ],
        rows: [rollButtons('Roll it', attempt)],
        picture: chart(dice, needed),
      },
    };
  },
});
