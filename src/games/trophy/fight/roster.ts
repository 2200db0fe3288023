import { refuse } from '../../../core/refusal.ts';
import { awayMode, crewOf } from '../../../table/crew.ts';
import { isLost } from '../rules.ts';
import { ACTIONS, type Action, volleyDice } from '../ship-rules.ts';
import { type Character, type Enemy, type Fight, isEnemy, type Move, type Ship, type State } from '../state.ts';

export function requireFight({ fight }: State): Fight {
  return fight ?? refuse('There is no fight. Start one with /fight start, or fight on foot with /roll what:combat.');
}

/** A fight's ship cannot be scrapped, so it is always there. */
export const shipIn = (state: State, fight: Fight): Ship => state.ships[fight.ship] as Ship;

export const enemiesIn = (state: State, fight: Fight): Enemy[] =>
  fight.enemies.map(({ ship }) => state.ships[ship]).filter(isEnemy);

export const standingIn = (state: State, fight: Fight): Enemy[] =>
  enemiesIn(state, fight).filter(({ foe }) => !foe.fate);

/** The enemy that was meant, or if it is beaten the first that still stands. */
export function enemyFor(state: State, fight: Fight, vs: string | undefined): Enemy | undefined {
  const standing = standingIn(state, fight);
  return standing.find(({ id }) => id === vs) ?? standing[0];
}

export function gunsOf(fight: Fight, enemy: Enemy): number {
  const since = fight.enemies.find(({ ship }) => ship === enemy.id)?.since ?? fight.round;
  return volleyDice(enemy.foe.guns, fight.round - since);
}

export const crewIn = (state: State, fight: Fight): readonly Readonly<Character>[] =>
  crewOf(state).filter((character) => !isLost(character) && !fight.absent.includes(character.id));

export const moveOf = (fight: Fight, id: string | undefined): Move | undefined =>
  fight.picks.find(({ who }) => who === id);

export const undecided = (state: State, fight: Fight): Readonly<Character>[] =>
  crewIn(state, fight).filter(({ id }) => !moveOf(fight, id));

/** Those who have yet to pick, or the one who is looking at their dice. Nobody who is away. */
export function awaited(state: State, fight: Fight): Readonly<Character>[] {
  const owing = fight.rolling
    ? crewIn(state, fight).filter(({ id }) => id === fight.held?.who)
    : undecided(state, fight);
  return owing.filter((character) => !awayMode(state, character));
}

/** The picks in the order in which they roll: as the crew has asked, and otherwise the usual one. */
export function inOrder({ picks, order }: Fight): Move[] {
  const rank = ({ who, action }: Move): number => {
    const asked = order.findIndex((entry) => entry === who || entry === action);
    return asked >= 0 ? asked : order.length + ACTIONS.indexOf(action);
  };
  return picks.toSorted((a, b) => rank(a) - rank(b));
}

export const rollsDice = ({ action }: { action: Action }): boolean => action !== 'Help' && action !== 'Pass';

export const stillToRoll = (fight: Fight): Move[] => inOrder(fight).filter((move) => !move.rolled && rollsDice(move));

export const helpersOf = (state: State, fight: Fight, id: string): string[] =>
  crewIn(state, fight).flatMap((helper) => {
    const move = moveOf(fight, helper.id);
    return move?.action === 'Help' && move.vs === id ? [helper.id] : [];
  });
