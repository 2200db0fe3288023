import { makeOffer, untraced } from '../../core/offers.ts';
import { refuse } from '../../core/refusal.ts';
import { removeWhere } from '../../core/sheets.ts';
import { bold, struck, type Text } from '../../core/text.ts';
import type { Button } from '../../core/view.ts';
import { count, diceCount, dotted, signed, successCount } from '../../core/words.ts';
import { atLeast, type Distribution, scoreDistribution } from '../../dice/chances.ts';
import { diceLine, noteLines } from '../../table/cards.ts';
import { crewShip, isCharacter, nameOf } from '../../table/crew.ts';
import type { Report } from '../../table/report.ts';
import {
  diceIn,
  fullWoundLine,
  giftsFor,
  refuseUntrained,
  requireStanding,
  silencedShip,
  skillsOf,
  stationsOf,
  woundLine,
} from './fighters.ts';
import {
  canBeTreated,
  hurt,
  isDown,
  MOST_IN_A_POOL,
  type Skill,
  succeeds,
  successesIn,
  TARGETS,
  treat,
} from './rules.ts';
import type { Fighter, Gift, State, SublightTurn } from './state.ts';

export interface Attempt {
  roller: Fighter;
  skill: Skill;
  target: number;
  modifier?: number | undefined;
  vs?: Fighter | undefined;
  note?: string | undefined;
  secret?: boolean;
}

export interface Pool {
  dice: number;
  gifts: readonly Readonly<Gift>[];
  /** Where the dice came from. */
  parts: string[];
}

export function poolFor(state: State, { roller, skill, modifier = 0 }: Attempt): Pool {
  const own = skillsOf(roller)[skill];
  const gifts = giftsFor(state, roller, skill);
  const dice = own + diceIn(gifts) + modifier;
  if (dice <= 0 && own === 0) refuseUntrained(roller, skill);
  if (dice <= 0)
    refuse(`A modifier of ${modifier} leaves ${roller.name} no dice in ${skill}. Use a smaller one, or ask for Help.`);
  if (dice > MOST_IN_A_POOL)
    refuse(`That is ${dice} dice, and one roll can have ${MOST_IN_A_POOL}. A rest clears the dice lent with Help.`);
  const lent = gifts.map(
    ({ from, dice, note }) => `${diceCount(dice)} from ${nameOf(state, from)}${note ? ` (${note})` : ''}`,
  );
  return { dice, gifts, parts: [`${skill} ${own}d6`, ...lent, ...(modifier ? [`modifier ${signed(modifier)}`] : [])] };
}

export const successOdds = (dice: number, target: number): Distribution =>
  scoreDistribution(dice, 6, (face) => succeeds(face, target));

export const chanceToSucceed = (dice: number, target: number): number => atLeast(successOdds(dice, target), 1);

export const targetWords = (target: number): string =>
  `target ${target} (${TARGETS.find(({ number }) => number === target)?.word})`;

export const attemptTitle = ({ roller, skill, vs, target }: Attempt): string =>
  dotted(roller.name, vs ? `${skill} vs ${vs.name}` : skill, targetWords(target));

export const mends = (skill: Skill, patient: Fighter): boolean => skill === (isCharacter(patient) ? 'Heal' : 'Fix');

const repairButton = ({ id, name }: Readonly<Fighter>): Button => ({
  label: `Repair ${name}`,
  path: 'ship repair',
  args: { ship: id },
});

function checkOpponent(state: State, { roller, skill, vs }: Attempt): void {
  if (!vs) return;
  const hulk = skill === 'Fight' && silencedShip(state, roller, vs);
  if (hulk)
    refuse(`${hulk.name} is disabled, so its guns cannot fire. Mend it with Fix, or Help whoever does.`, [
      [repairButton(hulk)],
    ]);
  if (skill === 'Heal' && !mends(skill, vs)) refuse(`${vs.name} is a ship. Roll Fix to mend it.`);
  if (!mends(skill, vs)) {
    if (vs.id === roller.id) refuse(`${roller.name} cannot be their own opponent. Name someone else, or use /wound.`);
  } else if (!vs.hidden && !canBeTreated(vs)) {
    const reason =
      vs.wounds === vs.maxWounds ? 'has lost no Wounds' : 'has been treated since the last hit, and needs a rest now';
    refuse(`${vs.name} ${reason}. Leave out vs to roll ${skill} for something else.`);
  }
}

