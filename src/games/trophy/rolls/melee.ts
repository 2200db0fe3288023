import { makeOffer, untraced } from '../../../core/offers.ts';
import { refuse } from '../../../core/refusal.ts';
import { select } from '../../../core/sheets.ts';
import { bold } from '../../../core/text.ts';
import { capitalised, diceCount, dotted } from '../../../core/words.ts';
import { rollOne } from '../../../dice/dice.ts';
import { isCharacter, nameOf } from '../../../table/crew.ts';
import type { Report } from '../../../table/report.ts';
import { chanceThat } from '../chances.ts';
import { isLost, MOST_DICE, type Pool, poolOf, rollPool, twoHighest, weakPointHits, winsCombat } from '../rules.ts';
import type { Character, Melee, State, TrophyTurn } from '../state.ts';
import { amongTwoHighest, handLine, lightHand } from '../words.ts';
import type { Attempt, Rolled } from './attempt.ts';
import { requireNotLost, takeToll } from './ruin.ts';

export const isFighting = ({ fighters }: Readonly<Melee>, id: string): boolean =>
  fighters.some(({ who }) => who === id);

/** One dark die for each fighter, and one more each time that they go on. */
export const meleePool = ({ fighters, extraDice, rolls }: Pick<Melee, 'fighters' | 'extraDice' | 'rolls'>): Pool =>
  poolOf(0, fighters.length + extraDice + rolls);

/** A stated target is open. One that comes from a hidden sheet is not. */
export function enduranceOf(
  state: State,
  { endurance, vs }: Pick<Melee, 'endurance' | 'vs'>,
): { endurance: number | undefined; hidden: boolean } {
  const foe = endurance === undefined ? state.characters[vs ?? ''] : undefined;
  return { endurance: endurance ?? foe?.endurance, hidden: foe?.hidden ?? false };
}

/** The combat that a roll goes on with or joins: one that it does not contradict. */
export function meleeFor(turn: TrophyTurn, { roller, target, vs, secret = false }: Attempt): Melee | undefined {
  if (vs && !isCharacter(vs)) refuse(`Combat is on foot, and ${vs.name} is a ship. Fight it with /fight start.`);
  const open = select(
    turn.state.melees,
    (melee) =>
      melee.secret === secret &&
      melee.gmOnly === untraced(turn, secret) &&
      (!secret || isFighting(melee, roller.id)) &&
      (target === undefined || target === (melee.endurance ?? target)) &&
      (vs === undefined || vs.id === melee.vs),
  );
  return open.findLast((melee) => isFighting(melee, roller.id)) ?? open.at(-1);
}

export function joinMelee(turn: TrophyTurn, melee: Melee, fighter: Character, report: Report): void {
  requireNotLost(fighter);
  if (isFighting(melee, fighter.id)) refuse(`${fighter.name} is in that combat already. Press Attack.`);
  if (fighter.hidden && !melee.secret) refuse(`${fighter.name} is hidden, so cannot share a combat's open dice.`);
  if (melee.fighters.length >= MOST_DICE) refuse(`A combat holds ${MOST_DICE} fighters at most. Start another.`);
  const weakPoint = rollOne(turn.dice, 6);
  melee.fighters.push({ who: fighter.id, weakPoints: [weakPoint] });
  report.tell(`${fighter.name}'s Weak Point:`, handLine(lightHand([weakPoint])));
}

export function offerNextSteps(state: State, melee: Melee, report: Report): void {
  const args = { offer: melee.id };
  const points = melee.fighters.map(({ who, weakPoints }) => `${nameOf(state, who)} ${weakPoints.join(' and ')}`);
  const label = `${melee.rolls === 0 ? 'Attack' : 'Go on'}: ${diceCount(meleePool(melee).dark)}`;
  report.tell(`Weak Points: ${dotted(...points)}`);
  report.offer(
    { label, path: 'melee attack', args: { ...args, rolls: melee.rolls }, tone: 'danger' },
    ...(melee.secret ? [] : [{ label: 'Join', path: 'melee join', args }]),
    { label: 'Retreat', path: 'melee retreat', args },
    { label: 'End the combat', path: 'melee retreat', args: { ...args, to: 'all' } },
  );
}

