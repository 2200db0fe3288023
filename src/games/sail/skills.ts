import { fold, matches, nearest, pick } from '../../core/names.ts';
import { refuse } from '../../core/refusal.ts';
import { capitalised } from '../../core/words.ts';
import { type Ability, isCalled, LISTED_ABILITIES, namesOf, STAT_ABILITIES } from './abilities.ts';
import {
  HIGHEST_RANK,
  LEAST_STATS,
  STARTING_POINTS,
  STARTING_SKILLS,
  STATS,
  type Stat,
  type Stats,
  sum,
} from './rules.ts';
import type { Entry } from './sheet-text.ts';
import { type Character, MOST, type Skill } from './state.ts';

/** The numbers of a sheet, whether it is finished or still being built. */
export interface Numbers {
  stats: Stats;
  skills: Skill[];
}

const RESERVED = ['reroll', 're-roll', 'trade', 'critical', 'complication', 'none'];

/** The stat or skill that an entry means, or the new skill that it describes. */
export function resolveEntry({ skills }: Numbers, { kind, name, stat }: Entry): Ability {
  const known = [...STAT_ABILITIES, ...skills];
  const unranked = LISTED_ABILITIES.filter((listed) => !known.some((ability) => ability.name === listed.name));
  const candidates = [...known, ...unranked];
  const found =
    candidates.find((ability) => isCalled(ability, name)) ?? (stat ? undefined : shortFor(name, [known, unranked]));
  const specialty = kind === 'specialty';
  if (found && known.includes(found)) {
    if ((specialty && !found.specialty) || (stat && stat !== found.stat))
      refuse(`${found.name} is on the sheet already, under ${found.stat}. Choose another name.`);
    return found;
  }
  const belongsTo = stat ?? found?.stat ?? refuseUnknown(name, candidates);
  if (RESERVED.includes(fold(name)) || /[,;]/.test(name))
    refuse(`A skill cannot be called "${name}". Choose another name.`);
  if (belongsTo === 'Luck' && !specialty)
    refuse(
      `A skill belongs to Suave, Athleticism or Intellect. Only a specialty can be Luck's: specialty: ${name} (luck)`,
    );
  return { name: found?.name ?? capitalised(name), stat: belongsTo, rank: 0, specialty };
}

/** What is on the sheet comes first, so that `int` is Intellect and not Intimidation. */
function shortFor(typed: string, groups: readonly (readonly Ability[])[]): Ability | undefined {
  const group = groups.find((abilities) => matches(typed, abilities, namesOf).length > 0);
  return group && pick(typed, group, { noun: 'stat or skill', names: namesOf });
}

function refuseUnknown(name: string, candidates: readonly Ability[]): never {
  const guess = nearest(
    name,
    candidates.map((ability) => ability.name),
  );
  const hint = guess ? ` Did you mean ${guess}?` : '';
  return refuse(
    `There is no stat or listed skill called "${name}".${hint} To invent a skill, give its stat: ${name} (intellect)`,
  );
}

export const rankOf = ({ stats }: Numbers, ability: Ability): number =>
  ability.name === ability.stat ? stats[ability.stat] : ability.rank;

export const specialtyOf = ({ skills }: Readonly<Numbers>, stat: Stat): Skill | undefined =>
  skills.find((skill) => skill.specialty && skill.stat === stat);

/** Sets a stat or skill within its limits, adding the skill if it is new. */
export function setRank(numbers: Numbers, ability: Ability, rank: number, npc: boolean): void {
  const { name, stat } = ability;
  const most = npc ? MOST.npcRank : HIGHEST_RANK;
  const least = name === stat && !npc ? LEAST_STATS[stat] : 0;
  if (rank > most) refuse(`${name} would have ${rank} dice, and ${most} is the most. Put the points elsewhere.`);
  if (rank < least) refuse(`${name} must be at least ${least}, not ${rank}.`);
  const held = numbers.skills.find((skill) => skill.name === name);
  if (name === stat) numbers.stats[stat] = rank;
  else if (held) held.rank = rank;
  else {
    const rival = ability.specialty && specialtyOf(numbers, stat);
    if (rival) refuse(`Each stat has one specialty, and ${stat} has ${rival.name}. Choose another stat.`);
    if (numbers.skills.length >= MOST.skills)
      refuse(`A sheet can have ${MOST.skills} skills at most. Raise one that it has.`);
    numbers.skills.push({ name, stat, rank, specialty: ability.specialty });
  }
}

export const pointsSpent = ({ stats, skills }: Readonly<Numbers>): Character['points'] => ({
  stat: sum(STATS.map((stat) => stats[stat])),
  skill: sum(skills.map(({ rank }) => rank)),
});

/** What a new player's character has left to spend. */
export function startingPointsLeft(numbers: Readonly<Numbers>): Character['points'] {
  const spent = pointsSpent(numbers);
  const skills = numbers.skills.filter(({ specialty }) => !specialty).length;
  for (const kind of ['stat', 'skill'] as const) {
    const most = STARTING_POINTS[kind];
    if (spent[kind] > most)
      refuse(`That is ${spent[kind]} ${kind} points, and a new character has ${most}. Take ${spent[kind] - most} off.`);
  }
  if (skills > STARTING_SKILLS)
    refuse(
      `That is ${skills} skills, and a new character has ${STARTING_SKILLS}, besides specialties. Leave some out.`,
    );
  return { stat: STARTING_POINTS.stat - spent.stat, skill: STARTING_POINTS.skill - spent.skill };
}

export const skillText = ({ name, stat, rank, specialty }: Readonly<Skill>): string =>
  `${name} (${stat}${specialty ? ' specialty' : ''}) ${rank}`;

/** An NPC that is only a pool rolls it for every stat but Luck. */
const isPool = ({ name, stat }: Entry): boolean => !stat && ['dice', 'pool'].includes(fold(name));

export const isNumber = ({ kind }: Entry): boolean => kind === 'number' || kind === 'specialty';

/** With `relative`, a signed number is a change to what is there. */
export function applyNumbers(numbers: Numbers, entries: readonly Entry[], npc: boolean, relative: boolean): void {
  const spread = entries.flatMap((entry) =>
    npc && isPool(entry) ? STATS.filter((stat) => stat !== 'Luck').map((name) => ({ ...entry, name })) : [entry],
  );
  const seen = new Set<string>();
  for (const entry of spread) {
    const ability = resolveEntry(numbers, entry);
    if (seen.has(ability.name)) refuse(`${ability.name} is in that twice. Give it once.`);
    seen.add(ability.name);
    const now = rankOf(numbers, ability);
    setRank(
      numbers,
      ability,
      entry.value === undefined ? now : entry.value + (relative && entry.signed ? now : 0),
      npc,
    );
  }
}
