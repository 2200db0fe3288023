import { refuse } from '../../../core/refusal.ts';
import { atLeast, expected } from '../../../dice/chances.ts';
import { chanceThat, spreadOf } from '../chances.ts';
import { actionPool, type Post } from '../fight/pools.ts';
import { shipDiceWords } from '../fight/spending.ts';
import { type Pool, poolOf, succeeds, weakPointHits } from '../rules.ts';
import { beats, forbids, isStation, type Station, shipDiceEarned } from '../ship-rules.ts';
import { enduranceRule, type State, stationDice } from '../state.ts';
import { sourceWords } from '../words.ts';
import { riskForecast } from './base.ts';
import { attackForecast, chanceLine, chartOf, type Forecast, headline } from './forecast.ts';

function stationForecast(state: State, station: Station, pool: Pool, next: readonly [string, Pool][]): Forecast {
  const counting = stationDice.of(state);
  const earned = (faces: readonly number[]): number => shipDiceEarned(faces, counting);
  const spread = spreadOf(pool, earned);
  const repairs = station === 'Repair' ? [1, 2, 3] : [];
  return {
    lines: [headline(atLeast(spread, 1), 'to earn a ship die', pool), `On average: ${expected(spread).toFixed(2)}`],
    sections: [
      {
        heading: 'At least',
        lines: [2, 3, 4]
          .filter((least) => least < spread.length)
          .map((least) => chanceLine(shipDiceWords(least, station), atLeast(spread, least))),
      },
      { heading: 'What if', lines: next.map(([label, dice]) => chanceLine(label, atLeast(spreadOf(dice, earned), 1))) },
      {
        heading: 'A repair roll',
        lines: repairs.map((dice) => chanceLine(`With ${dice} light`, chanceThat(poolOf(dice), succeeds))),
      },
    ],
    picture: chartOf(pool, 'ship dice', earned, (dice) => dice > 0),
  };
}

/** The odds of a ship action, with the ship's Conditions and this round's boosts and Help counted in. */
export function actionForecast(state: State, post: Post, endurance: number | undefined): Forecast {
  const { ship, character, move, modifier = 0 } = post;
  const { action } = move;
  if (forbids(ship.conditions, action))
    refuse(`${ship.name} is Dead in the Water, so there is no ${action} roll. Repair it first.`);
  const { pool, sources } = actionPool(state, post);
  const next = [1, 2].map((more): [string, Pool] => [
    more === 1 ? 'With Help or a boost' : 'With two more dice',
    actionPool(state, { ...post, modifier: modifier + more }).pool,
  ]);
  if (!isStation(action) && !move.dark)
    next.push(['With a dark die', actionPool(state, { ...post, move: { ...move, dark: true } }).pool]);
  const needs = enduranceRule.of(state);
  const forecast = isStation(action)
    ? stationForecast(state, action, pool, next)
    : action === 'Comms'
      ? riskForecast(pool, character.ruin, next)
      : attackForecast(pool, endurance, (faces, against) => beats(faces, against, needs), next);
  const weakPoint = [state.fight?.weakPoint ?? 1];
  const struck =
    action === 'Fire' &&
    pool.dark > 0 &&
    chanceThat({ ...pool, light: 0, help: 0 }, (faces) => weakPointHits(faces, weakPoint) > 0);
  const risk = struck ? [chanceLine('The dark die strikes the Weak Point', struck)] : [];
  return { ...forecast, lines: [...forecast.lines, ...risk, sourceWords(sources, pool)] };
}
