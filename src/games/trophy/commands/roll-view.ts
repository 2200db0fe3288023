import type { View } from '../../../core/view.ts';
import { percent } from '../../../core/words.ts';
import { undoButton } from '../../../table/cards.ts';
import type { Report } from '../../../table/report.ts';
import { secretly } from '../../../table/secret.ts';
import { followThrough } from '../fight/flow.ts';
import type { Rolled } from '../rolls/attempt.ts';
import type { Character, TrophyTurn } from '../state.ts';

interface Frame {
  title: string;
  roller: Character;
  secret: boolean;
}

/** The reply to a base roll, or to a press that carries one on. */
export function rolledView(
  turn: TrophyTurn,
  report: Report,
  { title, roller, secret }: Frame,
  { outcome, chance, aim }: Rolled,
): View {
  if (!secret) followThrough(turn, report);
  report.offer(undoButton(turn));
  const footer = chance === undefined ? undefined : `${percent(chance)} chance${aim ? ` ${aim}` : ''}`;
  const view = { outcome, ...report.view(turn, { title, footer }) };
  return secret ? secretly(turn, roller.name, view) : view;
}
