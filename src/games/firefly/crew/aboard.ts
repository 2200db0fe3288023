import { scan } from '../../../core/sheets.ts';
import { crewOf } from '../../../table/crew.ts';
import type { Character, Ship, State } from '../state.ts';
import { skillOf } from './numbers.ts';

/** A wreck keeps its crew until the fight is over. */
function afloat({ ships, fight }: State): readonly Readonly<Ship>[] {
  return scan(ships).filter(({ id, destroyed }) => !destroyed || fight?.ships.some(({ ship }) => ship === id));
}

/** Where the crew with no station are: on their first ship in the fight, or else their first of all. */
export function homeShip(state: State): Ship | undefined {
  const fighting = state.fight?.ships.find(({ ship }) => state.ships[ship]?.npc === false)?.ship;
  return state.ships[fighting ?? afloat(state).find(({ npc }) => !npc)?.id ?? ''];
}

export function shipOf(state: State, { id, npc }: Character): Ship | undefined {
  const posted = afloat(state).find(({ stations }) => stations.some(({ character }) => character === id));
  if (posted) return state.ships[posted.id];
  return npc ? undefined : homeShip(state);
}

/** Those aboard who are awake and taking part, to read only. */
export function handsAboard(state: State, ship: Ship): Readonly<Character>[] {
  const hands = ship.stations.flatMap(({ character }) => state.characters[character] ?? []);
  if (homeShip(state)?.id === ship.id) {
    const posted = new Set(afloat(state).flatMap(({ stations }) => stations.map(({ character }) => character)));
    hands.push(...crewOf(state).filter(({ id }) => !posted.has(id)));
  }
  return hands.filter(({ id, condition }) => condition === 'awake' && !state.fight?.absent.includes(id));
}

/** Hidden characters are passed over, since choosing one would tell how good they are. */
export function bestAt(state: State, ship: Ship, skill: string): Readonly<Character> | undefined {
  const able = handsAboard(state, ship).filter((hand) => !hand.hidden && skillOf(hand, skill) > 0);
  return able.toSorted((a, b) => skillOf(b, skill) - skillOf(a, skill))[0];
}

/** Whoever has the Pilot station, or else the best pilot aboard who has no other. */
export function pilotOf(state: State, ship: Ship): Readonly<Character> | undefined {
  const postOf = ({ id }: Character): string | undefined =>
    ship.stations.find(({ character }) => character === id)?.post;
  const hands = handsAboard(state, ship);
  const free = hands.filter((hand) => postOf(hand) === undefined && skillOf(hand, 'Pilot') > 0);
  return (
    hands.find((hand) => postOf(hand) === 'Pilot') ??
    free.toSorted((a, b) => skillOf(b, 'Pilot') - skillOf(a, 'Pilot'))[0]
  );
}
