import { isFlying } from '../fight/plans.ts';
import { readyWeapons } from '../ship/numbers.ts';
import type { Body, Ship, State } from '../state.ts';
import { ACTIONS } from './actions.ts';
import { bonusOf } from './check.ts';
import { termsFor } from './terms.ts';
import type { Subject } from './traits.ts';

/** What a roll would add to the die if it were made now, with nothing else named. A hidden ship keeps it unknown. */
export function bonusNow(
  state: State,
  roller: Body,
  aboard: Ship | undefined,
  { action, traits }: Subject,
): number | undefined {
  const rules = action && ACTIONS[action];
  const ship = rules && aboard;
  if (rules?.byShip || ship?.hidden) return undefined;
  const weapon = action === 'Fire' && ship ? readyWeapons(ship)[0] : undefined;
  const flying = rules?.attack && ship && isFlying(state, roller, ship);
  return bonusOf(termsFor(state, { action, traits, roller, ship, weapon, flying }));
}
