import { insert, scan } from '../../core/sheets.ts';
import { automaticCritical, type Critical, calledCritical, passes, type Tally, tally } from './rules.ts';
import { criticals } from './settings.ts';
import { MOST, type Roll, type State } from './state.ts';
import { moveFor } from './struggle.ts';

/** One task, with the rolls of all who have worked on it. Help can come before the leader's own roll. */
export interface Test {
  key: string;
  leader: string;
  task: string;
  lead?: Readonly<Roll>;
  rolls: Readonly<Roll>[];
}

function gather(rolls: readonly Readonly<Roll>[]): Test[] {
  const tests = new Map<string, Test>();
  for (const roll of rolls) {
    const test = tests.get(roll.test) ?? { key: roll.test, leader: roll.leader, task: roll.task.name, rolls: [] };
    test.rolls.push(roll);
    if (roll.roller === roll.leader) test.lead = roll;
    tests.set(roll.test, test);
  }
  return [...tests.values()];
}

export const testOf = (state: State, roll: Readonly<Roll>): Test =>
  gather(scan(state.rolls).filter(({ test }) => test === roll.test))[0] as Test;

export const testByKey = (state: State, key: string): Test | undefined =>
  gather(scan(state.rolls).filter(({ test, secret }) => test === key && !secret))[0];

/** A character's tests that were not secret, the newest last. */
export const testsLedBy = (state: State, id: string): Test[] =>
  gather(scan(state.rolls).filter(({ leader, secret }) => leader === id && !secret));

export const helpWaiting = (state: State, leader: string, task: string): Test | undefined =>
  testsLedBy(state, leader).find((test) => !test.lead && test.task === task);

export const tallyOf = ({ rolls }: Test): Tally => tally(([] as number[]).concat(...rolls.map(({ faces }) => faces)));

export const isPassed = (test: Test): boolean => passes(tallyOf(test).successes, test.lead?.target);

export const latestRoll = (state: State, holder: string): Readonly<Roll> | undefined =>
  scan(state.rolls).findLast((roll) => roll.holder === holder);

/** A GM's secret roll, which the GM holds in the character's place. */
export const isUntraced = ({ holder, roller }: Readonly<Roll>): boolean => holder !== roller;

export function criticalIn(state: State, rolled: Tally, target: number | undefined, marked: boolean): Critical {
  if (marked) return calledCritical(rolled);
  return criticals.of(state) === 'automatic' ? automaticCritical(rolled, target) : undefined;
}

const isUnfinished = (test: Test): boolean =>
  !test.lead || (test.lead.target !== undefined && !test.lead.secret && !isPassed(test));

/**
 * The tests that hold someone's latest roll. Every roll copies the list of those kept, so it covers only the most
 * recent rollers and the Struggle. A GM's secret roll takes nobody's place.
 */
function currentTests(state: State, rolls: readonly Readonly<Roll>[]): Set<string> {
  const holders = new Set<string>();
  const current = new Set<string>();
  let room: number = MOST.recentRollers;
  for (const roll of rolls.toReversed()) {
    if (holders.has(roll.holder)) continue;
    holders.add(roll.holder);
    if (isUntraced(roll) || room-- > 0 || (roll.inStruggle && moveFor(state, roll))) current.add(roll.test);
  }
  return current;
}

/** A roll, and its test as it now stands. */
export interface Rolled {
  roll: Readonly<Roll>;
  test: Test;
}

/** Keeps a roll, in place of the one that it rerolls, and forgets the tests that nobody can reroll or join any more. */
export function keepRoll(state: State, roll: Roll): Rolled {
  const kept = scan(state.rolls);
  const rerolled = kept.find(({ test, roller }) => test === roll.test && roller === roll.roller);
  const rolls = [...kept.filter((other) => other !== rerolled), roll];
  const current = currentTests(state, rolls);
  const older = gather(rolls.filter(({ test }) => !current.has(test)));
  const joinable = older.filter(isUnfinished).slice(-MOST.unfinishedTests);
  for (const test of older) {
    if (!joinable.includes(test)) for (const { id } of test.rolls) delete state.rolls[id];
  }
  if (rerolled) delete state.rolls[rerolled.id];
  insert(state.rolls, roll);
  return { roll, test: gather(rolls.filter(({ test }) => test === roll.test))[0] as Test };
}
