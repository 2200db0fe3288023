import { splitList } from '../../core/names.ts';
import { Refusal } from '../../core/refusal.ts';
import type { OrderRules } from '../../table/game.ts';
import { aidsOf } from './aids.ts';
import { type Approach, readApproach } from './pool.ts';
import type { Character, State } from './state.ts';
import { approachChoices } from './suggestions.ts';

/** What a character's orders mean today. Gear that has gone is left out; orders that no longer work are a pass. */
export function orderedApproach(state: State, character: Readonly<Character>): Approach | undefined {
  const [what, ...aids] = character.orders.map(({ name }) => name);
  if (what === undefined) return undefined;
  const atHand = aidsOf(state, character).filter(({ name }) => aids.includes(name));
  try {
    return readApproach(state, character, [what, ...atHand.map(({ key }) => key)]);
  } catch (error) {
    if (error instanceof Refusal) return undefined;
    throw error;
  }
}

export const orders: OrderRules<State, Character> = {
  suggest: ({ state }, character, typed) => approachChoices(state, character, typed),
  set({ state }, character, text) {
    const approach = text === undefined ? undefined : readApproach(state, character, splitList(text));
    character.orders = approach ? [approach.ability, ...approach.aids].map(({ name }) => ({ name })) : [];
  },
  describe(_state, character) {
    const [what, ...aids] = character.orders.map(({ name }) => name);
    return what && `in a Struggle, roll ${what}${aids.length > 0 ? ` with ${aids.join(', ')}` : ''}`;
  },
};
