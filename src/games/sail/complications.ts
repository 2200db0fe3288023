import { refuse } from '../../core/refusal.ts';
import { sum } from './rules.ts';
import { type Character, MOST } from './state.ts';

export const malusOn = ({ complications }: Readonly<Character>, name: string): number =>
  sum(complications.map((complication) => (complication.name === name ? complication.amount : 0)));

export function complicate(character: Character, name: string, amount: number, note?: string): void {
  if (character.complications.length >= MOST.complications)
    refuse(`${character.name} can carry ${MOST.complications} complications at most. It is time for /session rest.`);
  character.complications.push({ name, amount, note });
}

/** Eases the newest complications on a stat or skill first. */
export function ease(character: Character, name: string, amount: number): void {
  let relief = amount;
  for (const complication of character.complications.toReversed()) {
    const eased = complication.name === name ? Math.min(relief, complication.amount) : 0;
    complication.amount -= eased;
    relief -= eased;
  }
  character.complications = character.complications.filter((complication) => complication.amount > 0);
}

export const complicated = ({ complications }: Readonly<Character>): string[] => [
  ...new Set(complications.map(({ name }) => name)),
];

/** `Haggling -2`, for each stat or skill that has any. */
export const malusWords = (character: Readonly<Character>): string[] =>
  complicated(character).map((name) => `${name} -${malusOn(character, name)}`);
