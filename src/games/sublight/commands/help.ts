import { makeOffer, takeOffer } from '../../../core/offers.ts';
import { optional, word } from '../../../core/options.ts';
import { refuse } from '../../../core/refusal.ts';
import { insert, removeWhere } from '../../../core/sheets.ts';
import type { Press, View } from '../../../core/view.ts';
import { diceCount, list } from '../../../core/words.ts';
import { noteLines, undoButton } from '../../../table/cards.ts';
import { crewOf, nameOf } from '../../../table/crew.ts';
import { actingOption, characterOption, noteOption, offerOption } from '../../../table/options.ts';
import { Report } from '../../../table/report.ts';
import { takesPart, takeTurn } from '../fight.ts';
import { diceIn, giftsFor, only, refuseUntrained, requireStanding, trainedSkills } from '../fighters.ts';
import { diceLent, isDown, SKILLS, type Skill } from '../rules.ts';
import { type Character, command, helpCap, type State, type SublightTurn } from '../state.ts';
import { skillOption, withPlainWords } from './options.ts';

export interface Help {
  helper: Character;
  receiver: Character | undefined;
  using: Skill | undefined;
  skill: Skill | undefined;
  note: string | undefined;
}

const receiverOption = characterOption<State>('Whom you help');

const helpable = (state: State, helper: Character): Readonly<Character>[] =>
  crewOf(state).filter((other) => other.id !== helper.id && !isDown(other));

function check({ helper, receiver, using, skill }: Help): void {
  requireStanding(helper);
  if (helper.hidden || receiver?.hidden)
    refuse('Help would show how many dice a hidden character has. A GM can give the roll a modifier instead.');
  if (receiver?.id === helper.id) refuse(`${helper.name} cannot help themselves. Name someone else.`);
  if (receiver) requireStanding(receiver);
  if (using && helper.skills[using] === 0) refuseUntrained(helper, using);
  if (receiver && skill && receiver.skills[skill] === 0) {
    const others = trainedSkills(receiver);
    refuse(
      `${receiver.name} has no dice in ${skill}, so can be given none.${others.length > 0 ? ` Help with ${list(others, 'or')} instead.` : ''}`,
    );
  }
}

/** Asks for the first thing that is missing. The note waits in an offer, because no button could hold it. */
function askFor(turn: SublightTurn, { helper, receiver, using, skill, note }: Help): View {
  const offer = note && makeOffer(turn.state.helpNotes, { id: turn.newId(), holder: helper.id, note }).id;
  const press: Press = { path: 'help', args: { who: receiver?.id, with: using, for: skill, as: helper.id, offer } };
  if (!receiver) {
    const others = helpable(turn.state, helper);
    if (others.length === 0) refuse(`There is nobody for ${helper.name} to help just now.`);
    const choices = others.map(({ id, name }) => ({ label: name, value: id }));
    return {
      private: {
        lines: [`Who does ${helper.name} help?`],
        rows: [{ ...press, fills: 'who', placeholder: 'Help…', choices }],
      },
    };
  }
  const [owner, argument, question] = skill
    ? [helper, 'with', `Which skill does ${helper.name} help with?`]
    : [receiver, 'for', `Which skill will ${receiver.name} roll?`];
  const buttons = trainedSkills(owner).map((choice) => ({
    ...press,
    label: `${choice} ${owner.skills[choice]}d6`,
    args: { ...press.args, [argument]: choice },
  }));
  if (buttons.length === 0) refuseUntrained(owner, SKILLS[0]);
  return { private: { lines: [question], rows: [buttons] } };
}

/** A question with one possible answer is not asked. */
function withObviousParts(state: State, help: Help): Help {
  const receiver = help.receiver ?? state.characters[only(helpable(state, help.helper))?.id ?? ''];
  return {
    ...help,
    receiver,
    using: help.using ?? only(trainedSkills(help.helper)),
    skill: help.skill ?? (receiver && only(trainedSkills(receiver))),
  };
}

export function helpView(turn: SublightTurn, asked: Help): View {
  const { state } = turn;
  const help = withObviousParts(state, asked);
  const { helper, receiver, using, skill, note } = help;
  check(help);
  if (!receiver || !using || !skill) return askFor(turn, help);

  const [earlier] = removeWhere(state.gifts, ({ from }) => from === helper.id);
  const pledged = helpCap.of(state) === 'total' ? diceIn(giftsFor(state, receiver, skill)) : 0;
  const dice = diceLent(helper.skills[using], receiver.skills[skill], pledged);
  if (dice === 0)
    refuse(
      `${receiver.name} already has all the Help that ${skill} ${receiver.skills[skill]} allows. Help with another roll.`,
    );
  insert(state.gifts, { id: turn.newId(), from: helper.id, to: receiver.id, skill, dice, note });

  const report = new Report();
  const pool = receiver.skills[skill] + diceIn(giftsFor(state, receiver, skill));
  report.tell(
    `${helper.name} gives ${diceCount(dice)} from ${using}. ${receiver.name}'s next ${skill} roll is ${pool}d6.`,
    ...noteLines(note),
  );
  if (dice < helper.skills[using])
    report.tell(`Help is capped by the receiver's own ${skill} ${receiver.skills[skill]}.`);
  if (earlier)
    report.tell(
      `This replaces the ${diceCount(earlier.dice)} lent to ${nameOf(state, earlier.to)} for ${earlier.skill}.`,
    );
  // In a fight the roll needs its target, or the lent dice would hit nobody.
  const roll: Press =
    state.fight && takesPart(state, state.fight, receiver.id)
      ? { path: 'fight act', args: { action: skill, as: receiver.id } }
      : { path: 'roll', args: { what: skill, as: receiver.id } };
  report.offer({ ...roll, label: `${receiver.name}: roll ${skill}`, tone: 'primary' });
  takeTurn(turn, helper, report);
  report.offer(undoButton(turn));
  return report.view(turn, { title: `${helper.name} helps ${receiver.name}` });
}

export const helpCommand = command({
  path: 'help',
  about: "Use your turn to lend dice to someone's next roll",
  details: ['You give all the dice of your skill, but no more than the receiver has in the skill that they will roll.'],
  options: {
    who: optional(receiverOption),
    with: optional(skillOption('The skill that you help with')),
    for: optional(withPlainWords(word('The skill that they will roll', 'skill', SKILLS))),
    note: noteOption,
    as: actingOption<State>(),
    offer: optional(offerOption),
  },
  run(turn, { who: receiver, with: using, for: skill, note, as: helper, offer }) {
    const kept =
      offer &&
      takeOffer(turn.state.helpNotes, offer, 'That Help has been given or begun afresh. Use /help again.').note;
    const view = helpView(turn, { helper, receiver, using, skill, note: kept ?? note });
    return { ...view, replace: !view.public };
  },
});
