import { fold } from '../../../core/names.ts';
import { optional, suggesting, text } from '../../../core/options.ts';
import { refuse } from '../../../core/refusal.ts';
import { actingOption, characterOption, findSheet, noteOption } from '../../../table/options.ts';
import { shipOf } from '../crew/aboard.ts';
import { plansOf } from '../fight/roster.ts';
import { type Body, command, type State } from '../state.ts';
import { attemptFrom } from './attempts.ts';
import { targetShipOption } from './options.ts';
import { rollView } from './roll.ts';

/** Words that only say again what Help is in this game. */
const IMPLIED = /^(aim|sensors?|perception|fire|guns?|shot|shoot|tractor)$/;
const unlessImplied = (typed: string | undefined): string | undefined =>
  IMPLIED.test(fold(typed ?? '')) ? undefined : typed;

export const helpCommand = command({
  path: 'help',
  about: "Aim for a gunner: your success levels add to the ship's next shot",
  options: {
    who: optional(characterOption<State>('The gunner')),
    with: optional(suggesting(text('drama, or gear'), () => ['drama'])),
    for: optional(text('The ship that they will fire at')),
    vs: targetShipOption,
    note: noteOption,
    as: actingOption<State>(),
  },
  run(turn, { who, with: using, for: mark, vs, note, as: helper }) {
    const { state } = turn;
    if (!who) refuse('Say which gunner you aim for with who. To aim for yourself, /roll Aim.');
    if (who.id === helper.id) refuse(`${helper.name} cannot help themselves. /roll Aim does that.`);
    const ship =
      shipOf(state, helper) ??
      refuse(`Help is aiming for a ship's gunner, and ${helper.name} has no ship. See /ship create.`);
    if (shipOf(state, who)?.id !== ship.id) refuse(`${who.name} is not aboard ${ship.name}. Aim for someone who is.`);
    const planned = state.fight && plansOf(state.fight, who).find((plan) => plan.vs && state.ships[plan.vs])?.vs;
    const named = unlessImplied(mark) ?? planned;
    const target = vs ?? (named ? (findSheet(turn, ['ships'], named) as Body) : undefined);
    return rollView(turn, {
      ...attemptFrom(turn, { what: 'Aim', with: unlessImplied(using), vs: target, as: helper }),
      note,
    });
  },
});
