import { refuse } from '../../../core/refusal.ts';
import { activeCharacter, requireControl } from '../../../table/crew.ts';
import { requireActive, requireCrewShip } from '../../../table/options.ts';
import { firstRepair, isFlying } from '../fight/plans.ts';
import { vesselOf } from '../fight/roster.ts';
import { ACTIONS, type ActionName, isBodyTest } from '../rolls/actions.ts';
import type { Attempt } from '../rolls/attempt.ts';
import { readSubject, type Subject } from '../rolls/traits.ts';
import { weaponFired } from '../ship/catalogue.ts';
import { readyWeapons } from '../ship/numbers.ts';
import { type Body, type FireflyTurn, isPerson, type Ship } from '../state.ts';
import { readFormula } from './formula.ts';
import { type Kit, readKit } from './kit.ts';

/** The options that shape a roll. */
export interface Asked {
  what: string;
  target?: number | undefined;
  with?: string | undefined;
  modifier?: number | undefined;
  vs?: Body | undefined;
  as?: Body | undefined;
}

export function requireSkilled(body: Body): Body {
  return isPerson(body) || body.npc ? body : refuse(`${body.name} has no skills of its own. One of the crew rolls.`);
}

export function requireKitUsed({ weapons, mending }: Kit, actions: readonly string[]): void {
  if (weapons.length > 0 && !actions.includes('Fire')) refuse(`A ${weapons[0]} is used with Fire. Leave it out.`);
  if (mending && !actions.includes('Repair')) refuse(`${mending} is for a Repair. Leave it out.`);
}

/** A plain roll has the ship's help only if it asks for it. */
function shipFor(
  turn: FireflyTurn,
  action: ActionName | undefined,
  kit: Kit,
  actor: Body | undefined,
): Ship | undefined {
  if (isBodyTest(action)) return undefined;
  if (kit.ship || !action) return kit.ship;
  const aboard = actor && vesselOf(turn.state, actor);
  if (ACTIONS[action].byShip) return aboard ?? requireCrewShip(turn, { controlled: true });
  return aboard?.destroyed && !ACTIONS[action].aboard ? undefined : aboard;
}

/** Guns against a ship is a shot, and Doctor on a person is treatment, which the patient does not resist. */
function asMeant(subject: Subject, { weapons }: Kit, vs: Body | undefined): Subject {
  const skill = subject.traits?.skill;
  const mark = subject.against ? undefined : vs;
  if (skill === 'Guns' && (weapons.length > 0 || (mark && !isPerson(mark)))) return { action: 'Fire' };
  return skill === 'Doctor' && mark && isPerson(mark) ? { action: 'Treat' } : subject;
}

/** Reads a roll's options, and fills in the obvious ship, weapon and repair. */
export function attemptFrom(turn: FireflyTurn, asked: Asked): Attempt {
  const { state } = turn;
  const actor = asked.as ?? activeCharacter(turn);
  const { what, modifier } = readFormula(turn, actor, asked);
  const kit = readKit(turn, actor, asked.with, modifier);
  const gun = weaponFired(what);
  if (gun) kit.weapons.push(gun);
  const subject = asMeant(readSubject(gun ? 'Fire' : what, actor, asked.vs), kit, asked.vs);
  const { action } = subject;
  requireKitUsed(kit, [action ?? '']);
  if (kit.weapons.length > 1) refuse('One roll fires one weapon. Name just one.');

  const repaired = action === 'Repair' && asked.vs && !isPerson(asked.vs) ? asked.vs : undefined;
  if (repaired) requireControl(turn, repaired);
  const ship = repaired ?? shipFor(turn, action, kit, actor);
  const roller = action && ACTIONS[action].byShip && ship ? ship : requireSkilled(actor ?? requireActive(turn));
  turn.involve(roller.id);
  return {
    roller,
    ...subject,
    ship,
    vs: repaired ? undefined : asked.vs,
    target: asked.target,
    weapon: action === 'Fire' && ship ? (kit.weapons[0] ?? readyWeapons(ship)[0]) : undefined,
    mending: action === 'Repair' && ship ? (kit.mending ?? firstRepair(ship)) : undefined,
    named: kit.weapons.length > 0 || kit.mending !== undefined,
    patron: actor && isPerson(actor) ? actor : undefined,
    drama: kit.drama,
    dramaDamage: kit.dramaDamage,
    extras: kit.extras,
    flying: action && ACTIONS[action].attack && ship && isFlying(state, roller, ship),
  };
}
