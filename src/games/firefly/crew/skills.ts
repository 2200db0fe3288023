import { fold } from '../../../core/names.ts';
import { ATTRIBUTES, type Attribute } from '../rules.ts';

interface Skill {
  name: string;
  /** What it is rolled with unless the roller names another. */
  attribute: Attribute;
  aliases?: readonly string[];
}

export const SKILLS: readonly Skill[] = [
  { name: 'Pilot', attribute: 'Dexterity', aliases: ['piloting'] },
  { name: 'Guns', attribute: 'Dexterity', aliases: ['gun', 'gunnery'] },
  { name: 'Computers', attribute: 'Intelligence', aliases: ['computer'] },
  { name: 'Fixit', attribute: 'Intelligence', aliases: ['fix', 'fix it', 'fix-it'] },
  { name: 'Doctor', attribute: 'Intelligence' },
  { name: 'Notice', attribute: 'Perception' },
  { name: 'Sensors', attribute: 'Perception', aliases: ['sensor'] },
  { name: 'Crime', attribute: 'Dexterity' },
  { name: 'Influence', attribute: 'Willpower' },
  { name: 'Knowledge', attribute: 'Intelligence' },
  { name: 'Science', attribute: 'Intelligence' },
  { name: 'Brawl', attribute: 'Dexterity' },
  { name: 'Melee', attribute: 'Dexterity' },
  { name: 'Acrobatics', attribute: 'Dexterity' },
];

const SKILL_BY_WORD = new Map(
  SKILLS.flatMap((skill) => [skill.name, ...(skill.aliases ?? [])].map((word) => [fold(word), skill] as const)),
);

export const knownSkill = (typed: string): Skill | undefined => SKILL_BY_WORD.get(fold(typed));

export const usualAttribute = (skill: string): Attribute => knownSkill(skill)?.attribute ?? 'Intelligence';

/** An attribute from three or more of its first letters. */
export function attributeNamed(typed: string): Attribute | undefined {
  const start = fold(typed);
  return start.length < 3 ? undefined : ATTRIBUTES.find((name) => name.toLowerCase().startsWith(start));
}
