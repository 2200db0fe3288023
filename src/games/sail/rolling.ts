import { untraced } from '../../core/offers.ts';
import { bold, struck, type Text } from '../../core/text.ts';
import { count, dotted, successCount } from '../../core/words.ts';
import { diceLine, noteLines } from '../../table/cards.ts';
import { nameOf } from '../../table/crew.ts';
import type { Report } from '../../table/report.ts';
import { type Approach, diceIn, poolFor, poolWords } from './pool.ts';
import { type Critical, succeeds, tally } from './rules.ts';
import type { Character, Roll, SailTurn, State } from './state.ts';
import { criticalIn, helpWaiting, isPassed, keepRoll, type Rolled, type Test, tallyOf } from './tests.ts';

export interface Attempt extends Approach {
  roller: Readonly<Character>;
  target?: number | undefined;
  note?: string | undefined;
  secret?: boolean;
  /** Someone else's test, which this roll joins. It has no key if the help comes first. */
  helping?: Pick<Test, 'leader' | 'task'> & { key?: string };
}

export const isMarked = ({ aids }: Approach): boolean => aids.some(({ kind }) => kind === 'critical');

export function makeRoll(turn: SailTurn, attempt: Attempt, inStruggle: boolean): Rolled {
  const { roller, target, note, secret = false, helping } = attempt;
  const pool = poolFor(roller, attempt);
  const id = turn.newId();
  const joined = helping ?? (secret ? undefined : helpWaiting(turn.state, roller.id, pool.name));
  const roll: Roll = {
    id,
    // A GM's secret roll leaves no trace, so it must not end the character's chance to reroll.
    holder: untraced(turn, secret) ? turn.actor.id : roller.id,
    roller: roller.id,
    // Without its # the key points at no sheet, so the test outlives its first roll.
    test: joined?.key ?? id.slice(1),
    leader: helping?.leader ?? roller.id,
    task: { name: helping?.task ?? pool.name },
    pool,
    faces: turn.dice.roll(diceIn(pool), 6),
    target,
    note,
    marked: isMarked(attempt),
    secret,
    inStruggle,
    strained: false,
  };
  return keepRoll(turn.state, roll);
}

export function faceLines(faces: readonly number[]): Text[] {
  if (faces.length === 0) return [];
  return [diceLine(faces.map((face) => (succeeds(face) ? bold(face) : struck(face))))];
}

export function extremeWords(faces: readonly number[]): string {
  const { sixes, ones } = tally(faces);
  return dotted(count(sixes, 'six', 'sixes'), count(ones, 'one'));
}

export function criticalOf(state: State, test: Test): Critical {
  const marked = test.rolls.some((roll) => roll.marked);
  return criticalIn(state, tallyOf(test), test.lead?.target, marked);
}

/** `Passed` or `Failed`, if there is a target. */
export function verdict(test: Test): string | undefined {
  if (test.lead?.target === undefined) return undefined;
  return isPassed(test) ? 'Passed' : 'Failed';
}

export function outcomeWords(test: Test): string {
  const successes = successCount(tallyOf(test).successes) + (test.rolls.length > 1 ? ' together' : '');
  return dotted(successes, verdict(test));
}

function teamLines(state: State, test: Test): Text[] {
  const waiting = test.lead ? [] : [`They will be added to ${nameOf(state, test.leader)}'s next ${test.task} roll.`];
  if (test.rolls.length === 1) return waiting;
  const shares = test.rolls.map(({ roller, faces }) => `${nameOf(state, roller)} ${tally(faces).successes}`);
  return [`Teamwork: ${shares.join(' + ')}`, ...waiting];
}

const CRITICAL_LINES: Readonly<Record<NonNullable<Critical>, Text>> = {
  success: [bold('Critical success!'), ' Tell together what goes unusually well.'],
  failure: [bold('Critical failure!'), ' Tell together what goes unusually badly.'],
};

export function tellRoll(state: State, roll: Readonly<Roll>, test: Test, report: Report): void {
  const critical = criticalOf(state, test);
  const lines = [
    ...faceLines(roll.faces),
    [bold(outcomeWords(test)), ` · ${extremeWords(roll.faces)}`],
    ...teamLines(state, test),
    ...(critical ? [CRITICAL_LINES[critical]] : []),
    dotted(poolWords(roll.pool), roll.marked && 'marked by the GM'),
  ];
  if (state.characters[roll.roller]?.hidden) report.veil([bold(verdict(test) ?? 'Rolled out of sight')], lines);
  else report.tell(...lines);
  report.tell(...noteLines(roll.note));
}