/** Rolls a skill, applies what follows from it, and tells it all to the report. Returns the successes. */
export function rollSkill(turn: SublightTurn, attempt: Attempt, report: Report, answering: boolean = false): number {
  const { roller, target, vs, secret } = attempt;
  requireStanding(roller);
  checkOpponent(turn.state, attempt);
  const pool = poolFor(turn.state, attempt);
  // A GM's secret roll may leave no trace, so it leaves the gifts waiting too.
  if (!untraced(turn, secret)) removeWhere(turn.state.gifts, (gift) => pool.gifts.some(({ id }) => id === gift.id));
  const faces = turn.dice.roll(pool.dice, 6);
  const successes = successesIn(faces, target);

  const shown = diceLine(faces.map((face) => (succeeds(face, target) ? bold(face) : struck(face))));
  const result = bold(outcomeWords(successes));
  const sources: Text[] = pool.parts.length > 1 ? [pool.parts.join(' + ').replace('+ modifier', '·')] : [];
  if (roller.hidden) report.veil([result], [shown, result, ...sources]);
  else report.tell(shown, result, ...sources);
  report.tell(...noteLines(attempt.note));
  if (vs) applyResult(turn, { ...attempt, vs }, successes, report, answering);
  return successes;
}

export const outcomeWords = (successes: number): string => (successes > 0 ? successCount(successes) : 'Failure');

export function tellWounds(report: Report, fighter: Fighter): void {
  if (fighter.hidden) report.veil([woundLine(fighter)], [fullWoundLine(fighter)]);
  else report.tell(woundLine(fighter));
  if (isCharacter(fighter) && fighter.bleeding) {
    report.offer({
      label: `Stabilise ${fighter.name}`,
      path: 'roll',
      args: { what: 'Heal', vs: fighter.id },
      tone: 'success',
    });
  } else if (!isCharacter(fighter) && !fighter.npc && canBeTreated(fighter)) {
    report.offer(repairButton(fighter));
  }
}

function applyResult(
  turn: SublightTurn,
  attempt: Attempt & { vs: Fighter },
  successes: number,
  report: Report,
  answering: boolean,
): void {
  const { skill, vs, secret } = attempt;
  if (mends(skill, vs)) {
    if (secret) report.tell('A secret roll changes no sheet. A GM can use /heal.');
    else {
      treat(vs, successes);
      tellWounds(report, vs);
    }
  } else if (skill === 'Fight' && !secret && successes === 0) {
    giveShot(turn, attempt, report, answering);
  } else if (skill === 'Fight' && !secret) {
    hurt(vs, successes);
    tellWounds(report, vs);
  } else if (successes > 0) {
    offerBlow(turn, attempt, vs, successes, report);
  }
}

export function offerBlow(
  turn: SublightTurn,
  { roller, secret }: Attempt,
  vs: Fighter,
  hits: number,
  report: Report,
): void {
  const blow = { id: turn.newId(), holder: roller.id, gmOnly: untraced(turn, secret), at: vs.id, hits };
  const { id } = makeOffer(turn.state.blows, blow);
  report.offer({
    label: `Take ${count(hits, 'Wound')} from ${vs.name}`,
    path: 'blow',
    args: { offer: id },
    tone: 'danger',
  });
}

/** A miss gives the opponent a shot. Ships shoot at ships, and the crew's ship shoots through its gunner. */
function giveShot(
  turn: SublightTurn,
  { roller, vs, target }: Attempt & { vs: Fighter },
  report: Report,
  answering: boolean,
): void {
  const { state } = turn;
  if (isDown(vs)) return;
  const gunner = isCharacter(vs) || vs.npc ? undefined : stationsOf(state, vs).Fight;
  const shooter = isCharacter(vs) || vs.npc ? vs : gunner && state.characters[gunner.id];
  const at = (!isCharacter(vs) && vs.npc && !roller.npc && crewShip(state)) || roller;
  if (
    !shooter ||
    shooter.id === at.id ||
    isDown(shooter) ||
    silencedShip(state, shooter, at) ||
    (!shooter.hidden && skillsOf(shooter).Fight === 0)
  ) {
    report.tell(`${vs.name} has no shot to return.`);
    return;
  }
  // Orders answer one miss only, or two characters with orders would trade shots without end.
  if (!answering && isCharacter(shooter) && shooter.orders.includes('shoot back') && skillsOf(shooter).Fight > 0) {
    report.tell('', bold(`${shooter.name} shoots back, on standing orders`));
    rollSkill(turn, { roller: shooter, skill: 'Fight', target, vs: at }, report, true);
    return;
  }
  const { id } = makeOffer(state.returnShots, {
    id: turn.newId(),
    holder: roller.id,
    shooter: shooter.id,
    at: at.id,
    target,
  });
  const shoot: Button = { label: `${shooter.name}: shoot back`, path: 'shoot', args: { offer: id }, tone: 'danger' };
  report.tell(`${shooter.name} gets a shot at ${at.name}.`);
  report.offer(shoot);
}
