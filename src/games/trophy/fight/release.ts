import { refuse } from '../../../core/refusal.ts';
import { removeWhere } from '../../../core/sheets.ts';
import type { Fight, TrophyTurn } from '../state.ts';

/** Whoever was helping the one who leaves gets their pick back, if there is still time to use it. */
export function dropFromFight(fight: Fight, id: string): void {
  fight.enemies = fight.enemies.filter(({ ship }) => ship !== id);
  fight.volleys = fight.volleys.filter(({ ship }) => ship !== id);
  fight.absent = fight.absent.filter((other) => other !== id);
  fight.order = fight.order.filter((entry) => entry !== id);
  fight.picks = fight.picks.filter(({ who, action, vs }) => who !== id && !(action === 'Help' && vs === id));
  for (const move of fight.picks) if (move.vs === id) move.vs = undefined;
  if (fight.held?.who === id) fight.held = undefined;
}

export function release({ state }: TrophyTurn, id: string): void {
  removeWhere(state.pledges, ({ from, to }) => from === id || to === id);
  if (state.fight?.ship === id) refuse('That ship is in a fight. The GM can end it with /fight end.');
  if (state.fight) dropFromFight(state.fight, id);
}
