import { bestAt, pilotOf } from '../crew/aboard.ts';
import { DIE, succeeds, sum } from '../rules.ts';
import { levelOf } from '../ship/numbers.ts';
import { type Body, isPerson, type Ship, type State } from '../state.ts';
import { ACTIONS, type ActionName } from './actions.ts';
import { type Attempt, isHeld, type Term } from './attempt.ts';
import { termsFor } from './terms.ts';

export const FACES: readonly number[] = Array.from({ length: DIE }, (_, index) => index + 1);

/** An attempt as numbers. Rolls and odds are both worked out from it. */
export interface Check {
  terms: Term[];
  levelsNeeded: number;
  /** An evasion that has already been rolled. */
  toBeat: number;
  /** An opponent who rolls too. */
  rival?: { name: string; terms: Term[] } | undefined;
  /** Its total or its chance would give away hidden numbers. */
  veiled: boolean;
}

export const bonusOf = (terms: readonly Term[]): number => sum(terms.map(({ value }) => value));

/** How a ship answers at the helm: by its crew rating, its pilot or its autopilot. */
export function helmAttempt(state: State, ship: Ship, action: ActionName): Attempt | undefined {
  if (isHeld(state, ship)) return undefined;
  const roller = ship.npc ? ship : pilotOf(state, ship);
  if (roller) return { roller, ship, action };
  return levelOf(ship, 'Autopilot') > 0 ? { roller: ship, ship, action: 'Autopilot' } : undefined;
}

function opposing(state: State, { action, traits, against }: Attempt, vs: Body): Attempt | undefined {
  if (isPerson(vs) && vs.condition !== 'awake') return undefined;
  if (!action) return { roller: vs, traits: against ?? traits };
  const { opposedBy } = ACTIONS[action];
  if (opposedBy === 'searcher') {
    const roller = isPerson(vs) || vs.npc ? vs : bestAt(state, vs, 'Notice');
    return roller && { roller, action: 'Scan' };
  }
  if (!opposedBy) return undefined;
  return isPerson(vs) ? { roller: vs, action } : helmAttempt(state, vs, action);
}

/** An opponent's reply spends nothing of theirs, just as a secret roll does not. */
export const replyTerms = (state: State, reply: Attempt): Term[] => termsFor(state, { ...reply, secret: true });

export function checkFor(state: State, attempt: Attempt, toBeat: number = 0): Check {
  const { roller, ship, vs, target = 1 } = attempt;
  const terms = termsFor(state, attempt);
  const reply = vs && opposing(state, attempt, vs);
  const hiddenRival = reply && (vs.hidden || reply.roller.hidden);
  return {
    terms,
    levelsNeeded: target,
    toBeat,
    rival: reply && { name: vs.name, terms: replyTerms(state, reply) },
    veiled: Boolean(roller.hidden || ship?.hidden || hiddenRival) || terms.some(({ veiled }) => veiled),
  };
}

export function passes({ terms, levelsNeeded, toBeat, rival }: Check, face: number, rivalFace: number = 0): boolean {
  return succeeds(face + bonusOf(terms), levelsNeeded, rival ? rivalFace + bonusOf(rival.terms) : toBeat);
}

export function chanceToPass(check: Check): number {
  const replies = check.rival ? FACES : [0];
  const passing = sum(FACES.map((face) => replies.filter((reply) => passes(check, face, reply)).length));
  return passing / (DIE * replies.length);
}
