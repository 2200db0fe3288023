import { cleanName, fold, nearest, plainForms, splitList } from '../../../core/names.ts';
import { inRange } from '../../../core/options.ts';
import { refuse } from '../../../core/refusal.ts';
import {
  type Boxes,
  LEAST_ENDURANCE,
  MOST_ENDURANCE,
  MOST_OF_EACH,
  MOST_RUIN,
  STARTING_RUIN,
  TECH_SKILLS,
  type TechSkill,
} from '../rules.ts';
import type { Character } from '../state.ts';

export const STATS_EXAMPLE = 'pilot, job: smuggler, haggling, armour 1';

const TECH_NAMES: Readonly<Record<TechSkill, readonly string[]>> = {
  Pilot: ['pilot', 'piloting'],
  Engineering: ['engineering', 'engineer'],
  Mechanic: ['mechanic', 'mechanics'],
  Heavy: ['heavy', 'heavy weapons', 'gunner'],
};

const techCalled = (word: string): TechSkill | undefined =>
  TECH_SKILLS.find((tech) => TECH_NAMES[tech].includes(fold(word)));

export function addNamed(named: { name: string }[], typed: string, plural: string): void {
  const name = cleanName(typed);
  if (named.some((entry) => fold(entry.name) === fold(name))) return;
  if (named.length >= MOST_OF_EACH) refuse(`A sheet holds ${MOST_OF_EACH} ${plural} at most. Remove one first.`);
  named.push({ name });
}

/** A number as typed after its name: `2` sets it, and `+1` or `-1` changes it. */
export function editedNumber(label: string, typed: string, now: number, least: number, most: number): number {
  if (!/^[+-]?\d{1,6}$/.test(typed)) refuse(`${label} needs a whole number from ${least} to ${most}.`);
  return inRange(label, Number(typed) + (/^[+-]/.test(typed) ? now : 0), least, most);
}

/** `2` is two boxes, and `1/2` is two with one of them left. */
export function editBoxes(label: string, typed: string, boxes: Boxes): void {
  const [first = '', second] = typed.split('/');
  boxes.most = editedNumber(label, second ?? first, boxes.most, 0, MOST_OF_EACH);
  boxes.marked = second
    ? boxes.most - editedNumber(label, first, 0, 0, boxes.most)
    : Math.min(boxes.marked, boxes.most);
}

interface Clause {
  key: string | undefined;
  value: string;
  /** The whole clause, as it was typed. */
  clause: string;
}

/** Splits text into clauses, each with its key if it has one: `job: medic`, `Ruin=2`, `2 armour`. */
export function clausesOf(text: string, keys: string): Clause[] {
  const numbered = new RegExp(`(?<=\\d)\\s+(?=(?:${keys})[\\s:=]+[+-]?\\d)`, 'gi');
  const leading = new RegExp(`^(${keys})(?:\\s*[:=]\\s*|\\s+|(?=[+-]?\\d))(.*)$`, 'is');
  const trailing = new RegExp(`^([+-]?\\d+)\\s*(${keys})$`, 'i');
  return splitList(plainForms(text).replace(/\.$/, '').replace(numbered, ',')).map((clause) => {
    const [, key, value] = leading.exec(clause) ?? [];
    const [, number, name] = trailing.exec(clause) ?? [];
    const known = key ?? name;
    return { key: known && fold(known), value: value ?? number ?? clause, clause };
  });
}

function editSkills(character: Character, typed: string): void {
  const [, sign = '', word = typed] = /^(-|\+|remove |drop |no )?\s*(.*)$/is.exec(typed) ?? [];
  const words = word.replace(/ \+?1$/, '').split(/\s+and\s+|[\s/&+]+/i);
  const techs = techCalled(word) ? [techCalled(word)] : words.map(techCalled);
  const removing = sign !== '' && sign !== '+';
  if (techs.every(Boolean)) {
    character.tech = TECH_SKILLS.filter((tech) => (techs.includes(tech) ? !removing : character.tech.includes(tech)));
  } else if (removing) {
    const kept = character.skills.filter(({ name }) => fold(name) !== fold(word));
    if (kept.length === character.skills.length)
      refuse(`${character.name} has no skill called ${cleanName(word)}. See /character show.`);
    character.skills = kept;
  } else {
    if (/\s[+-]?\d+$/.test(word)) refuse(`Skills have no numbers in this game. Type it like this: ${STATS_EXAMPLE}`);
    addNamed(character.skills, word, 'skills');
  }
}

export function applyStats(character: Character, text: string): void {
  for (const { key, value, clause } of clausesOf(
    text,
    'job|ruin|armou?r|endurance|condition|tech skills?|tech|skills?',
  )) {
    const numeric = /^[+-]?\d/.test(value) || value === '';
    if (key === 'job') character.job = value ? { name: cleanName(value) } : undefined;
    else if (key === 'condition') addNamed(character.conditions, value, 'Conditions');
    else if (key === 'ruin' && numeric)
      character.ruin = editedNumber('Ruin', value, character.ruin, STARTING_RUIN, MOST_RUIN);
    else if (key === 'armor' && numeric) editBoxes('Armour', value, character.armour);
    else if (key === 'endurance' && numeric)
      character.endurance = editedNumber('Endurance', value, character.endurance ?? 0, LEAST_ENDURANCE, MOST_ENDURANCE);
    else editSkills(character, key && !/^(tech|skill)/.test(key) ? clause : value);
  }
}

export function requireTechSkill({ tech, skills }: Character): void {
  if (tech.length > 0) return;
  const guess = skills.map(({ name }) => nearest(name, TECH_SKILLS)).find(Boolean);
  refuse(
    `A crew member needs a Tech Skill: Pilot, Engineering, Mechanic or Heavy. ${guess ? `Did you mean ${guess}?` : `Type it like this: ${STATS_EXAMPLE}`}`,
  );
}
