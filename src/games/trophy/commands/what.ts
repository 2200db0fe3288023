import type { Option } from '../../../core/command.ts';
import { fold, matches, narrow, pick } from '../../../core/names.ts';
import { required } from '../../../core/options.ts';
import { activeCharacter, crewOf } from '../../../table/crew.ts';
import type { RollWay } from '../../../table/game.ts';
import { ROLLS, type Roll, skillsOf } from '../rolls/attempt.ts';
import { RISK_POOLS } from '../rolls/risk.ts';
import { POSTS } from '../sheets/ship.ts';
import type { Character, TrophyTurn } from '../state.ts';
import { rollerOf } from './options.ts';
import { STEPS, type Step } from './steps.ts';

export type Post = (typeof POSTS)[number];

/** A base roll, a skill for a Risk Roll, a ship action, or a step that follows a roll. */
export type What = { value: string; detail: string } & (
  | { roll: Roll; skill?: string }
  | { post: Post }
  | { step: Step }
);

const DETAILS: Readonly<Record<Roll, string>> = {
  risk: 'a die each for a skill, a bargain and danger',
  hunt: '1 light die, 2 with a skill',
  combat: 'on foot: a dark die for each fighter',
  contest: 'a light die for each Ruin, and for a skill',
  ruin: '1 dark die against your Ruin',
};

const BASE_ROLLS = ROLLS.map((roll): What => ({ value: roll, detail: DETAILS[roll], roll }));
const SHIP_ACTIONS = POSTS.map((post): What => ({ value: post, detail: 'ship action', post }));

const spellings = (value: string): string[] => [
  value,
  `${value} roll`,
  ...(value === 'combat' ? ['attack', 'melee'] : []),
];
const ofStep = (step: Step): What => ({ value: step.names[0], detail: step.detail, step });

/** A GM who has yet to say who rolls is still offered the base rolls. */
const knownRoller = (turn: TrophyTurn): Character | undefined =>
  turn.typed.as || activeCharacter(turn) ? rollerOf(turn) : undefined;

/** Words that count only when typed whole. A crewmate's skill is a Risk Roll without that die, since a GM may ask it of all. */
function wholeWord({ state }: TrophyTurn, raw: string): What | undefined {
  const word = fold(raw);
  const step = STEPS.find(({ names }) => names.some((name) => fold(name) === word));
  if (step) return ofStep(step);
  const isSkill = crewOf(state).some(({ skills }) => skills.some(({ name }) => fold(name) === word));
  return isSkill ? BASE_ROLLS[0] : undefined;
}

/** Engineering is both a skill and a ship action, and means the action only where those are offered. */
export function whatOption(about: string, withShipActions: boolean): Option<TrophyTurn, What> {
  const offered = (roller: Character | undefined): What[] => [
    ...BASE_ROLLS,
    ...(withShipActions ? SHIP_ACTIONS : []),
    ...(roller ? skillsOf(roller) : [])
      .filter((skill) => !(withShipActions && skill === 'Engineering'))
      .map((skill): What => ({ value: skill, detail: 'Risk Roll with this skill', roll: 'risk', skill })),
  ];
  const read = (raw: string, turn: TrophyTurn): What => {
    const known = offered(knownRoller(turn));
    const others = SHIP_ACTIONS.filter((action) => !known.some(({ value }) => value === action.value));
    return (
      known.find(({ value }) => fold(value) === fold(raw)) ??
      wholeWord(turn, raw) ??
      pick(raw, [...known, ...others], { noun: 'roll', names: ({ value }) => spellings(value) })
    );
  };
  return {
    ...required(about, read),
    suggest(turn, typed) {
      const roller = knownRoller(turn);
      const steps = roller && !withShipActions ? STEPS.filter((step) => step.isOpen(turn, roller)) : [];
      return narrow(typed, [...offered(roller), ...steps.map(ofStep)], ({ value }) => value).map(
        ({ value, detail }) => ({ value, detail }),
      );
    },
  };
}

const PLAIN: RollWay = { label: 'Roll' };
const SKILLED: RollWay = { label: 'Roll with a skill', with: 'skill' };

const ASKED_WAYS: Readonly<Record<Roll | 'skill', readonly RollWay[]>> = {
  risk: RISK_POOLS.map(({ label, skill, bargain, dark }) => ({
    label,
    with: [skill, bargain && 'deal'].filter(Boolean).join(','),
    dark,
  })),
  skill: [
    PLAIN,
    { label: 'With a dark die', dark: 1 },
    { label: 'With a bargain', with: 'deal' },
    { label: 'With both', with: 'deal', dark: 1 },
  ],
  hunt: [PLAIN, SKILLED],
  contest: [PLAIN, SKILLED],
  combat: [
    { label: 'Join the combat', with: 'crew' },
    { label: 'Roll now', with: 'now' },
  ],
  ruin: [],
};

export const waysToRoll = (what: string): readonly RollWay[] =>
  ASKED_WAYS[matches(what, ROLLS, spellings)[0] ?? 'skill'];
