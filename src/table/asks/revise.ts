import { actionOf, select } from '../../core/sheets.ts';
import type { TableTurn } from '../state.ts';

/** Call when a reroll or help changes the result of the roll kept as `offer`, in case it answered an ask. */
export function reviseAnswer(
  { state, actionNumber }: TableTurn,
  offer: { id: string; holder: string },
  outcome: string,
): void {
  if (state.characters[offer.holder]?.hidden) return;
  const made = actionOf(offer.id);
  const [call] = select(state.calls, ({ holder, actions = [] }) => holder === offer.holder && actions.includes(made));
  if (!call) return;
  call.outcome = outcome;
  call.actions?.push(actionNumber);
}
