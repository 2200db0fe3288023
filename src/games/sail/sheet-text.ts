import { cleanName, fold, plainForms, splitList } from '../../core/names.ts';
import { refuse } from '../../core/refusal.ts';
import { readStats } from '../../core/stats.ts';
import { shortened } from '../../core/words.ts';
import { readStat } from './abilities.ts';
import { STATS, type Stat } from './rules.ts';

export const STATS_EXAMPLE = 'suave 4, athleticism 4, intellect 4, luck 2, haggling 3, robot repair (intellect) 2';

/** One thing that was typed for a sheet. */
export interface Entry {
  kind: 'number' | 'specialty' | 'trait' | 'gear' | 'outfit' | 'item' | 'remove';
  name: string;
  stat?: Stat;
  value?: number;
  /** Typed with + or -, so it may be a change rather than a new value. */
  signed?: boolean;
}

const LABELS: Readonly<Record<string, Entry['kind']>> = {
  skill: 'number',
  specialty: 'specialty',
  speciality: 'specialty',
  specialtie: 'specialty',
  specialitie: 'specialty',
  trait: 'trait',
  gear: 'gear',
  outfit: 'outfit',
  item: 'item',
  flavour: 'item',
  flavor: 'item',
  remove: 'remove',
};

const LONGEST_CLAUSE = 500;
const LABELLED = /^(\p{L}+?)s?(\s*:\s*|\s+)(.+)$/isu;
const BRACKETED = /^([^()]+)\(([^()]+)\)\s*[:=]?\s*([+-]?\d{1,6})?(?:\s*d6?)?$/i;
const BONUS_LAST = /^(.*\S)\s*\(?\+\s*(\d{1,6})\)?$/s;
const BONUS_FIRST = /^\+(\d{1,6})\s+(.+)$/s;
const SPECIALTY = /speciali?ty/i;

/** `spyglass +2`, `spyglass (+2)` or `+2 spyglass`. */
function readBonus(typed: string): Pick<Entry, 'name' | 'value'> {
  const [, before, last] = BONUS_LAST.exec(typed) ?? [];
  const [, first, after] = BONUS_FIRST.exec(typed) ?? [];
  const bonus = last ?? first;
  return { name: cleanName(before?.replace(/\s*\($/, '') ?? after ?? typed), value: bonus ? Number(bonus) : undefined };
}

/** `robot repair (intellect) 2`, or `sea shanties (suave specialty)`. */
export function readBracketed(typed: string): Entry | undefined {
  const [, name, brackets, number] = BRACKETED.exec(typed) ?? [];
  if (!name || !brackets) return undefined;
  const stat = brackets.replace(SPECIALTY, '').trim();
  return {
    kind: SPECIALTY.test(brackets) ? 'specialty' : 'number',
    name: cleanName(name),
    stat: stat ? readStat(stat) : undefined,
    value: number === undefined ? undefined : Number(number),
    signed: /^[+-]/.test(number ?? ''),
  };
}

function readNumbers(clause: string): Entry[] {
  // A name may hold digits, as in `3D printing`, unless they are the number of an entry before it.
  const whole = /(?:^|[\s:=])\d+(?:d6?)?\s.*\(/i.test(clause.replace(/^\d+d\b/i, ''))
    ? undefined
    : readBracketed(clause);
  if (whole) return [whole];
  return readStats(clause, STATS, STATS_EXAMPLE).map(({ name, value, signed }) => ({
    ...(readBracketed(name) ?? { kind: 'number', name: cleanName(name) }),
    value,
    signed,
  }));
}

function readClause(clause: string): Entry[] {
  const [, label = '', mark = '', rest = ''] = LABELLED.exec(clause) ?? [];
  const kind = Object.hasOwn(LABELS, fold(label)) ? LABELS[fold(label)] : undefined;
  // Without a colon, `skill points 2` and `gear repair (intellect) 2` are numbers.
  const labelled = mark.includes(':') || kind === 'specialty' || !/[\d)]$/.test(rest) || BONUS_LAST.test(rest);
  if (!kind || !labelled || /^points\b/i.test(rest)) return readNumbers(clause);
  if (kind === 'number') return readNumbers(rest);
  if (kind === 'specialty')
    return (/[\d(]/.test(rest) ? readNumbers(rest) : [{ name: cleanName(rest) }]).map((entry) => ({ ...entry, kind }));
  return [kind === 'trait' || kind === 'gear' ? { kind, ...readBonus(rest) } : { kind, name: cleanName(rest) }];
}

/** Reads the text of `/character create stats` and `/character edit set`. */
export function readEntries(typed: string): Entry[] {
  const text = plainForms(typed)
    .trim()
    .replace(/\.$/, '')
    .replace(/\(([^(),]*),\s*([^(),]*)\)/g, '($1 $2)');
  if (/^[\d\s/,;|]+$/.test(text)) return readNumbers(text);
  return splitList(text).flatMap((clause) => {
    if (clause.length > LONGEST_CLAUSE)
      refuse(`"${shortened(clause, 40)}" is too long for one entry. Put commas between the entries.`);
    return readClause(clause);
  });
}
