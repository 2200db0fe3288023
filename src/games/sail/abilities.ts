import { fold, matches, pick } from '../../core/names.ts';
import { refuse } from '../../core/refusal.ts';
import { isSheetId } from '../../core/sheets.ts';
import { LISTED_SKILLS, STATS, type Stat } from './rules.ts';
import type { Character, Skill } from './state.ts';

/** Anything that can be rolled: a skill, a specialty, or a stat alone. */
export interface Ability extends Skill {
  id?: string;
}

const OTHER_NAMES: Readonly<Record<string, readonly string[]>> = {
  Athleticism: ['Athletics'],
  Intellect: ['Intelligence'],
  Negotiation: ['Negotiate'],
  Haggling: ['Haggle'],
  Lying: ['Lie'],
  Intimidation: ['Intimidate'],
  Navigation: ['Navigate'],
  Theatre: ['Theater'],
  'Metal Working': ['Metalworking', 'Metal-working'],
};

export const namesOf = ({ name }: { name: string }): string[] =>
  Object.hasOwn(OTHER_NAMES, name) ? [name, ...(OTHER_NAMES[name] ?? [])] : [name];

export const isCalled = (thing: { name: string }, typed: string): boolean =>
  namesOf(thing).some((name) => fold(name) === fold(typed));

export const STAT_ABILITIES: readonly Ability[] = STATS.map((stat) => ({
  name: stat,
  stat,
  rank: 0,
  specialty: false,
}));

export const LISTED_ABILITIES: readonly Ability[] = STATS.flatMap((stat) =>
  LISTED_SKILLS[stat].map((name) => ({ name, stat, rank: 0, specialty: false })),
);

export const isStat = ({ name, stat }: Pick<Ability, 'name' | 'stat'>): boolean => name === stat;

/** Short enough for any button, whatever the skill is called. */
export const keyOf = ({ id, name }: Ability): string => id ?? name;

export const abilitiesOf = ({ skills }: Readonly<Character>): Ability[] => [...skills, ...STAT_ABILITIES];

export const readStat = (typed: string): Stat => pick(typed, STAT_ABILITIES, { noun: 'stat', names: namesOf }).stat;

/** Something on the sheet, or else a listed skill that the character has no rank in. */
export function findAbility(character: Readonly<Character>, typed: string, advice?: string): Ability {
  const own = abilitiesOf(character);
  if (isSheetId(typed))
    return (
      own.find(({ id }) => id === typed) ?? refuse(`${character.name} no longer has that skill. Open the sheet again.`)
    );
  const exact = own.find(({ name }) => name === typed);
  if (exact) return exact;
  const unranked = LISTED_ABILITIES.filter(({ name }) => !own.some((ability) => ability.name === name));
  const onSheet = matches(typed, own, namesOf).length > 0 && !unranked.some((listed) => isCalled(listed, typed));
  return pick(typed, onSheet ? own : [...own, ...unranked], {
    noun: `skill or stat of ${character.name}'s`,
    names: namesOf,
    advice: advice ?? 'If no skill fits, use a stat alone.',
  });
}
