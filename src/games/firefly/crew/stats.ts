import { cleanName, findNamed, fold, nearest } from '../../../core/names.ts';
import { inRange } from '../../../core/options.ts';
import { refuse } from '../../../core/refusal.ts';
import { readStats, type Stat } from '../../../core/stats.ts';
import { capitalised, count } from '../../../core/words.ts';
import { requireGm } from '../../../table/crew.ts';
import { MOST_DAMAGE, settleCondition } from '../harm.ts';
import { ATTRIBUTES, HIGHEST_ATTRIBUTE, MOST_FROM_DRAWBACKS, POOLS } from '../rules.ts';
import { type Character, type FireflyTurn, MOST_LISTED } from '../state.ts';
import { drawbackPoints, fullLife, HARD_TO_KILL, lifeOf, pointsIn, skillOf, spentFrom, unspent } from './numbers.ts';
import { attributeNamed, knownSkill, SKILLS } from './skills.ts';

export const STATS_EXAMPLE = 'str 2 dex 4 con 2 int 3 per 2 will 2 pilot 4 guns 2';
export const HIGHEST_LEVEL = 30;
export const MOST_AWARDED = 999;
/** A skill's name has to fit a button. */
const LONGEST_SKILL = 30;
/** Long enough that a near miss is a slip, and not another word. */
const LONG_NAMES = [...ATTRIBUTES, ...SKILLS.map(({ name }) => name).filter((name) => name.length > 7)];

/** A typed number replaces the present one, unless it has a sign. */
export const edited = ({ value, signed }: Stat, now: number): number => value + (signed ? now : 0);

/** The list with that entry changed, added, or if it is not to be kept, left out. */
function withEntry<Entry extends { name: string }>(entries: Entry[], entry: Entry, keep: boolean): Entry[] {
  const older = findNamed(entries, entry.name);
  if (!keep) return entries.filter((other) => other !== older);
  if (older) return entries.map((other) => (other === older ? entry : other));
  if (entries.length >= MOST_LISTED)
    refuse(`A sheet holds ${MOST_LISTED} skills and ${MOST_LISTED} qualities. Set one to 0 first.`);
  return [...entries, entry];
}

export function setQuality(character: Character, typed: string, cost: number): void {
  const hardToKill = fold(typed) === fold(HARD_TO_KILL);
  const name = hardToKill
    ? HARD_TO_KILL
    : (findNamed(character.qualities, typed)?.name ?? capitalised(cleanName(typed)));
  inRange(name, cost, hardToKill ? 0 : -HIGHEST_LEVEL, HIGHEST_LEVEL);
  character.qualities = withEntry(character.qualities, { name, cost }, cost !== 0);
}

function setSkill(character: Character, stat: Stat, declared: boolean): void {
  const known = knownSkill(stat.name)?.name ?? findNamed(character.skills, stat.name)?.name;
  const guess = known || declared ? undefined : nearest(stat.name, LONG_NAMES);
  if (guess) refuse(`Did you mean ${guess}? For a skill of your own, type: skill ${stat.name} ${stat.value}`);
  const name = known ?? capitalised(cleanName(stat.name));
  if (name.length > LONGEST_SKILL)
    refuse(`A skill's name can have ${LONGEST_SKILL} characters at most. Shorten ${name}.`);
  const level = edited(stat, skillOf(character, name));
  if (level < 0) refuse(`${name} cannot go below 0. For a drawback, type: drawback ${name} ${-stat.value}`);
  character.skills = withEntry(character.skills, { name, level: inRange(name, level, 0, HIGHEST_LEVEL) }, level > 0);
}

