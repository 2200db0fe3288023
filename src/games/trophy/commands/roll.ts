import type { GameCommand, Option } from '../../../core/command.ts';
import { narrow, pick } from '../../../core/names.ts';
import { required } from '../../../core/options.ts';
import { refuse } from '../../../core/refusal.ts';
import type { View } from '../../../core/view.ts';
import { percent } from '../../../core/words.ts';
import { noteLines, undoButton } from '../../../table/cards.ts';
import { activeCharacter } from '../../../table/crew.ts';
import { noteOption, secretOption } from '../../../table/options.ts';
import { Report } from '../../../table/report.ts';
import { secretly } from '../../../table/secret.ts';
import { followThrough } from '../fight/flow.ts';
import { type Attempt, ROLLS, type Roll, type Rolled, rollButton, rollTitle, skillsOf } from '../rolls/attempt.ts';
import { rollContest } from '../rolls/contest.ts';
import { rollHunt, rollRuin } from '../rolls/hunt.ts';
import { rollCombat } from '../rolls/melee.ts';
import { rollRisk } from '../rolls/risk.ts';
import { requireNotLost } from '../rolls/ruin.ts';
import { POSTS } from '../sheets/ship.ts';
import { type Character, command, type State, type TrophyTurn } from '../state.ts';
import { attemptFrom, poolOptions, rollerOf } from './options.ts';

const ROLLERS: Readonly<Record<Roll, (turn: TrophyTurn, attempt: Attempt, report: Report) => Rolled>> = {
  risk: rollRisk,
  hunt: rollHunt,
  combat: rollCombat,
  contest: rollContest,
  ruin: rollRuin,
};

const DETAILS: Readonly<Record<Roll, string>> = {
  risk: 'a die each for a skill, a bargain and danger',
  hunt: '1 light die, 2 with a skill',
  combat: 'on foot: a dark die for each fighter',
  contest: 'a light die for each Ruin, and for a skill',
  ruin: '1 dark die against your Ruin',
};

export type Post = (typeof POSTS)[number];

/** A base roll, a skill for a Risk Roll, or a ship action. */
export type What = { value: string; detail: string } & ({ roll: Roll; skill?: string } | { post: Post });

const BASE_ROLLS = ROLLS.map((roll): What => ({ value: roll, detail: DETAILS[roll], roll }));
const SHIP_ACTIONS = POSTS.map((post): What => ({ value: post, detail: 'ship action', post }));

/** A GM who has yet to say who rolls is still offered the base rolls. */
const ownSkills = (turn: TrophyTurn): string[] =>
  turn.typed.as || activeCharacter(turn) ? skillsOf(rollerOf(turn)) : [];

/** Engineering is both a skill and a ship action, and means the action only where those are offered. */
export function whatOption(about: string, withShipActions: boolean): Option<TrophyTurn, What> {
  const offered = (turn: TrophyTurn): What[] => [
    ...BASE_ROLLS,
    ...(withShipActions ? SHIP_ACTIONS : []),
    ...ownSkills(turn)
      .filter((skill) => !(withShipActions && skill === 'Engineering'))
      .map((skill): What => ({ value: skill, detail: 'Risk Roll with this skill', roll: 'risk', skill })),
  ];
  const read = (raw: string, turn: TrophyTurn): What => {
    const known = offered(turn);
    const others = SHIP_ACTIONS.filter((action) => !known.some(({ value }) => value === action.value));
    const search = { noun: 'roll', names: ({ value }: What) => [value, `${value} roll`] };
    return BASE_ROLLS.find(({ value }) => value === raw.toLowerCase()) ?? pick(raw, [...known, ...others], search);
  };
  return {
    ...required(about, read),
    suggest: (turn, typed) =>
      narrow(typed, offered(turn), ({ value }) => value).map(({ value, detail }) => ({ value, detail })),
  };
}

interface Frame {
  title: string;
  roller: Character;
  secret: boolean;
}

/** The reply to a base roll, or to a press that carries one on. */
export function rolledView(
  turn: TrophyTurn,
  report: Report,
  { title, roller, secret }: Frame,
  { outcome, chance }: Rolled,
): View {
  if (!secret) followThrough(turn, report);
  report.offer(undoButton(turn));
  const footer = chance === undefined ? undefined : `${percent(chance)} chance`;
  const view = { ...report.view(turn, { title, footer }), outcome };
  return secret ? secretly(turn, roller.name, view) : view;
}

export const rollCommand: GameCommand<State> = command({
  path: 'roll',
  about: 'Make a Risk, Hunt, Combat, Contest or Ruin Roll',
  details: [
    'A Risk Roll has a light die for a skill or equipment, one for a bargain, and dark:1 if you risk mind or body.',
    'Combat is on foot: give its Endurance as target, or an NPC as vs. Ships fight through /fight.',
  ],
  options: {
    what: whatOption('The roll, or a skill for a Risk Roll', false),
    ...poolOptions,
    note: noteOption,
    secret: secretOption,
  },
  run(turn, { what, note, secret: asked, ...rest }) {
    if ('post' in what)
      return refuse(`${what.post} is a ship action. Pick it in a fight with /fight act action:${what.post}.`);
    const { roll } = what;
    const roller = rest.as;
    // Every die of a hidden character would tell something of their sheet.
    const secret = asked || roller.hidden;
    const attempt = { ...attemptFrom(turn, roll, rest, what.skill), secret };
    requireNotLost(roller);
    const report = new Report();
    const rolled = ROLLERS[roll](turn, attempt, report);
    report.tell(...noteLines(note));
    if (roll === 'risk' || roll === 'hunt') report.offer(rollButton('Roll again', roll, attempt));
    return rolledView(turn, report, { title: rollTitle(roll, attempt), roller, secret }, rolled);
  },
});
