import { refuse } from '../../../core/refusal.ts';
import { awayMode } from '../../../table/crew.ts';
import { handsAboard, shipOf } from '../crew/aboard.ts';
import { type Body, type Fight, isPerson, type Plan, type Ship, type State } from '../state.ts';

export function requireFight({ fight }: State): Fight {
  return fight ?? refuse('There is no fight. Start one with /fight start, or just /roll Fire with vs.');
}

/** The ships still fighting, in the order of fire. Ties go to whichever joined first. */
export function activeShips(state: State, fight: Fight): Ship[] {
  return fight.ships
    .filter(({ fled }) => !fled)
    .toSorted((a, b) => b.initiative - a.initiative)
    .flatMap(({ ship }) => state.ships[ship] ?? [])
    .filter(({ destroyed }) => !destroyed);
}

export const isActive = (state: State, fight: Fight, ship: Body | undefined): boolean =>
  activeShips(state, fight).some(({ id }) => id === ship?.id);

/** The other side, or if there is none, every other ship. */
export function foesOf(state: State, fight: Fight, ship: Ship): Ship[] {
  const others = activeShips(state, fight).filter(({ id }) => id !== ship.id);
  const opposed = others.filter(({ npc }) => npc !== ship.npc);
  return opposed.length > 0 ? opposed : others;
}

/** Someone has been beaten, and only one side is left. */
export function isDecided(state: State, fight: Fight): boolean {
  const active = activeShips(state, fight);
  return active.length < fight.ships.length && new Set(active.map(({ npc }) => npc)).size < 2;
}

export const vesselOf = (state: State, body: Body): Ship | undefined => (isPerson(body) ? shipOf(state, body) : body);

/** What a GM does to a hidden NPC outside a fight is preparation, which the table does not see. */
export const isOffstage = (state: State, body: Body): boolean =>
  body.hidden && body.npc && !(state.fight && isActive(state, state.fight, vesselOf(state, body)));

/** Who declares for a ship: its crew, or for a GM's ship, the ship itself. */
export const actorsOn = (state: State, ship: Ship): Readonly<Body>[] => (ship.npc ? [ship] : handsAboard(state, ship));

export const plansOf = (fight: Fight, { id }: Body): Plan[] => fight.plans.filter(({ by }) => by === id);

export function undeclared(state: State, fight: Fight): Readonly<Body>[] {
  const declared = new Set(fight.plans.map(({ by }) => by));
  return activeShips(state, fight)
    .flatMap((ship) => actorsOn(state, ship))
    .filter(({ id }) => !declared.has(id));
}

export function awaited(state: State, fight: Fight): Readonly<Body>[] {
  if (isDecided(state, fight)) return [];
  return undeclared(state, fight).filter((body) => !(isPerson(body) && awayMode(state, body)));
}

/** Drops every mention of a ship or character from the fight. */
export function withdraw(fight: Fight, id: string): void {
  fight.ships = fight.ships.filter(({ ship }) => ship !== id);
  fight.absent = fight.absent.filter((other) => other !== id);
  fight.plans = fight.plans.filter(({ by, ship, vs }) => by !== id && ship !== id && vs !== id);
  fight.holds = fight.holds.filter(({ by, held }) => by !== id && held !== id);
}
