import type { Card, Press } from '../../core/view.ts';
import { list } from '../../core/words.ts';
import { type Aid, aidDetail, unusedAids } from './aids.ts';
import type { Character, State } from './state.ts';
import { abilityButtons } from './suggestions.ts';

/** Gear, a facility, a specialist and a trait: as many ids as a button has room for. */
const MOST_PICKED = 4;

type Filled = Press & { fills: string };

interface Picker {
  roller: Readonly<Character>;
  /** Those picked so far. */
  aids: readonly Aid[];
  /** Follows "roll" in the question. */
  purpose?: string;
  /** Shows this card again, with other bonuses. */
  again: Filled;
  /** Rolls the skill that is pressed. */
  roll: Filled;
}

/** A menu of bonuses, over a button for each skill that counts them in its dice. */
export function pickerCard(state: State, { roller, aids, purpose = '', again, roll }: Picker): Card {
  const choices = unusedAids(state, roller, []).map((aid) => ({
    label: aid.name,
    value: aid.key,
    detail: aidDetail(aid),
    selected: aids.some(({ key }) => key === aid.key),
  }));
  const using = aids.length > 0 ? `, with ${list(aids.map(({ name }) => name))}` : '';
  return {
    lines: [`What does ${roller.name} roll${purpose}${using}?`],
    rows: [
      { ...again, placeholder: 'Add a bonus first', choices, most: MOST_PICKED },
      abilityButtons(roller, roll, roll.fills, aids),
    ],
  };
}
