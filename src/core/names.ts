import { distance } from 'fastest-levenshtein';
import { LIMITS } from './limits.ts';
import { refuse } from './refusal.ts';
import type { Row } from './view.ts';
import { list, shortened } from './words.ts';

const LISTED_IN_A_REFUSAL = 12;

/** What keyboards substitute, as its plain form: full-width letters, curly quotes, long dashes, odd spaces. */
export function plainForms(text: string): string {
  if (/^[ -~]*$/.test(text)) return text;
  return text
    .replace(/[‘’ʼ´′]/g, "'")
    .normalize('NFKC')
    .replace(/[“”„]/g, '"')
    .replace(/[\u2010-\u2015\u2212]/g, '-')
    .replace(/、/g, ',')
    .replace(/[\u200b\u2060\ufeff]/g, '');
}

const MOST_REMEMBERED = 5000;
const foldedNames = new Map<string, string>();

/** The form in which two spellings of one name are equal. Every lookup folds every name, so names are remembered. */
export function fold(text: string): string {
  if (text.length > LIMITS.nameLength) return foldAfresh(text);
  const known = foldedNames.get(text);
  if (known !== undefined) return known;
  if (foldedNames.size === MOST_REMEMBERED) foldedNames.clear();
  const folded = foldAfresh(text);
  foldedNames.set(text, folded);
  return folded;
}

function foldAfresh(text: string): string {
  return plainForms(text)
    .normalize('NFD')
    .replace(/[\u0300-\u036f]/g, '')
    .toLowerCase()
    .replace(/\s+/g, ' ')
    .replace(/armour/g, 'armor')
    .replace(/mano?euve?r(?:e\b)?/g, 'maneuver')
    .trim();
}

/** The first item that has this very name, in any of its spellings. */
export function findNamed<Item extends { name: string }>(items: readonly Item[], name: string): Item | undefined {
  const wanted = fold(name);
  return items.find((item) => fold(item.name) === wanted);
}

/** A new name as it will be stored. Ids start with `#` and ` · ` ends a name in a suggestion, so neither may occur. */
export function cleanName(typed: string): string {
  const name = typed.normalize('NFC').replace(/\s+/g, ' ').replaceAll(' · ', ' - ').trim();
  if (!/[\p{L}\p{N}\p{S}\p{P}]/u.test(name)) refuse('A name cannot be empty. Type at least one letter.');
  if (name.length > LIMITS.nameLength) {
    refuse(`A name can have ${LIMITS.nameLength} characters at most, and that has ${name.length}. Shorten it.`);
  }
  if (/^#\d+[a-z]*$/.test(name)) refuse(`Names such as ${name} are kept for ids. Leave out the #.`);
  return name;
}

/** An item's name first, then any other words that mean it. */
export type NamesOf<Item> = (item: Item) => string | readonly string[];

const allNames = (names: string | readonly string[]): readonly string[] =>
  typeof names === 'string' ? [names] : names;
export const firstName = (names: string | readonly string[]): string => allNames(names)[0] ?? '';

/** The best kind of match that there is: exact, then folded, then the start of the name, then of a later word. */
export function matches<Item>(typed: string, items: readonly Item[], namesOf: NamesOf<Item>): Item[] {
  const exact = items.filter((item) => allNames(namesOf(item)).includes(typed));
  const wanted = fold(typed);
  if (exact.length > 0 || wanted === '') return exact;
  const folded = items.map((item) => allNames(namesOf(item)).map(fold));
  const tests: ((name: string) => boolean)[] = [
    (name) => name === wanted,
    (name) => name.startsWith(wanted),
    (name) => name.includes(` ${wanted}`),
  ];
  for (const test of tests) {
    const found = items.filter((_, index) => folded[index]?.some(test));
    if (found.length > 0) return found;
  }
  return [];
}

/** The name that a slip of the fingers most likely meant. */
export function nearest(typed: string, names: readonly string[]): string | undefined {
  const wanted = fold(typed);
  // One digit is a single edit from every other, so a number has no near miss.
  if (/^[+-]?\d+$/.test(wanted)) return undefined;
  let best: string | undefined;
  let least = wanted.length < 4 ? 2 : Math.max(3, wanted.length / 3);
  for (const name of names) {
    const apart = distance(wanted, fold(name));
    if (apart < least) [best, least] = [name, apart];
  }
  return best;
}

export interface Search<Item> {
  /** What is being looked for, such as `skill`. */
  noun: string;
  names: NamesOf<Item>;
  /** Added to the refusal when nothing matches. */
  advice?: string;
  rows?: readonly Row[];
}

/** The one item that the text names, or a refusal that says which there are. */
export function pick<Item>(typed: string, items: readonly Item[], search: Search<Item>): Item {
  const [found, ...others] = matches(typed, items, search.names);
  const nameOf = (item: Item): string => firstName(search.names(item));
  if (found !== undefined && others.length === 0) return found;
  const quoted = `"${shortened(typed, 60)}"`;
  if (found !== undefined) refuse(`${quoted} could be ${some([found, ...others].map(nameOf))}. Which do you mean?`);
  const names = items.map(nameOf);
  const guess = nearest(typed, names);
  const hint = guess ? `Did you mean ${guess}?` : names.length > 0 && `Choose ${some(names)}.`;
  return refuse(
    [`There is no ${search.noun} called ${quoted}.`, hint, search.advice].filter(Boolean).join(' '),
    search.rows,
  );
}

function some(names: readonly string[]): string {
  const more = names.length - LISTED_IN_A_REFUSAL;
  return list(more > 0 ? [...names.slice(0, LISTED_IN_A_REFUSAL), `one of ${more} more`] : names, 'or');
}

export const MOST_SUGGESTIONS = 25;

/** What to suggest for half-typed text: names that start with it, then names that contain it. */
export function narrow<Item>(typed: string, items: readonly Item[], namesOf: NamesOf<Item>): Item[] {
  const wanted = fold(typed);
  if (wanted === '') return items.slice(0, MOST_SUGGESTIONS);
  const starting: Item[] = [];
  const containing: Item[] = [];
  for (const item of items) {
    const names = allNames(namesOf(item)).map(fold);
    if (names.some((name) => name.startsWith(wanted))) starting.push(item);
    else if (names.some((name) => name.includes(wanted))) containing.push(item);
    if (starting.length === MOST_SUGGESTIONS) break;
  }
  return [...starting, ...containing].slice(0, MOST_SUGGESTIONS);
}

/** The parts of a list typed with commas or semicolons. */
export function splitList(text: string): string[] {
  return text
    .split(/[,;\n，、；]/)
    .map((part) => part.trim())
    .filter(Boolean);
}
