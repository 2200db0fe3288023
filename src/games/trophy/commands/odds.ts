import { refuse } from '../../../core/refusal.ts';
import type { Card } from '../../../core/view.ts';
import { dotted } from '../../../core/words.ts';
import { requireCrewShip } from '../../../table/options.ts';
import { freeWeapons } from '../fight/picks.ts';
import { ordersFor, partsOf, readPlan } from '../fight/plan.ts';
import { enemyFor, helpersOf, moveOf, shipIn } from '../fight/roster.ts';
import { sheetTerms } from '../fight/wishes.ts';
import { FORECASTS } from '../odds/base.ts';
import { actionForecast } from '../odds/ship.ts';
import { rollButton, rollTitle } from '../rolls/attempt.ts';
import { enduranceLeft } from '../ship-rules.ts';
import { command, isEnemy, type TrophyTurn } from '../state.ts';
import { type Asked, attemptFrom, poolOptions, refuseUnused } from './options.ts';
import { type Post, whatOption } from './what.ts';

function actionCard(turn: TrophyTurn, action: Post, asked: Asked): Card {
  const { state, actor } = turn;
  const { fight } = state;
  const { as: character, target, vs, dark, modifier } = asked;
  refuseUnused(
    action,
    action === 'Fire'
      ? ['target', 'vs', 'with', 'modifier', 'dark']
      : ['with', 'modifier', ...(action === 'Comms' ? ['dark', 'vs'] : [])],
    asked,
  );
  if (dark !== undefined && dark > 1) refuse('A ship action takes one dark die at most. Type dark:1.');
  if (action === 'Fire' && vs && !isEnemy(vs))
    refuse(`${vs.name} is no enemy ship. Name one, or give its Endurance as target.`);
  const ship = fight ? shipIn(state, fight) : requireCrewShip(turn);
  const picked = fight && moveOf(fight, character.id);
  const usual = {
    ...ordersFor(character.orders, action),
    boosts: [],
    weapon: freeWeapons(state, fight, ship.id, character)[0],
  };
  const move = {
    ...(picked?.action === action ? picked : usual),
    ...readPlan(partsOf(asked.with), action, { extras: sheetTerms(state, ship, character, action) }),
    ...(dark !== undefined && { dark: dark > 0 }),
    action,
  };
  const enemy = action !== 'Fire' ? undefined : isEnemy(vs) ? vs : fight && enemyFor(state, fight, picked?.vs);
  const endurance = target ?? (enemy && (!enemy.hidden || actor.isGm) ? enduranceLeft(enemy.foe) : undefined);
  const helpers = fight ? helpersOf(state, fight, character.id) : [];
  return {
    title: dotted(character.name, action + (enemy && target === undefined ? ` vs ${enemy.name}` : '')),
    ...actionForecast(state, { ship, character, move, helpers, modifier }, endurance),
  };
}

export const oddsCommand = command({
  path: 'odds',
  about: 'The exact chances of a roll or a ship action; rolls nothing',
  options: { what: whatOption('The roll or ship action', true), ...poolOptions },
  run(turn, { what, ...asked }) {
    if ('post' in what) return { private: actionCard(turn, what.post, asked) };
    if ('step' in what) return refuse(`/odds takes a roll or a ship action. Type /roll what:${what.value} to do that.`);
    const { roll, skill } = what;
    const attempt = attemptFrom(turn, roll, asked, skill);
    const rows = attempt.allies?.length ? [] : [[rollButton('Roll it', roll, attempt)]];
    return { private: { title: rollTitle(roll, attempt), ...FORECASTS[roll](turn, attempt), rows } };
  },
});
