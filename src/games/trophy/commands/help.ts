import { findOffer, makeOffer, takeOffer } from '../../../core/offers.ts';
import { oneOf, optional, suggesting, text } from '../../../core/options.ts';
import { refuse } from '../../../core/refusal.ts';
import { insert, removeWhere, select } from '../../../core/sheets.ts';
import type { Press, View } from '../../../core/view.ts';
import { reviseAnswer } from '../../../table/asks/revise.ts';
import { noteLines, undoButton } from '../../../table/cards.ts';
import { crewOf } from '../../../table/crew.ts';
import { characterOption, noteOption, offerOption } from '../../../table/options.ts';
import { Report } from '../../../table/report.ts';
import { announce } from '../fight/flow.ts';
import { addPick } from '../fight/picks.ts';
import { crewIn } from '../fight/roster.ts';
import { assetsOf, rollButton } from '../rolls/attempt.ts';
import { helpRisk, needsHelp } from '../rolls/risk.ts';
import { requireNotLost } from '../rolls/ruin.ts';
import { isLost } from '../rules.ts';
import { POSTS } from '../sheets/ship.ts';
import { type Character, command, type Fight, type Risk, type State, type TrophyTurn } from '../state.ts';
import { rollerOf, rollerOption } from './options.ts';
import { rolledView } from './roll-view.ts';
import { ROLL_PASSED } from './sequels.ts';

/** A Risk Roll made within so many actions is taken to be the one that a plain Help means. */
const RECENT_ACTIONS = 10;

const OCCASIONS = [
  { names: ['last roll', 'last', 'after'], detail: 'the Risk Roll that they have just made' },
  { names: ['next roll', 'next', 'before'], detail: 'their next Risk Roll with a dark die' },
  { names: ['risk', 'risk roll'], detail: 'whichever of those two fits' },
  { names: ['ship action', 'fight', ...POSTS], detail: 'their action this round; it takes yours' },
];

export function askWhom(
  helper: Readonly<Character>,
  crew: readonly Readonly<Character>[],
  press: Press,
  fills: string,
): View {
  const others = crew.filter((other) => other.id !== helper.id && !isLost(other));
  if (others.length === 0) refuse(`There is nobody for ${helper.name} to help just now.`);
  const buttons = others.map(({ id, name }) => ({ ...press, label: name, args: { ...press.args, [fills]: id } }));
  return { private: { lines: [`Who does ${helper.name} help?`], rows: [buttons] } };
}

export function pickHelp(
  turn: TrophyTurn,
  fight: Fight,
  helper: Character,
  vs: string,
  { redraw, said }: { redraw?: boolean; said?: string },
): View {
  const crew = crewIn(turn.state, fight);
  const helped =
    crew.find(({ id }) => id === vs && id !== helper.id) ?? refuse('Help is for a crewmate in the fight. Name one.');
  addPick(turn.state, fight, helper, { action: 'Help', vs });
  return announce(
    turn,
    `${helper.name} picks Help: a light die for ${helped.name}'s roll.${said ? ` ${said}` : ''}`,
    redraw,
  );
}

function pledge(turn: TrophyTurn, helper: Character, roller: Character, said: string | undefined): View {
  removeWhere(turn.state.pledges, ({ from }) => from === helper.id);
  insert(turn.state.pledges, { id: turn.newId(), from: helper.id, to: roller.id });
  const lines = [
    `One light die joins ${roller.name}'s next Risk Roll that has a dark die. If it matches a dark die, ${helper.name} takes 1 Ruin.`,
    ...noteLines(said),
  ];
  const rolls = [
    rollButton(`${roller.name}: skill + dark`, 'risk', { roller, skill: 'skill', dark: 1 }),
    rollButton('Dark only', 'risk', { roller, dark: 1 }),
  ];
  return { public: { title: `${helper.name} helps ${roller.name}`, lines, rows: [[...rolls, undoButton(turn)]] } };
}

function helpAfter(turn: TrophyTurn, helper: Character, roller: Character, risk: Risk, said: string | undefined): View {
  const report = new Report();
  const outcome = helpRisk(turn, roller, risk, helper, report);
  reviseAnswer(turn, risk, outcome);
  report.tell(...noteLines(said));
  return rolledView(turn, report, { title: `${helper.name} helps ${roller.name}`, roller, secret: false }, { outcome });
}

export const helpCommand = command({
  path: 'help',
  about: "Add a light die to a crewmate's roll, at the risk of Ruin",
  details: [
    'In a ship fight it is your action. Otherwise it joins a Risk Roll that has a dark die, before or after it.',
  ],
  options: {
    who: optional(characterOption<State>('Who you help')),
    with: optional(suggesting(text('How you help', 100), (turn: TrophyTurn) => assetsOf(turn.state, rollerOf(turn)))),
    for: optional(
      oneOf({
        about: 'Which of their rolls',
        noun: 'roll to help',
        items: () => OCCASIONS,
        names: ({ names }) => names,
        detail: ({ detail }) => detail,
      }),
    ),
    note: noteOption,
    as: rollerOption,
    offer: optional(offerOption),
    kept: optional(offerOption),
  },
  run(turn, { who: roller, with: using, for: occasion, note, as: helper, offer, kept }) {
    const { state } = turn;
    const when = occasion?.names[0];
    requireNotLost(helper);
    const said = kept
      ? takeOffer(state.helpNotes, kept, 'That Help has been given or begun afresh. Use /help again.').note
      : [using && `With ${using}.`, note].filter(Boolean).join(' ');
    if (!roller) {
      const saved = said && makeOffer(state.helpNotes, { id: turn.newId(), holder: helper.id, note: said }).id;
      return askWhom(helper, crewOf(state), { path: 'help', args: { for: when, as: helper.id, kept: saved } }, 'who');
    }
    if (roller.id === helper.id) refuse(`${helper.name} cannot help themselves. Name someone else.`);
    if (helper.hidden || roller.hidden)
      refuse('A hidden character rolls in secret, so neither gives nor takes Help. Use a modifier.');
    requireNotLost(roller);
    if (offer) return helpAfter(turn, helper, roller, findOffer(state.risks, offer, ROLL_PASSED), said);

    if (when === 'ship action' || (!when && state.fight && !helper.npc && !state.fight.absent.includes(helper.id)))
      return pickHelp(turn, state.fight ?? refuse('There is no fight. Leave out for.'), helper, roller.id, { said });
    const [last] = select(state.risks, (risk) => risk.holder === roller.id && needsHelp(risk));
    if (when === 'last roll')
      return helpAfter(
        turn,
        helper,
        roller,
        last ?? refuse(`${roller.name} has no open Risk Roll with a dark die. Use for:next roll.`),
        said,
      );
    const recent = last && turn.actionNumber - Number.parseInt(last.id.slice(1), 10) <= RECENT_ACTIONS;
    const fresh = recent && when !== 'next roll' && !last.helpers.some(({ who }) => who === helper.id);
    return fresh ? helpAfter(turn, helper, roller, last, said) : pledge(turn, helper, roller, said);
  },
});
