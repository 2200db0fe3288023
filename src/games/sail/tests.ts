import { insert, scan } from '../../core/sheets.ts';
import { automaticCritical, type Critical, calledCritical, passes, type Tally, tally } from './rules.ts';
import { criticals } from './settings.ts';
import { MOST, type Roll, type State } from './state.ts';

/** One task, with the rolls of all who have worked on it. Help can come before the leader's own roll. */
export interface Test {
  key: string;
  leader: string;
  task: string;
  lead: Readonly<Roll> | undefined;
  rolls: readonly Readonly<Roll>[];
}

function gather(rolls: readonly Readonly<Roll>[]): Test[] {
  const tests = new Map<string, Test>();
  for (const roll of rolls) {
    const { lead, rolls: earlier = [] } = tests.get(roll.test) ?? {};
    tests.set(roll.test, {
      key: roll.test,
      leader: roll.leader,
      task: roll.task.name,
      lead: roll.roller === roll.leader ? roll : lead,
      rolls: [...earlier, roll],
    });
  }
  return [...tests.values()];
}

export const testOf = (state: State, roll: Readonly<Roll>): Test =>
  gather([...scan(state.rolls).filter(({ test, id }) => test === roll.test && id !== roll.id), roll])[0] as Test;

export const testByKey = (state: State, key: string): Test | undefined =>
  gather(scan(state.rolls).filter(({ test, secret }) => test === key && !secret))[0];

/** A character's tests that were not secret, the newest last. */
export const testsLedBy = (state: State, id: string): Test[] =>
  gather(scan(state.rolls).filter(({ leader, secret }) => leader === id && !secret));

export const helpWaiting = (state: State, leader: string, task: string): Test | undefined =>
  testsLedBy(state, leader).find((test) => !test.lead && test.task === task);

export const tallyOf = ({ rolls }: Test): Tally => tally(rolls.flatMap(({ faces }) => faces));

export const isPassed = (test: Test): boolean => passes(tallyOf(test).successes, test.lead?.target);

export const latestRoll = (state: State, holder: string): Readonly<Roll> | undefined =>
  scan(state.rolls).findLast((roll) => roll.holder === holder);

export function criticalIn(state: State, rolled: Tally, target: number | undefined, marked: boolean): Critical {
  if (marked) return calledCritical(rolled);
  return criticals.of(state) === 'automatic' ? automaticCritical(rolled, target) : undefined;
}

const isUnfinished = (test: Test): boolean =>
  !test.lead || (test.lead.target !== undefined && !test.lead.secret && !isPassed(test));

/** Keeps a roll, and forgets the tests that nobody can reroll or join any more. */
export function keepRoll(state: State, roll: Roll): void {
  const rolls = [...scan(state.rolls), roll];
  const latest = new Map(rolls.map(({ holder, test }) => [holder, test]));
  const current = new Set(latest.values());
  const older = gather(rolls.filter(({ test }) => !current.has(test)));
  const joinable = older.filter(isUnfinished).slice(-MOST.unfinishedTests);
  for (const test of older) {
    if (!joinable.includes(test)) for (const { id } of test.rolls) delete state.rolls[id];
  }
  insert(state.rolls, roll);
}
