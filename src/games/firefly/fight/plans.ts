import { refuse } from '../../../core/refusal.ts';
import { nameOf, sheetById } from '../../../table/crew.ts';
import { pilotOf } from '../crew/aboard.ts';
import { ACTIONS, type Action, isShot } from '../rolls/actions.ts';
import { type Attempt, HULL, objection } from '../rolls/attempt.ts';
import { faultName, levelOf, readyWeapons } from '../ship/numbers.ts';
import { type Body, type Fight, isPerson, type Plan, type Ship, type State } from '../state.ts';
import { foesOf, isActive, plansOf, vesselOf } from './roster.ts';

export type Intent = Omit<Plan, 'by' | 'ship'>;

export const rulesOf = ({ action }: Intent): Action =>
  action === 'Pass' || action === 'Release' ? {} : ACTIONS[action];

export const needsTarget = (intent: Intent): boolean => Boolean(rulesOf(intent).attack) || intent.action === 'Aim';

/** A place that only one of a ship's crew can fill in a round. */
function seatOf(intent: Intent): string | undefined {
  if (rulesOf(intent).helm) return 'the helm';
  return ({ Shields: 'the shields', Tractor: 'the tractor beam' } as Record<string, string>)[intent.action];
}

/** Whoever took the helm this round; failing that nobody if the autopilot has it; failing that the pilot. */
export function isFlying(state: State, body: Body, ship: Ship): boolean {
  const helm = state.fight?.plans.find((plan) => plan.ship === ship.id && rulesOf(plan).helm);
  if (helm) return helm.by === body.id;
  return levelOf(ship, 'Autopilot') === 0 && isPerson(body) && pilotOf(state, ship)?.id === body.id;
}

/** The oldest fault that nobody else is seeing to, or else the hull. */
export function firstRepair(ship: Ship, taken: readonly Intent[] = []): string {
  return ship.faults.map(faultName).find((name) => !taken.some(({ mending }) => mending === name)) ?? HULL;
}

export function attemptOf(state: State, { by, ship: shipId, vs, action, ...rest }: Plan): Attempt | undefined {
  const roller = sheetById(state, by);
  const ship = state.ships[shipId];
  if (!roller || !ship || action === 'Pass' || action === 'Release') return undefined;
  const patron = isPerson(roller) ? roller : undefined;
  return {
    ...rest,
    roller,
    ship,
    action,
    patron,
    vs: sheetById(state, vs ?? ''),
    flying: isFlying(state, roller, ship),
  };
}

function freeWeapon(ship: Ship, wanted: Plan['weapon'], taken: readonly Plan[]): Plan['weapon'] {
  const ready = readyWeapons(ship);
  const free = [...ready];
  for (const { weapon } of taken) if (weapon && free.includes(weapon)) free.splice(free.indexOf(weapon), 1);
  const weapon = wanted ?? free[0] ?? ready[0];
  if (weapon && ready.includes(weapon) && !free.includes(weapon))
    refuse(`Every ${wanted ?? 'weapon'} on ${ship.name} is manned this round. Aim, or choose another action.`);
  return weapon;
}

/** Fills in what was left unsaid, and refuses what cannot be done. `taken` is the rest of this ship's plans. */
function complete(state: State, fight: Fight, draft: Plan, ship: Ship, taken: readonly Plan[]): Plan {
  const plan = { ...draft };
  const seat = seatOf(plan);
  const sitter = seat && taken.find((other) => seatOf(other) === seat);
  if (sitter) refuse(`${nameOf(state, sitter.by)} has ${seat} this round. Choose another action.`);
  if (needsTarget(plan)) {
    plan.vs ??=
      foesOf(state, fight, ship)[0]?.id ?? refuse('There is no other ship in the fight. The GM can /fight add one.');
    if (!isActive(state, fight, state.ships[plan.vs]))
      refuse(`${nameOf(state, plan.vs)} is not a ship in this fight. /fight show lists them.`);
  }
  if (plan.action === 'Fire') plan.weapon = freeWeapon(ship, plan.weapon, taken);
  if (plan.action === 'Repair') plan.mending ??= firstRepair(ship, taken);
  if (plan.action === 'Release' && !fight.holds.some(({ by }) => by === ship.id))
    refuse(`${ship.name} holds nothing in a tractor beam. Choose another action.`);
  const attempt = attemptOf(state, plan);
  const reason = attempt && objection(state, attempt);
  return reason ? refuse(reason) : plan;
}

/** A person does one thing, or flies and fires once. A GM's ship has hands for one of each thing. */
function goTogether(body: Body, older: Intent, newer: Intent): boolean {
  if (isPerson(body))
    return Boolean((rulesOf(older).helm && isShot(newer.action)) || (isShot(older.action) && rulesOf(newer).helm));
  const alike = older.action === newer.action || (rulesOf(older).helm && rulesOf(newer).helm);
  return !alike && older.action !== 'Pass' && newer.action !== 'Pass';
}

/** Records what someone will do this round, in place of whatever of theirs it clashes with. */
export function declare(state: State, fight: Fight, body: Body, intents: readonly Intent[]): void {
  const ship = vesselOf(state, body);
  if (!ship || !isActive(state, fight, ship) || fight.absent.includes(body.id))
    refuse(`${body.name} has no part in this fight. /ship station comes aboard, and a GM can /fight add.`);
  if (isPerson(body) && ship.npc) refuse(`${ship.name} acts with one crew rating. Use /fight enemy.`);
  const [first, second, third] = intents;
  if (isPerson(body) && first && second && (third || !goTogether(body, first, second)))
    refuse('Each of the crew takes one action a round. Only the pilot can add one shot, at -2.');
  const kept = plansOf(fight, body).filter((older) => intents.every((newer) => goTogether(body, older, newer)));
  const plans = [...fight.plans.filter(({ by }) => by !== body.id), ...kept];
  for (const intent of intents) {
    const taken = plans.filter((plan) => plan.ship === ship.id);
    plans.push(complete(state, fight, { ...intent, by: body.id, ship: ship.id }, ship, taken));
  }
  const spends = plans.filter(({ by }) => by === body.id).flatMap(({ drama, dramaDamage }) => [drama, dramaDamage]);
  if (isPerson(body) && spends.filter(Boolean).length > body.drama)
    refuse(`${body.name} has too few Drama Points for all of that. Act without.`);
  fight.plans = plans;
}

export function describePlan(state: State, { action, weapon, mending, vs, drama, dramaDamage }: Plan): string {
  const words = [action, weapon, mending, vs && `${action === 'Treat' ? '' : 'at '}${nameOf(state, vs)}`];
  return [...words, (drama || dramaDamage) && 'with Drama'].filter(Boolean).join(' ');
}
