import type { Button, View } from '../../core/view.ts';
import { dotted, percent, shortened } from '../../core/words.ts';
import { reviseAnswer } from '../../table/asks/revise.ts';
import { undoButton } from '../../table/cards.ts';
import { nameOf } from '../../table/crew.ts';
import { Report } from '../../table/report.ts';
import { secretly } from '../../table/secret.ts';
import { isStat, keyOf } from './abilities.ts';
import { nextSteps, tellStanding } from './board.ts';
import { chanceToPass } from './chances.ts';
import { moveOn } from './exchanges.ts';
import { rerollsLeft, rerollsTrack } from './luck.ts';
import { type Attempt, criticalOf, makeRoll, outcomeWords, tellRoll, verdict } from './rolling.ts';
import { tally } from './rules.ts';
import { targetWords } from './settings.ts';
import type { Character, Roll, SailTurn, State } from './state.ts';
import { BOARD, contenderFor, hasMoved, recordMove } from './struggle.ts';
import { isPassed, isUntraced, type Rolled, type Test, tallyOf } from './tests.ts';

/** What a button has room for, after its campaign and path. */
const LONGEST_ARGUMENTS = 70;
const LONGEST_LABELLED_NAME = 30;

/** The same roll afresh, unless it is made with more than a button can hold. */
export function rollButtons(label: string, { roller, ability, aids, target, modifier, secret }: Attempt): Button[] {
  const args = {
    what: keyOf(ability),
    with: aids.map(({ key }) => key).join(),
    target,
    modifier,
    as: roller.id,
    secret,
  };
  const length = Object.entries(args).reduce(
    (sum, [name, value]) => sum + (value ? `${name}=${value}`.length + 1 : 0),
    0,
  );
  return length <= LONGEST_ARGUMENTS ? [{ label, path: 'roll', args }] : [];
}

export const canReroll = (roll: Readonly<Roll>, test: Test): boolean => roll.inStruggle || !isPassed(test);

function rerollButtons({ id, pool, inStruggle, strained }: Readonly<Roll>, hasLuck: boolean): Button[] {
  const luck: Button = { label: 'Reroll with Luck', path: 'reroll', args: { offer: id }, tone: 'primary' };
  const strain = (name: string, on: string): Button => ({
    label: `Complication reroll: ${shortened(name, LONGEST_LABELLED_NAME)} -1`,
    path: 'reroll',
    args: { offer: id, on },
  });
  const strains = [...(isStat(pool) ? [] : [strain(pool.name, 'skill')]), strain(pool.stat, 'stat')];
  return [...(hasLuck ? [luck] : []), ...(inStruggle && !strained ? strains : [])];
}

function titleOf(state: State, roll: Readonly<Roll>, test: Test): string {
  const name = nameOf(state, roll.roller);
  const target = test.lead?.target;
  return dotted(
    roll.roller === roll.leader ? name : `${name} helps ${nameOf(state, roll.leader)}`,
    roll.pool.name,
    target !== undefined && targetWords(state, target),
  );
}

/** The chance that this roll had of reaching what the others left to do. */
function chanceWords({ faces }: Readonly<Roll>, test: Test): string | undefined {
  const target = test.lead?.target;
  if (target === undefined) return undefined;
  const others = tallyOf(test).successes - tally(faces).successes;
  return `${percent(chanceToPass(faces.length, target - others))} chance`;
}

export interface Telling {
  /** How a reroll was paid for. */
  reroll?: string;
  replaces?: Readonly<Roll>;
  again?: readonly Button[];
  remark?: string | undefined;
}

/** A roll that has been made and counted, with all that can follow it. */
export function rollView(turn: SailTurn, roller: Readonly<Character>, { roll, test }: Rolled, telling: Telling): View {
  const { state } = turn;
  const report = new Report();
  tellRoll(state, roll, test, report);
  const open = canReroll(roll, test);
  const luck = open || telling.reroll ? dotted(telling.reroll, rerollsTrack(state, roller, roll.owed)) : undefined;
  if (luck && roller.hidden) report.veil([], [luck]);
  else if (luck) report.tell(luck);
  if (telling.remark) report.tell(telling.remark);

  // A missing button would give away a hidden character's Luck.
  if (open) report.offer(...rerollButtons(roll, roller.hidden || rerollsLeft(state, roller, roll.owed) > 0));
  if (roll.owed) report.offer({ label: 'Spend the Luck in public', path: 'luck owed', args: { offer: roll.id } });
  if (state.struggle && roll.inStruggle) {
    report.tell(`This counts toward the Struggle.`);
    const withdraw = { label: 'Take it out of the Struggle', path: 'struggle withdraw', args: { offer: roll.id } };
    moveOn(turn, report);
    tellStanding(state, state.struggle, report);
    report.offer(withdraw, ...nextSteps(state, state.struggle), BOARD);
  }
  if (!isPassed(test) && !roll.secret && !roller.hidden && !(roll.inStruggle && test.lead?.target === undefined))
    report.offer({ label: 'Join in', path: 'help', args: { who: roll.leader, test: roll.test }, tone: 'success' });
  if (!open) report.offer(...(telling.again ?? []));
  report.offer(undoButton(turn));

  const critical = roller.hidden ? undefined : criticalOf(state, test);
  const title = dotted(titleOf(state, roll, test), telling.reroll && 'reroll');
  const outcome = roller.hidden
    ? (verdict(test) ?? 'Rolled')
    : dotted(outcomeWords(test), critical && `critical ${critical}`);
  const answer = test.lead === roll ? telling.replaces : test.lead;
  if (answer) reviseAnswer(turn, answer, outcome);
  const view = {
    outcome,
    ...report.view(turn, { title, footer: roller.hidden ? undefined : chanceWords(roll, test) }),
    notable: critical !== undefined || (test.rolls.length > 1 && isPassed(test)),
  };
  if (!roll.secret) return view;
  // The table knows of a player's secret roll and sees its Luck go, so it hears of the reroll whoever makes it.
  return secretly({ ...turn, actor: { ...turn.actor, isGm: isUntraced(roll) } }, roller.name, view);
}

/** Rolls, and counts a contender's first roll of an exchange toward the Struggle. */
export function attemptView(turn: SailTurn, attempt: Attempt): View {
  const { struggle } = turn.state;
  const { roller, secret, helping } = attempt;
  const contender = struggle && contenderFor(struggle, roller.id);
  const counts = contender !== undefined && struggle !== undefined && !secret && !hasMoved(struggle, contender);
  const rolled = makeRoll(turn, attempt, counts);
  if (counts) recordMove(struggle, contender, rolled.roll);
  const reason = secret ? 'it is secret' : `${roller.name} has already acted in this exchange`;
  return rollView(turn, roller, rolled, {
    again: helping ? [] : rollButtons('Roll again', attempt),
    remark: contender && !counts ? `This is not part of the Struggle: ${reason}.` : undefined,
  });
}
