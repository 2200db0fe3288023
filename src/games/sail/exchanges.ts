import { bold, type Text } from '../../core/text.ts';
import { diceCount, dotted, successCount } from '../../core/words.ts';
import { awayMode } from '../../table/crew.ts';
import type { Report } from '../../table/report.ts';
import { orderedApproach } from './orders.ts';
import { bestAbility, plainDice } from './pool.ts';
import { extremeWords, faceLines, makeRoll, tellRoll } from './rolling.ts';
import { tally } from './rules.ts';
import type { Contender, SailTurn, State, Struggle } from './state.ts';
import {
  addMove,
  contenderName,
  hasBegun,
  hasMoved,
  idleNpcs,
  idlePlayers,
  isHidden,
  phaseOf,
  recordMove,
  sheetOf,
} from './struggle.ts';

/** The pool of an NPC that was given none. */
export const USUAL_NPC_DICE = 6;

/** The pool that an NPC was given for this Struggle, or else the best on its sheet. */
export function npcDice(state: State, contender: Readonly<Contender>): number {
  const sheet = sheetOf(state, contender);
  return contender.dice ?? (sheet ? plainDice(sheet, bestAbility(sheet)) : USUAL_NPC_DICE);
}

export function rollNpc(turn: SailTurn, struggle: Struggle, npc: Contender, dice: number, report: Report): void {
  const name = contenderName(turn.state, npc);
  const faces = turn.dice.roll(dice, 6);
  addMove(struggle, npc, faces);
  const result = dotted(successCount(tally(faces).successes), extremeWords(faces));
  const lines: Text[] = [[bold(name), `: ${diceCount(dice)}`], ...faceLines(faces), result];
  if (isHidden(turn.state, npc)) report.veil([[bold(name), ' rolls out of sight.']], lines);
  else report.tell(...lines);
}

/** Rolls for each absent player who left orders and has not moved. */
export function followOrders(turn: SailTurn, struggle: Struggle, report: Report): void {
  const { state } = turn;
  for (const contender of struggle.contenders) {
    const roller = sheetOf(state, contender);
    if (!roller || hasMoved(struggle, contender) || awayMode(state, roller) !== 'orders') continue;
    const approach = orderedApproach(state, roller);
    if (!approach) continue;
    const { roll, test } = makeRoll(turn, { ...approach, roller }, true);
    recordMove(struggle, contender, roll);
    turn.involve(roller.id);
    report.tell('', bold(`${roller.name} rolls ${roll.pool.name}, on standing orders`));
    tellRoll(state, roll, test, report);
  }
}

export function nextExchange(struggle: Struggle, report: Report): void {
  struggle.exchange++;
  struggle.exchanges = Math.max(struggle.exchanges, struggle.exchange);
  report.tell(`Exchange ${struggle.exchange} begins.`);
}

/** Absent players move after the others, and the next exchange begins once nobody is awaited. */
export function moveOn(turn: SailTurn, report: Report): void {
  const { state } = turn;
  const { struggle } = state;
  if (!struggle || idlePlayers(state, struggle).length > 0) return;
  if (!struggle.npcsFirst || idleNpcs(state, struggle).length === 0) followOrders(turn, struggle, report);
  if (struggle.exchange < struggle.exchanges && hasBegun(struggle) && phaseOf(state, struggle) === 'closing') {
    nextExchange(struggle, report);
    moveOn(turn, report);
  }
}
