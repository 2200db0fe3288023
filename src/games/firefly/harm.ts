import { bold } from '../../core/text.ts';
import type { Button } from '../../core/view.ts';
import { count, dotted, signed, track } from '../../core/words.ts';
import type { Account } from './account.ts';
import { fullLife, lifeOf } from './crew/numbers.ts';
import { CRITICAL, damageTaken, MORTAL, manoeuvrePenalty, shieldSoak, woundPenalty } from './rules.ts';
import { rollCatastrophe } from './ship/catastrophe.ts';
import { fullHull, hullOf, levelOf, structureOf } from './ship/numbers.ts';
import { type Body, type Character, type FireflyTurn, isPerson, MOST_TESTS_OWED, type Ship } from './state.ts';

export const MOST_DAMAGE = 9999;

/** Damage before defences, with how it was reached. */
export interface Blow {
  damage: number;
  working: string;
  /** The working would give away a hidden attacker's numbers. */
  veiled?: boolean;
}

export const isGone = (body: Body): boolean => (isPerson(body) ? body.condition === 'dead' : body.destroyed);

function plight(body: Body): string | false {
  if (isPerson(body)) return body.condition !== 'awake' && body.condition;
  return body.destroyed && 'destroyed';
}

export function lifeWords(body: Body): string {
  const [life, most] = isPerson(body) ? [lifeOf(body), fullLife(body)] : [hullOf(body), fullHull(body)];
  const penalty = isPerson(body) ? woundPenalty(life) : manoeuvrePenalty(life);
  const hampered = penalty < 0 && `${signed(penalty)} to ${isPerson(body) ? 'rolls' : 'manoeuvres'}`;
  return dotted(track('Life Points', life, most), plight(body) || hampered);
}

export const openLifeWords = (body: Body): string => (body.hidden ? plight(body) || 'numbers hidden' : lifeWords(body));

export function tellLife(account: Account, body: Body): void {
  account.tellUnless(body.hidden, [`${body.name}: ${lifeWords(body)}`], [`${body.name}: ${openLifeWords(body)}`]);
}

/** The tests that are owed wait for a press, so that a Drama Point can be declared first. */
export function testButtons(body: Body): Button[] {
  if (isPerson(body)) {
    return body.testsOwed.flatMap((what): Button[] => [
      { label: what, path: 'roll', args: { what, as: body.id }, tone: 'danger' },
      { label: `${what} with a Drama Point`, path: 'roll', args: { what, as: body.id, with: 'drama' } },
    ]);
  }
  if (body.testsOwed === 0) return [];
  const what = 'Destruction';
  return [
    { label: 'Destruction test', path: 'roll', args: { what, with: body.id }, tone: 'danger' },
    { label: 'Test with my Drama Point', path: 'roll', args: { what, with: `${body.id},drama` } },
    { label: "Vote on the ship's Drama Point", path: 'ship drama', args: { use: 'destruction', ship: body.id } },
  ];
}

function woundPerson(character: Character, account: Account): void {
  const life = lifeOf(character);
  character.testsOwed = [
    ...(life <= MORTAL ? (['Survival test'] as const) : []),
    ...(life <= CRITICAL && character.condition === 'awake' ? (['Consciousness test'] as const) : []),
  ];
  const owed = character.testsOwed.map((test) => `${character.name} must make a ${test}.`);
  account.tellUnless(character.hidden, owed);
  if (character.hidden) return;
  account.offer(...testButtons(character));
  if (owed.length > 0) account.turningPoint();
}

function woundShip(turn: FireflyTurn, ship: Ship, account: Account): void {
  if (hullOf(ship) <= CRITICAL) rollCatastrophe(turn.dice, ship, account);
  if (hullOf(ship) > MORTAL) return;
  ship.testsOwed = Math.min(MOST_TESTS_OWED, ship.testsOwed + 1);
  if (!ship.npc) account.tell([bold(`${ship.name} must make a destruction test.`), ' Spend any Drama Point first.']);
}

/** Takes Life Points with no defences, and applies the thresholds. */
export function wound(turn: FireflyTurn, body: Body, amount: number, account: Account): void {
  body.damage = Math.min(MOST_DAMAGE, body.damage + amount);
  tellLife(account, body);
  if (amount === 0) return;
  if (isPerson(body)) woundPerson(body, account);
  else woundShip(turn, body, account);
}

/** What gets through a ship's defences. `activeSoak` is what its shield operator managed this round. */
export function throughDefences(ship: Ship, damage: number, activeSoak: number = 0): { taken: number; less: string } {
  const soak = shieldSoak(levelOf(ship, 'Passive Shields')) + activeSoak;
  const less = `- Structure ${structureOf(ship)}${soak > 0 ? ` - shields ${soak}` : ''}`;
  return { taken: damageTaken(damage, structureOf(ship), soak), less };
}

export function strike(turn: FireflyTurn, ship: Ship, blow: Blow, account: Account, activeSoak: number = 0): void {
  const { taken, less } = throughDefences(ship, blow.damage, activeSoak);
  const result = bold(`${taken} damage`);
  account.tellUnless(
    ship.hidden || Boolean(blow.veiled),
    [[result, ` = ${blow.working} ${less}`]],
    ship.hidden ? [] : [result],
  );
  wound(turn, ship, taken, account);
}

/** Someone back above 0 wakes, and no longer owes the tests of the thresholds that they have left. */
export function settleCondition(character: Character): void {
  const life = lifeOf(character);
  if (life > CRITICAL && character.condition === 'unconscious') character.condition = 'awake';
  character.testsOwed = character.testsOwed.filter((test) => life <= (test === 'Survival test' ? MORTAL : CRITICAL));
}

export function mend(body: Body, amount: number, account: Account): void {
  const regained = Math.min(amount, body.damage);
  body.damage -= regained;
  if (isPerson(body)) settleCondition(body);
  account.tellUnless(body.hidden, [
    `${body.name} ${amount > 0 && regained === 0 ? 'is already whole' : `regains ${count(regained, 'Life Point')}`}.`,
  ]);
  tellLife(account, body);
}

export function overhaul(ship: Ship): void {
  Object.assign(ship, { damage: 0, faults: [], testsOwed: 0 });
}
