import { scan } from '../../../core/sheets.ts';
import type { Button } from '../../../core/view.ts';
import { dotted } from '../../../core/words.ts';
import { itemsOf } from '../../../table/items/state.ts';
import { type Character, type Ship, type State, TOKEN } from '../state.ts';
import type { Source } from '../words.ts';

export const ROLLS = ['risk', 'hunt', 'combat', 'contest', 'ruin'] as const;
export type Roll = (typeof ROLLS)[number];

/** A base roll, as it was asked for. */
export interface Attempt {
  roller: Character;
  /** The skill or equipment that earns a light die. Only one ever does. */
  skill?: string | undefined;
  bargain?: boolean;
  modifier?: number | undefined;
  dark?: number | undefined;
  target?: number | undefined;
  vs?: Character | Ship | undefined;
  /** Others who fight alongside the roller. */
  allies?: readonly Character[];
  /** Let the crew join a combat before its first attack. */
  gather?: boolean;
  /** Attack even on joining a combat that others began. */
  atOnce?: boolean;
  secret?: boolean;
}

/** What a roll adds to its report. */
export interface Rolled {
  outcome: string;
  chance?: number | undefined;
  /** What the chance is of, where the result does not say. */
  aim?: string;
}

export const skillsOf = ({ tech, skills }: Readonly<Character>): string[] => [
  ...tech,
  ...skills.map(({ name }) => name),
];

/** Words for a skill or equipment that is not on the sheet. */
export const ANY_SKILL = ['skill', 'equipment', 'gear'];

/** All that a character could name for the light die. */
export function assetsOf(state: State, character: Readonly<Character>): string[] {
  const pack = itemsOf(state, character.id).flatMap(({ name }) => (name === TOKEN ? [] : [name]));
  return [...new Set([...skillsOf(character), ...(character.job ? [character.job.name] : []), ...pack])];
}

export const pledgedTo = (state: State, id: string): string[] =>
  scan(state.pledges).flatMap(({ from, to }) => (to === id ? [from] : []));

export function lightSources(roll: Roll, { roller, skill, bargain, modifier }: Attempt): Source[] {
  return [
    { dice: Number(roll === 'hunt'), from: 'Hunt' },
    { dice: roll === 'contest' ? roller.ruin : 0, from: 'Ruin' },
    { dice: Number(skill !== undefined), from: skill ?? '' },
    { dice: Number(bargain ?? false), from: "Devil's Bargain" },
    { dice: modifier ?? 0, from: 'modifier' },
  ];
}

const TITLES: Readonly<Record<Roll, string>> = {
  risk: 'Risk Roll',
  hunt: 'Hunt Roll',
  combat: 'Combat Roll',
  contest: 'Contest Roll',
  ruin: 'Ruin Roll',
};

export const rollTitle = (roll: Roll, { roller, vs }: Pick<Attempt, 'roller' | 'vs'>): string =>
  dotted(roller.name, TITLES[roll] + (vs ? ` vs ${vs.name}` : ''));

/** A skill's name may not fit a button, so the press says only that there is one. */
export function rollButton(label: string, roll: Roll, attempt: Attempt): Button {
  const { roller, skill, bargain, modifier, dark, target, vs, secret } = attempt;
  const using = [skill && 'skill', bargain && 'deal'].filter(Boolean).join(',');
  const args = {
    what: roll,
    with: using,
    modifier,
    dark: dark || undefined,
    target,
    vs: vs?.id,
    as: roller.id,
    secret,
  };
  return { label, path: 'roll', args };
}