export function applyStat(turn: FireflyTurn, character: Character, stat: Stat): void {
  const word = fold(stat.name);
  const [, label = '', rest = stat.name] = /^(skill|quality|drawback) (.+)$/i.exec(stat.name) ?? [];
  const attribute = attributeNamed(word);
  const pool = POOLS.find((name) => word === `${fold(name)} points`);
  const quality = findNamed(character.qualities, rest);
  if (attribute) {
    const most = character.npc ? HIGHEST_LEVEL : HIGHEST_ATTRIBUTE;
    character.attributes[attribute] = inRange(attribute, edited(stat, character.attributes[attribute]), 1, most);
  } else if (pool) {
    requireGm(turn, 'give points');
    const now = pointsIn(character, pool);
    character.awarded[pool] += inRange(`${pool} points`, edited(stat, now), 0, MOST_AWARDED) - now;
  } else if (/^drama( points?)?$/.test(word)) {
    requireGm(turn, 'set Drama Points');
    character.drama = inRange('Drama Points', edited(stat, character.drama), 0, MOST_AWARDED);
  } else if (/^(life( points?)?|lp|hp)$/.test(word)) {
    requireGm(turn, 'set Life Points');
    const life = stat.value < 0 ? stat.value : edited(stat, lifeOf(character));
    const [before, full] = [lifeOf(character), fullLife(character)];
    character.damage = full - inRange('Life Points', life, full - MOST_DAMAGE, full);
    if (character.condition === 'dead' && life > before) character.condition = 'unconscious';
    settleCondition(character);
  } else if (fold(label) === 'drawback' || (label === '' && quality && quality.cost < 0)) {
    setQuality(character, rest, -Math.abs(stat.value) || 0);
  } else if (fold(label) === 'quality' || (label === '' && (quality || word === fold(HARD_TO_KILL)))) {
    setQuality(character, rest, edited(stat, quality?.cost ?? 0));
  } else {
    setSkill(character, { ...stat, name: rest }, label !== '');
  }
}

/** A name with figures or punctuation in it goes in quotes, as in `skill "3D printing" 2`. */
const QUOTED = /(?:(skill|quality|drawback) +)?(?:"((?:[^"\\]|\\.){1,200})"|“([^”]{1,200})”) *([+-]?\d{1,6})/gi;

function statsIn(text: string): Stat[] {
  const quoted = [...text.matchAll(QUOTED)].map(([, label = 'skill', straight, curly, number = '']) => ({
    name: `${label} ${curly ?? straight?.replace(/\\(.)/g, '$1')}`,
    value: Number(number) || 0,
    signed: /^[+-]/.test(number),
  }));
  const rest = text.replace(QUOTED, ',');
  return quoted.length > 0 && !/[\p{L}\d]/u.test(rest)
    ? quoted
    : [...readStats(rest, ATTRIBUTES, STATS_EXAMPLE), ...quoted];
}

const written = (name: string): string =>
  /^[a-z]+( [a-z]+)*$/i.test(name) ? name : `"${name.replace(/["\\]/g, '\\$&')}"`;

export function applyStats(turn: FireflyTurn, character: Character, text: string): void {
  const seen = new Set<string>();
  for (const stat of statsIn(text)) {
    const name = attributeNamed(stat.name) ?? knownSkill(stat.name)?.name ?? stat.name;
    if (seen.has(fold(name))) refuse(`${name} is in that twice. Give it once.`);
    seen.add(fold(name));
    applyStat(turn, character, stat);
  }
}

export function requireAffordable(character: Character): void {
  if (character.npc) return;
  if (drawbackPoints(character) > MOST_FROM_DRAWBACKS)
    refuse(
      `Drawbacks give ${MOST_FROM_DRAWBACKS} points at most, and those come to ${drawbackPoints(character)}. Drop one.`,
    );
  for (const pool of POOLS) {
    const over = -unspent(character, pool);
    if (over <= 0) continue;
    const note = pool === 'Quality' ? 'Shares in a ship count too.' : 'A level costs 1 up to 5, then 3.';
    refuse(
      `That takes ${spentFrom(character, pool)} ${pool} points, and ${character.name} has ${pointsIn(character, pool)}. Spend ${count(over, 'point')} less. ${note}`,
    );
  }
}

/** A player may move their own points about. A GM may set anything, which awards the points that it takes. */
export function editCharacter(turn: FireflyTurn, character: Character, text: string): void {
  applyStats(turn, character, text);
  if (turn.actor.isGm && !character.npc)
    for (const pool of POOLS) character.awarded[pool] += Math.max(0, -unspent(character, pool));
  requireAffordable(character);
}

export function characterAsText(character: Character): string {
  return [
    ...ATTRIBUTES.map((name) => `${name.slice(0, 3)} ${character.attributes[name]}`),
    ...character.skills.map(({ name, level }) => `${knownSkill(name) ? name : `skill ${written(name)}`} ${level}`),
    ...character.qualities.map(
      ({ name, cost }) => `${cost < 0 ? 'drawback' : 'quality'} ${written(name)} ${Math.abs(cost)}`,
    ),
    `Life Points ${lifeOf(character)}`,
    `Drama Points ${character.drama}`,
  ].join(', ');
}
