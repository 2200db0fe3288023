import { fold, pick } from '../../../core/names.ts';
import { refuse } from '../../../core/refusal.ts';
import { isSheetId } from '../../../core/sheets.ts';
import { ANY_SKILL, assetsOf } from '../rolls/attempt.ts';
import type { Action } from '../ship-rules.ts';
import type { Character, Fight, Ship, State } from '../state.ts';
import type { Wish } from './picks.ts';
import { readPlan, type Term } from './plan.ts';
import { crewIn, enemiesIn, shipIn, standingIn } from './roster.ts';

/** What can be named beside the plan's own words. A skill is only colour: its die, if any, is counted anyway. */
export function sheetTerms(state: State, ship: Ship, actor: Character, action: Action | undefined): Term[] {
  const weapons = action === 'Fire' ? ship.weapons : [];
  return [
    ...weapons.map(
      ({ name }, weapon): Term => ({
        names: [name],
        detail: 'weapon',
        apply: (plan) => void Object.assign(plan, { weapon }),
      }),
    ),
    ...[...assetsOf(state, actor), ...ANY_SKILL, 'barter', 'plead', 'command'].map(
      (name): Term => ({ names: [name], detail: 'skill', apply() {} }),
    ),
  ];
}

export function targetsOf(
  state: State,
  fight: Fight,
  action: Action | undefined,
): readonly { id: string; name: string }[] {
  if (!action) return [...standingIn(state, fight), ...crewIn(state, fight)];
  return action === 'Fire' || action === 'Comms' ? enemiesIn(state, fight) : crewIn(state, fight);
}

export interface Said {
  parts: string[];
  vs: string | undefined;
  dark: number | undefined;
}

export function readWish(
  state: State,
  fight: Fight,
  actor: Character,
  action: Action,
  { parts, vs, dark }: Said,
): Wish {
  const mends = action === 'Repair' && vs !== undefined && fold(vs) !== fold(shipIn(state, fight).name);
  const named = action === 'Repair' ? undefined : (vs ?? parts.find(isSheetId));
  const words = [...parts.filter((part) => !isSheetId(part)), ...(mends ? [vs] : []), ...(dark ? ['dark'] : [])];
  const wish = {
    ...readPlan(words, action, { extras: sheetTerms(state, shipIn(state, fight), actor, action) }),
    action,
    ...(dark === 0 && { dark: false }),
  };
  if (named === undefined) return wish;
  const noun = action === 'Fire' || action === 'Comms' ? 'enemy in this fight' : 'crewmate in this fight';
  const { id, name } = pick(named, targetsOf(state, fight, action), {
    noun,
    names: (target) => [target.name, target.id],
  });
  const fate = state.ships[id]?.foe?.fate;
  return fate ? refuse(`${name} is ${fate} already. Name another enemy.`) : { ...wish, vs: id };
}
