import type { Report } from '../../../table/report.ts';
import type { Risk, State } from '../state.ts';
import { enemyFor } from './roster.ts';

/** What the GM can grant for a Comms roll that succeeds, whether at once or after a push or Help. */
export function offerTerms(state: State, comms: Risk['comms'], outcome: string, report: Report): void {
  const { fight } = state;
  if (!fight || !comms || outcome === 'failure') return;
  const enemy = enemyFor(state, fight, comms.vs);
  report.tell('The GM may end the fight, or lower Endurance.');
  report.offer({ label: 'GM: talked down', path: 'fight end', args: { outcome: 'talked down', round: fight.id } });
  if (enemy) report.offer({ label: 'GM: lower Endurance', path: 'wound', args: { who: enemy.id } });
}
