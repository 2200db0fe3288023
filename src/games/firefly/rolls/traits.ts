import { fold, matches, pick, plainForms } from '../../../core/names.ts';
import { refuse } from '../../../core/refusal.ts';
import { attributeNamed, knownSkill, SKILLS, usualAttribute } from '../crew/skills.ts';
import { ATTRIBUTES, type Attribute } from '../rules.ts';
import { type Body, isPerson } from '../state.ts';
import { ACTION_NAMES, type ActionName, actionNamed } from './actions.ts';

/** One or two attributes, or an attribute and a skill. */
export interface Traits {
  attributes: readonly Attribute[];
  skill?: string;
}

/** What the text of `what` asks for. */
export interface Subject {
  action?: ActionName;
  traits?: Traits;
  /** What an opponent rolls, where that differs. */
  against?: Traits;
}

const DOUBLED = /^(?:(?:2 ?[x×*]|doubled?) ?(.+)|(.+?) ?(?:[x×*] ?2|doubled?))$/;
export const OPPOSED = / (?:vs\.?|versus|against) /;
const HOW = 'Roll an attribute and a skill (dex + pilot), two attributes, one doubled (str x2), or a shipboard action.';

export const traitsName = ({ attributes, skill }: Traits): string =>
  [...attributes, ...(skill ? [skill] : [])].join(' + ');

export const ownSkills = (roller: Body | undefined): string[] =>
  roller && isPerson(roller) ? roller.skills.map(({ name }) => name) : [];

const skillsOpenTo = (roller: Body | undefined): string[] => [
  ...new Set([...ownSkills(roller), ...SKILLS.map(({ name }) => name)]),
];

const bySkill = (skill: string): Traits => ({ attributes: [usualAttribute(skill)], skill });

/** The Pilot skill named alone is the shipboard action. */
export const skillSubject = (skill: string): Subject =>
  skill === 'Pilot' ? { action: skill } : { traits: bySkill(skill) };

function partsOf(text: string): string[] {
  if (/[+&/,]/.test(text)) return text.split(/[+&/,]/).map((part) => part.trim());
  const [first = '', ...rest] = text.split(' ');
  return rest.length > 0 && attributeNamed(first) ? [first, rest.join(' ').replace(/^(and|plus) /, '')] : [text];
}

function readTraits(text: string, roller: Body | undefined): Traits {
  const [, before, after] = DOUBLED.exec(text) ?? [];
  const doubled = attributeNamed(before ?? after ?? '');
  if (doubled) return { attributes: [doubled, doubled] };
  const parts = partsOf(text);
  if (parts.some((part) => /^-?\d+$/.test(part))) refuse('Put a flat bonus or penalty in the modifier option.');
  const attributes = parts.flatMap((part) => attributeNamed(part) ?? []);
  const skills = parts.filter((part) => !attributeNamed(part));
  if (parts.length > 2 || skills.length > 1) refuse(`That is too many things for one roll. ${HOW}`);
  if (skills[0] === undefined) return { attributes };
  const search = { noun: 'skill', names: (name: string) => name, advice: HOW };
  const skill = knownSkill(skills[0])?.name ?? pick(skills[0], skillsOpenTo(roller), search);
  return attributes.length > 0 ? { attributes, skill } : bySkill(skill);
}

/** A shipboard action wins over the skill of the same name, but not over a skill that the player made up. */
export function readSubject(typed: string, roller: Body | undefined, opponent?: Body): Subject {
  const text = fold(plainForms(typed));
  const own = ownSkills(roller).find((name) => fold(name) === text && !knownSkill(name));
  if (own) return { traits: bySkill(own) };
  const [mine = '', theirs] = text.split(OPPOSED);
  if (theirs !== undefined)
    return { traits: readTraits(mine, roller), against: readTraits(theirs, opponent?.hidden ? undefined : opponent) };
  const action = actionNamed(text);
  if (action) return { action };
  const isTraits = partsOf(text).length > 1 || DOUBLED.test(text) || attributeNamed(text) || knownSkill(text);
  if (isTraits || matches(text, ownSkills(roller), (name) => name).length > 0)
    return { traits: readTraits(text, roller) };
  const words = [...new Set([...ACTION_NAMES, ...skillsOpenTo(roller), ...ATTRIBUTES])];
  return readSubject(pick(typed, words, { noun: 'skill or action', names: (word) => word, advice: HOW }), roller);
}
