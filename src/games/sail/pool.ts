import { matches } from '../../core/names.ts';
import { refuse } from '../../core/refusal.ts';
import { diceCount, dotted, signed } from '../../core/words.ts';
import {
  type Ability,
  abilitiesOf,
  findAbility,
  isCalled,
  isStat,
  LISTED_ABILITIES,
  namesOf,
  readStat,
  STAT_ABILITIES,
} from './abilities.ts';
import { type Aid, findAids } from './aids.ts';
import { malusOn } from './complications.ts';
import { poolSize, SPECIALTY_DICE } from './rules.ts';
import { type Character, MOST, type Pool, type State } from './state.ts';

/** How a character goes about a task. */
export interface Approach {
  ability: Ability;
  aids: readonly Aid[];
  modifier?: number | undefined;
}

/** Reads a skill or stat, then what it is rolled with. `Suave + Haggling` works in either order. */
export function readApproach(state: State, character: Readonly<Character>, words: readonly string[]): Approach {
  const [what = '', ...rest] = words;
  const paired = what.includes('+') && matches(what, abilitiesOf(character), namesOf).length === 0;
  const [first = '', ...others] = [...(paired ? what.split('+').map((part) => part.trim()) : [what]), ...rest];
  const [second] = others;
  const swapped =
    second !== undefined &&
    STAT_ABILITIES.some((stat) => isCalled(stat, first)) &&
    [...character.skills, ...LISTED_ABILITIES].some((skill) => isCalled(skill, second));
  const ability = findAbility(character, swapped ? second : first);
  const aids = findAids(state, character, swapped ? [first, ...others.slice(1)] : others);
  if (isStat(ability) && aids.some(({ kind, name }) => kind === 'stat' && name !== ability.name))
    refuse('A roll uses one stat. Name a skill to pair with it, or roll it alone.');
  return { ability, aids };
}

export function poolFor(character: Readonly<Character>, { ability, aids, modifier }: Approach): Pool {
  const pairing = aids.find(({ kind }) => kind === 'stat');
  const stat = pairing ? readStat(pairing.name) : ability.stat;
  const alone = isStat(ability);
  const malus = malusOn(character, stat) + (alone ? 0 : malusOn(character, ability.name));
  const parts = [
    { name: stat, dice: character.stats[stat], signed: false },
    ...(alone ? [] : [{ name: ability.name, dice: ability.rank, signed: false }]),
    ...aids
      .filter(({ kind }) => kind !== 'stat' && kind !== 'critical')
      .map(({ name, bonus }) => ({ name, dice: bonus, signed: true })),
    ...(modifier ? [{ name: 'modifier', dice: modifier, signed: true }] : []),
    ...(malus ? [{ name: 'complication', dice: -malus, signed: true }] : []),
  ];
  const pool = { name: ability.name, stat, specialty: ability.specialty, parts };
  if (diceIn(pool) > MOST.dice) refuse(`A roll can have ${MOST.dice} dice at most. Leave out some bonuses.`);
  return pool;
}

export const diceIn = ({ parts, specialty }: Readonly<Pool>): number =>
  poolSize(
    parts.map(({ dice }) => dice),
    specialty,
  );

/** The dice for a skill or stat with nothing added. */
export const plainDice = (character: Readonly<Character>, ability: Ability): number =>
  diceIn(poolFor(character, { ability, aids: [] }));

export const bestAbility = (character: Readonly<Character>): Ability =>
  abilitiesOf(character).reduce((best, other) =>
    plainDice(character, other) > plainDice(character, best) ? other : best,
  );

export function poolWords(pool: Readonly<Pool>): string {
  const parts = pool.parts.map((part) => `${part.name} ${part.signed ? signed(part.dice) : part.dice}`);
  return `${diceCount(diceIn(pool))}: ${dotted(...parts, pool.specialty && `specialty ${signed(SPECIALTY_DICE)}`)}`;
}