const stands = (state: State, id: string): boolean => !isLost(state.characters[id] as Character);

export function attack(turn: TrophyTurn, melee: Melee, report: Report): Rolled {
  const { state } = turn;
  const { endurance, hidden } = enduranceOf(state, melee);
  // The lost drop out only now, since armour may have saved them from the last roll.
  melee.fighters = melee.fighters.filter(({ who }) => stands(state, who));
  const pool = meleePool(melee);
  const hand = rollPool(turn.dice, pool);
  const won = endurance !== undefined && winsCombat(hand.dark, endurance);
  const total = twoHighest(hand.dark);
  const verdict = won ? 'victory' : 'the foe stands';
  const against = hidden ? 'a hidden Endurance' : `Endurance ${endurance ?? 'that the GM judges'}`;
  report.tell(handLine(hand, amongTwoHighest(hand.dark)));
  if (endurance !== undefined) report.tell(bold(capitalised(verdict)));
  report.tell(dotted(`${total} against ${against}`, melee.rolls > 0 && `roll ${melee.rolls + 1} of this combat`));

  melee.rolls++;
  for (const { who, weakPoints } of melee.fighters) {
    const toll = { ruin: weakPointHits(hand.dark, weakPoints), soakable: true };
    takeToll(turn, state.characters[who] as Character, toll, melee.secret, report);
  }
  if (won) delete state.melees[melee.id];
  else offerNextSteps(state, melee, report);
  const open = endurance !== undefined && !hidden;
  return {
    outcome: endurance === undefined ? `a total of ${total}` : verdict,
    chance: open ? chanceThat(pool, (faces) => winsCombat(faces, endurance)) : undefined,
  };
}

export function rollCombat(turn: TrophyTurn, attempt: Attempt, report: Report): Rolled {
  const { state } = turn;
  const { roller, allies = [], target, vs, dark, gather, atOnce, secret = false } = attempt;
  if (secret && (gather || allies.length > 0)) refuse('A secret combat is for one fighter. Leave out secret or with.');
  const running = meleeFor(turn, attempt);
  const fresh = { holder: roller.id, vs: vs?.id, fighters: [], extraDice: 0, rolls: 0, secret };
  const melee = running ?? makeOffer(state.melees, { id: turn.newId(), gmOnly: untraced(turn, secret), ...fresh });
  const joining = running !== undefined && !isFighting(melee, roller.id);
  melee.endurance ??= target;
  melee.extraDice = dark ?? melee.extraDice;
  for (const fighter of [roller, ...allies])
    if (!isFighting(melee, fighter.id)) joinMelee(turn, melee, fighter, report);
  if (!gather && (atOnce || !joining)) return attack(turn, melee, report);
  offerNextSteps(state, melee, report);
  return { outcome: 'joins the combat' };
}

/** One who retreats alone hands their Weak Points to someone who stays. */
export function retreat(state: State, melee: Melee, leaver: Character, heir: string | undefined, report: Report): void {
  const handed = melee.fighters.find(({ who }) => who === leaver.id)?.weakPoints ?? [];
  melee.fighters = melee.fighters.filter(({ who }) => who !== leaver.id);
  const stayer = melee.fighters.find(({ who }) => who === heir);
  if (!stayer) {
    delete state.melees[melee.id];
    report.tell('The combat is over.');
    return;
  }
  stayer.weakPoints = [...new Set([...stayer.weakPoints, ...handed])];
  report.tell(`${leaver.name} retreats, and hands their Weak Point to ${nameOf(state, stayer.who)}.`);
  offerNextSteps(state, melee, report);
}
