import { helpSources } from '../rolls/risk.ts';
import { type Pool, poolOf } from '../rules.ts';
import { penaltiesOn, SPENDS, TECH_FOR, WAYS } from '../ship-rules.ts';
import type { Character, Move, Ship, State } from '../state.ts';
import { diceFrom, type Source } from '../words.ts';

export interface Post {
  ship: Readonly<Ship>;
  character: Readonly<Character>;
  move: Pick<Move, 'action' | 'boosts' | 'weapon' | 'dark' | 'bargain'>;
  helpers: readonly string[];
  modifier?: number | undefined;
}

/** The dice of an action's own roll. Repair's dark die and bargain belong to its repair rolls, not to this one. */
export function actionPool(
  state: State,
  { ship, character, move, helpers, modifier = 0 }: Post,
): { pool: Pool; sources: Source[] } {
  const { action, boosts } = move;
  const tech = TECH_FOR[action];
  const skilled = tech !== undefined && character.tech.includes(tech);
  const heavyWeapon = action === 'Fire' && !skilled && ship.weapons[move.weapon ?? 0]?.heavy === true;
  const own: Source[] = [
    { dice: 1, from: action },
    { dice: Number(skilled), from: `${tech} skill` },
    { dice: Number(heavyWeapon), from: 'heavy weapon' },
    { dice: Number(action === 'Comms' && move.bargain === true), from: "Devil's Bargain" },
    ...WAYS.map((way) => ({ dice: boosts.filter((boost) => boost === way).length, from: SPENDS[way].name })),
    { dice: modifier, from: 'modifier' },
    ...penaltiesOn(ship.conditions, action).map((condition) => ({ dice: -1, from: condition })),
  ];
  const dark = Number(action !== 'Repair' && move.dark === true);
  return {
    pool: poolOf(diceFrom(own), dark, helpers.length),
    sources: [...own, { dice: dark, from: 'dark die' }, ...helpSources(state, helpers)],
  };
}
