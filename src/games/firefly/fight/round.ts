import { Refusal } from '../../../core/refusal.ts';
import { bold } from '../../../core/text.ts';
import { list } from '../../../core/words.ts';
import { rollOne } from '../../../dice/dice.ts';
import { awayMode, nameOf } from '../../../table/crew.ts';
import type { Account } from '../account.ts';
import { pilotOf } from '../crew/aboard.ts';
import { type Attempt, isHeld, objection } from '../rolls/attempt.ts';
import { bonusOf, helmAttempt, replyTerms } from '../rolls/check.ts';
import { type Defences, noDefences } from '../rolls/effects.ts';
import { performTitled, performUnseen, rollOwedTests } from '../rolls/perform.ts';
import { DIE } from '../rules.ts';
import { levelOf, speedOf } from '../ship/numbers.ts';
import { type Character, type Fight, type FireflyTurn, isPerson, type Plan, type Ship, type State } from '../state.ts';
import { attemptOf, declare, type Intent, rulesOf } from './plans.ts';
import { activeShips, awaited, foesOf, isActive, isDecided, undeclared } from './roster.ts';

export function rollInitiative({ state, dice }: FireflyTurn, ship: Ship, account: Account): number {
  // The die is not shown, so it stays out of the table's statistics when the ship is hidden.
  if (ship.hidden) account.veil([], []);
  return rollOne(dice, DIE) + (ship.npc ? ship.crew : (pilotOf(state, ship)?.attributes.Dexterity ?? 0));
}

const orderedIntents = (orders: NonNullable<Character['orders']>): Intent[] =>
  orders === 'Evade and fire' ? [{ action: 'Evade' }, { action: 'Fire' }] : [{ action: orders }];

function followOrders(state: State, fight: Fight, account: Account): void {
  for (const body of undeclared(state, fight)) {
    if (!isPerson(body) || !body.orders || awayMode(state, body) === 'skip') continue;
    try {
      declare(state, fight, body, orderedIntents(body.orders));
      account.tell(`${body.name} follows standing orders: ${body.orders}.`);
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      account.tell(`${body.name} cannot follow standing orders. ${error.message}`);
    }
  }
}

/** The foe with the best chance of running the ship down. */
function pursuerOf(state: State, fight: Fight, ship: Ship): Ship | undefined {
  const pursuits = foesOf(state, fight, ship).flatMap((foe) => {
    const chase = speedOf(foe) > 0 && foe.npc !== ship.npc ? helmAttempt(state, foe, 'Chase') : undefined;
    // A hidden ship chases only if no open one can, since being chosen would tell of its numbers.
    return chase ? [{ foe, bonus: foe.hidden ? -Number.MAX_SAFE_INTEGER : bonusOf(replyTerms(state, chase)) }] : [];
  });
  return pursuits.toSorted((a, b) => b.bonus - a.bonus)[0]?.foe;
}

function flee(turn: FireflyTurn, fight: Fight, attempt: Attempt, ship: Ship, account: Account): void {
  if (isDecided(turn.state, fight)) {
    account.tell('', `${ship.name} has nobody left to flee from.`);
    return;
  }
  const { success } = performTitled(turn, { ...attempt, vs: pursuerOf(turn.state, fight, ship) }, account);
  account.tell(success ? bold(`${ship.name} gets away.`) : `${ship.name} does not get away.`);
  if (!success) return;
  for (const entry of fight.ships) entry.fled ||= entry.ship === ship.id;
  fight.holds = fight.holds.filter(({ by }) => by !== ship.id);
  account.turningPoint(`${ship.name} gets away.`);
}

function carryOut(turn: FireflyTurn, fight: Fight, plan: Plan, account: Account, defences: Defences): void {
  const { state } = turn;
  const attempt = attemptOf(state, plan);
  if (!attempt?.ship || !isActive(state, fight, attempt.ship)) return;
  const { roller, ship, vs, action } = attempt;
  const gone = vs && !isPerson(vs) && !isActive(state, fight, vs) && `${vs.name} is out of the fight.`;
  const reason = gone || objection(state, attempt);
  const lapse = `${roller.name}'s ${action} does not happen.`;
  if (reason) account.tellUnless(roller.hidden, ['', `${lapse} ${reason}`], ['', lapse]);
  else if (action === 'Flee') flee(turn, fight, attempt, ship, account);
  else performTitled(turn, attempt, account, defences);
}

function letGo(state: State, fight: Fight, account: Account): void {
  for (const { ship } of fight.plans.filter(({ action }) => action === 'Release')) {
    fight.holds = fight.holds.filter(({ by }) => by !== ship);
    account.tell(`${nameOf(state, ship)} releases its tractor beam.`);
  }
}

function beginRound(turn: FireflyTurn, fight: Fight, account: Account): void {
  const { state } = turn;
  fight.round++;
  fight.plans = [];
  if (isDecided(state, fight)) return;
  for (const entry of fight.ships) {
    const ship = state.ships[entry.ship];
    if (ship && !entry.fled && !ship.destroyed) entry.initiative = rollInitiative(turn, ship, account);
  }
}

/** Plays out all that was declared: defences and aims, then each ship's fire in order, then the rest. */
export function resolveRound(turn: FireflyTurn, fight: Fight, account: Account): void {
  const { state } = turn;
  account.tell(bold(`Round ${fight.round}`));
  const order = activeShips(state, fight).map(({ name }) => name);
  if (order.length > 1) account.tell(`Order of fire: ${order.join(', then ')}`);
  // A test that the crew left unrolled for a whole round is rolled for them, so that nothing waits on it.
  for (const ship of activeShips(state, fight)) rollOwedTests(turn, ship, account);
  followOrders(state, fight, account);
  const idle = awaited(state, fight).map(({ name }) => name);
  if (idle.length > 0) account.tell(`No action was declared for ${list(idle)}.`);
  letGo(state, fight, account);
  const ships = activeShips(state, fight);
  const defences = noDefences();
  for (const ship of ships) {
    const unmanned = !fight.plans.some((plan) => plan.ship === ship.id && rulesOf(plan).helm);
    if (unmanned && levelOf(ship, 'Autopilot') > 0 && !isHeld(state, ship))
      performUnseen(turn, { roller: ship, ship, action: 'Autopilot' }, account, defences);
  }
  for (const phase of ['first', 'fire', 'last'] as const) {
    for (const { id } of ships) {
      const due = fight.plans.filter((plan) => plan.ship === id && rulesOf(plan).phase === phase);
      // A ship that gets away takes its crew with it, so their work comes before the escape.
      for (const plan of due.toSorted((a, b) => Number(a.action === 'Flee') - Number(b.action === 'Flee')))
        carryOut(turn, fight, plan, account, defences);
    }
  }
  beginRound(turn, fight, account);
}

/** Resolves the round once something is declared and nobody is awaited. Says whether it did. */
export function moveOn(turn: FireflyTurn, account: Account): boolean {
  const { fight } = turn.state;
  if (!fight || fight.plans.length === 0 || awaited(turn.state, fight).length > 0) return false;
  resolveRound(turn, fight, account);
  return true;
}
