import { capitalised, dotted, track } from '../../../core/words.ts';
import { chanceOfRuin, chanceThat, chanceToWinContest } from '../chances.ts';
import type { Attempt, Roll } from '../rolls/attempt.ts';
import { challengeTo, contestPool, rivalOf, rivalPool } from '../rolls/contest.ts';
import { findsToken, huntPool, huntWords, RUIN_POOL } from '../rolls/hunt.ts';
import { enduranceOf, isFighting, meleeFor, meleePool } from '../rolls/melee.ts';
import { riskPool } from '../rolls/risk.ts';
import {
  compareContest,
  contestRuin,
  highest,
  huntResult,
  MOST_DICE,
  MOST_RUIN,
  type Pool,
  poolOf,
  riskResult,
  showing,
  sizeOf,
  succeeds,
  weakPointHits,
  winsCombat,
} from '../rules.ts';
import type { TrophyTurn } from '../state.ts';
import { poolWords } from '../words.ts';
import { attackForecast, chanceLine, chartOf, type Forecast, headline, highestChart } from './forecast.ts';

export function riskForecast(pool: Pool, ruin: number, next: readonly [string, Pool][]): Forecast {
  const results = (['success', 'success with a complication', 'failure'] as const).map((result) =>
    chanceLine(
      capitalised(result),
      chanceThat(pool, (faces) => riskResult(faces) === result),
    ),
  );
  const whatIf = next.map(([label, dice]) =>
    dotted(chanceLine(label, chanceThat(dice, succeeds)), chanceLine('Ruin', chanceOfRuin(dice, ruin))),
  );
  return {
    lines: [
      headline(chanceThat(pool, succeeds), 'to succeed', pool),
      ...results,
      chanceLine('+1 Ruin', chanceOfRuin(pool, ruin)),
    ],
    sections: [{ heading: 'What if', lines: whatIf }],
    picture: highestChart(pool, 4),
  };
}

function risk({ state }: TrophyTurn, attempt: Attempt): Forecast {
  const bare = !attempt.skill && !attempt.bargain && !attempt.dark && !attempt.modifier;
  const { pool } = riskPool(state, bare ? { ...attempt, skill: 'skill' } : attempt);
  const { light, dark, help } = pool;
  return riskForecast(pool, attempt.roller.ruin, [
    ...(attempt.bargain ? [] : [['With a bargain', poolOf(light + 1, dark, help)] as [string, Pool]]),
    [dark > 0 ? 'With another dark die' : 'With a dark die', poolOf(light, dark + 1, help)],
    [dark > 0 ? 'With Help' : 'With a dark die and Help', poolOf(light, Math.max(dark, 1), help + 1)],
  ]);
}

function hunt(_turn: TrophyTurn, attempt: Attempt): Forecast {
  const pool = huntPool(attempt);
  const results = [6, 4, 2, 1].map((face) => huntWords(huntResult([face])));
  return {
    lines: [
      headline(chanceThat(pool, findsToken), 'to gain a token', pool),
      ...results.map((result) =>
        chanceLine(
          capitalised(result),
          chanceThat(pool, (faces) => huntWords(huntResult(faces)) === result),
        ),
      ),
      ...(attempt.skill
        ? []
        : [chanceLine('A token, with a skill', chanceThat(huntPool({ ...attempt, skill: 'skill' }), findsToken))]),
    ],
    picture: highestChart(pool, 4),
  };
}

function combat(turn: TrophyTurn, attempt: Attempt): Forecast {
  const { state, actor } = turn;
  const { roller, allies = [], target, vs, dark } = attempt;
  const running = meleeFor(turn, attempt);
  const joining = [roller, ...allies].filter(({ id }) => !running || !isFighting(running, id));
  const fighters = [...(running?.fighters ?? []), ...joining.map(({ id }) => ({ who: id, weakPoints: [1] }))];
  const pool = meleePool({ fighters, extraDice: dark ?? running?.extraDice ?? 0, rolls: running?.rolls ?? 0 });
  const { endurance, hidden } = enduranceOf(state, {
    endurance: running?.endurance ?? target,
    vs: vs?.id ?? running?.vs,
  });
  const more = (dice: number): [string, Pool] => [`With ${pool.dark + dice} dice`, poolOf(0, pool.dark + dice)];
  const forecast = attackForecast(pool, hidden && !actor.isGm ? undefined : endurance, winsCombat, [1, 2, 3].map(more));
  const weakPoints = fighters.find(({ who }) => who === roller.id)?.weakPoints ?? [];
  const hurt = chanceThat(pool, (faces) => weakPointHits(faces, weakPoints) > 0);
  return { ...forecast, lines: [...forecast.lines, chanceLine(`Ruin for ${roller.name}`, hurt)] };
}

function contest({ state, actor }: TrophyTurn, attempt: Attempt): Forecast {
  const challenge = challengeTo(state, attempt);
  const rival = rivalOf(attempt);
  const known = rival && (!rival.hidden || actor.isGm) ? rivalPool(rival) : undefined;
  const wins = (pool: Pool): number =>
    challenge
      ? chanceThat(pool, (faces) => compareContest(faces, challenge.faces) > 0)
      : known
        ? chanceToWinContest(sizeOf(pool), sizeOf(known))
        : chanceThat(pool, (faces) => faces.includes(6));
  const ruins = ({ dark }: Pool): number =>
    dark > 0 ? chanceThat(poolOf(0, dark), (faces) => contestRuin(faces) > 0) : 0;
  const aim = challenge
    ? 'to beat the roll already made'
    : known
      ? `to win against ${poolWords(known)}`
      : 'to roll a 6';
  const pool = contestPool(attempt);
  const bolder = [1, 2].map((more) => poolOf(pool.light, pool.dark + more)).filter((dice) => sizeOf(dice) <= MOST_DICE);
  return {
    lines: [headline(wins(pool), aim, pool), chanceLine('Ruin', ruins(pool))],
    sections: [
      {
        heading: 'What if',
        lines: bolder.map((dice) =>
          dotted(chanceLine(`With ${dice.dark} dark`, wins(dice)), chanceLine('Ruin', ruins(dice))),
        ),
      },
    ],
    picture: chartOf(
      pool,
      'sixes',
      (faces) => showing(faces, 6),
      (sixes) => sixes > 0,
    ),
  };
}

function ruin(_turn: TrophyTurn, { roller }: Attempt): Forecast {
  return {
    lines: [
      headline(
        chanceOfRuin(RUIN_POOL, roller.ruin),
        `to gain Ruin at ${track('Ruin', roller.ruin, MOST_RUIN)}`,
        RUIN_POOL,
      ),
    ],
    picture: chartOf(RUIN_POOL, 'dark die', highest, (face) => face <= roller.ruin),
  };
}

export const FORECASTS: Readonly<Record<Roll, (turn: TrophyTurn, attempt: Attempt) => Forecast>> = {
  risk,
  hunt,
  combat,
  contest,
  ruin,
};
