import type { Turn } from '../core/turn.ts';
import type { View } from '../core/view.ts';
import { dotted } from '../core/words.ts';

/**
 * Makes a roll's view secret. The channel sees that a player rolled; a GM's roll leaves no public trace.
 * The roll itself must not put its result on a sheet that others can see: offer that as a press instead.
 */
export function secretly(turn: Turn<unknown>, roller: string, view: View): View {
  const hushed: View = {
    ...view,
    private: view.private ?? view.public,
    secretLog: view.secretLog ?? (view.private ? undefined : view.log),
    // A reveal shows what the table would have seen, so a hidden sheet's numbers stay out of it.
    sealed: view.public ?? { lines: [dotted(`${roller} rolled`, view.outcome)] },
    public: undefined,
    log: undefined,
    outcome: undefined,
    notable: false,
    replace: false,
  };
  if (turn.actionNumber === 0) return hushed;
  const args = { action: turn.actionNumber };
  const reveal = { label: 'Reveal', path: 'secret reveal', args };
  if (turn.actor.isGm)
    return {
      ...hushed,
      private: hushed.private && { ...hushed.private, rows: [...(hushed.private.rows ?? []), [reveal]] },
    };
  return {
    ...hushed,
    public: {
      lines: [`${roller} made a secret roll.`],
      rows: [[{ label: 'View', path: 'secret view', args }, reveal]],
    },
  };
}
