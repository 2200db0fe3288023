import type { Choice } from '../../core/command.ts';
import { narrow } from '../../core/names.ts';
import { completeList } from '../../core/options.ts';
import type { Button, Press } from '../../core/view.ts';
import { type Ability, abilitiesOf, keyOf, namesOf } from './abilities.ts';
import { type Aid, aidDetail, aidNames, aidsOf } from './aids.ts';
import { diceIn, plainDice, poolFor } from './pool.ts';
import type { Character, State } from './state.ts';

export function abilityChoices(character: Readonly<Character>, typed: string): Choice[] {
  return narrow(typed, abilitiesOf(character), namesOf).map((ability) => ({
    value: ability.name,
    detail: `${plainDice(character, ability)}d6${ability.specialty ? ', specialty' : ''}`,
  }));
}

export function aidChoices(state: State, character: Readonly<Character>, typed: string): Choice[] {
  return completeList(typed, (last) =>
    narrow(last, aidsOf(state, character), aidNames).map((aid) => ({ value: aid.name, detail: aidDetail(aid) })),
  );
}

/** For a list that names a skill first, and then what it is rolled with. */
export const approachChoices = (state: State, character: Readonly<Character>, typed: string): Choice[] =>
  typed.includes(',') ? aidChoices(state, character, typed) : abilityChoices(character, typed);

/** A button for each skill and stat, which gives it to the press as the argument `fills`. */
export function abilityButtons(
  character: Readonly<Character>,
  press: Press,
  fills: string,
  aids: readonly Aid[] = [],
): Button[] {
  return abilitiesOf(character).map((ability: Ability) => ({
    label: `${ability.name} ${diceIn(poolFor(character, { ability, aids }))}d6`,
    path: press.path,
    args: { ...press.args, [fills]: keyOf(ability) },
    tone: ability.id ? 'primary' : undefined,
  }));
}
