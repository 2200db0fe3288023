import { readOption } from '../../../core/command.ts';
import { splitList } from '../../../core/names.ts';
import { carried, optional, text } from '../../../core/options.ts';
import { refuse } from '../../../core/refusal.ts';
import type { Button, Press, View } from '../../../core/view.ts';
import { dotted, shortened } from '../../../core/words.ts';
import { characterOption, noteOption, offerOption } from '../../../table/options.ts';
import { abilitiesOf, findAbility, keyOf } from '../abilities.ts';
import { findAids } from '../aids.ts';
import { pickerCard } from '../picker.ts';
import { readApproach } from '../pool.ts';
import { attemptView } from '../roll-view.ts';
import type { Attempt } from '../rolling.ts';
import { type Character, command, type SailTurn, type State } from '../state.ts';
import { moveFor } from '../struggle.ts';
import { abilityChoices, approachChoices } from '../suggestions.ts';
import { helpWaiting, isPassed, type Test, tallyOf, testByKey, testsLedBy } from '../tests.ts';
import { keepDraft, pickedOption, poolOptions, rollerOf, rollerOption, takeDraft } from './options.ts';

const MOST_TEST_BUTTONS = 5;

const leaderOption = characterOption<State>('Whose test you join');

/** A move with no target of its own is over once its Struggle is. */
const isSettled = (state: State, { lead }: Test): boolean =>
  lead?.inStruggle === true && lead.target === undefined && !moveFor(state, lead);

/** The test that is meant: the one pressed, the newest of the skill named, or the leader's newest. */
function chosenTest(
  state: State,
  leader: Character,
  task: string | undefined,
  key: string | undefined,
): Test | undefined {
  if (key !== undefined) {
    const test = testByKey(state, key) ?? refuse('That test is over. /help with who joins a newer one.');
    return isPassed(test) ? refuse('That test has been passed, so it needs no more help.') : test;
  }
  const waiting = task === undefined ? undefined : helpWaiting(state, leader.id, task);
  const newest = waiting ?? testsLedBy(state, leader.id).findLast((test) => task === undefined || test.task === task);
  return newest && !isPassed(newest) && !isSettled(state, newest) ? newest : undefined;
}

function askForTask(state: State, leader: Character, press: Press): View {
  const failed = testsLedBy(state, leader.id).filter((test) => test.lead?.target !== undefined && !isPassed(test));
  const buttons = failed.slice(-MOST_TEST_BUTTONS).map(
    (test): Button => ({
      label: dotted(
        `${test.task} ${tallyOf(test).successes}/${test.lead?.target}`,
        shortened(test.lead?.note ?? '', 24),
      ),
      path: press.path,
      args: { ...press.args, test: test.key },
    }),
  );
  const choices = abilitiesOf(leader).map((ability) => ({ label: ability.name, value: keyOf(ability) }));
  const earlier = buttons.length > 0 ? ' Or join an earlier test.' : '';
  return {
    private: {
      lines: [`${leader.name} has no fresh test that needs help. Which roll will they make next?${earlier}`],
      rows: [{ ...press, fills: 'for', placeholder: 'Help with their next…', choices }, buttons],
    },
  };
}

export const helpCommand = command({
  path: 'help',
  about: "Join someone's test as teamwork: you roll your own pool, and the successes are added",
  details: [
    'It joins their newest test, however long ago it was rolled. If that failed, this is how to fend off what follows.',
    'With for, you can roll first: your successes wait for their next roll of that skill.',
  ],
  options: {
    who: leaderOption,
    with: optional<SailTurn, string>({
      ...text('The skill that you help with, then any gear, separated by commas'),
      suggest: (turn, typed) => approachChoices(turn.state, rollerOf(turn), typed),
    }),
    for: optional<SailTurn, string>({
      ...text('The skill of the test that you join'),
      suggest(turn, typed) {
        const leader = readOption(leaderOption, turn.typed.who, turn);
        return leader.hidden ? [] : abilityChoices(leader, typed);
      },
    }),
    modifier: poolOptions.modifier,
    note: noteOption,
    as: rollerOption,
    test: carried(optional(text('The test that a button was made for'))),
    bonuses: pickedOption,
    offer: optional(offerOption),
  },
  run(turn, { who: leader, as: roller, modifier, ...typed }) {
    const { state } = turn;
    if (roller.id === leader.id) refuse(`${roller.name} cannot help themselves. Reroll with Luck, or ask the others.`);
    if (roller.hidden || leader.hidden)
      refuse("Teamwork would show a hidden character's dice. A GM can give the roll a modifier instead.");
    const { note = typed.note, text: approach = typed.with, bonuses = [] } = takeDraft(turn, typed.offer);
    const task = typed.for === undefined ? undefined : findAbility(leader, typed.for);
    const test = chosenTest(state, leader, task?.name, typed.test);
    if (test?.rolls.some((roll) => roll.roller === roller.id))
      refuse(`${roller.name} has already rolled for that test. Luck can reroll it, or someone else can join.`);

    const helping: Attempt['helping'] = test ?? (task && { leader: leader.id, task: task.name });
    if (helping && approach !== undefined)
      return attemptView(turn, {
        ...readApproach(state, roller, [...splitList(approach), ...bonuses]),
        roller,
        modifier,
        note,
        helping,
      });

    const aids = findAids(state, roller, splitList(typed.bonuses ?? ''));
    // By name, so that the draft points at no gear that could be dropped meanwhile.
    const picked = aids.length > 0 ? aids.map(({ name }) => name) : undefined;
    const offer = (note ?? approach ?? picked) ? keepDraft(turn, { note, text: approach, bonuses: picked }) : undefined;
    const chosen = test ? { test: test.key } : { for: task && keyOf(task) };
    const press = { path: 'help', args: { who: leader.id, as: roller.id, modifier, offer, ...chosen } };
    if (!helping) return askForTask(state, leader, press);
    const purpose = ` to help with ${leader.name}'s ${helping.task}`;
    const again = { ...press, fills: 'bonuses' };
    const roll = { ...press, fills: 'with' };
    return {
      private: pickerCard(state, { roller, aids, purpose, again, roll }),
      replace: typed.offer !== undefined || aids.length > 0,
    };
  },
});
