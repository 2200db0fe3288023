import { fold, pick } from '../../core/names.ts';
import { inRange } from '../../core/options.ts';
import { refuse } from '../../core/refusal.ts';
import { count, list, signed } from '../../core/words.ts';
import { requireGm } from '../../table/crew.ts';
import { addItem } from '../../table/items/state.ts';
import { isCalled } from './abilities.ts';
import { HIGHEST_BONUS, HIGHEST_RANK, STATS } from './rules.ts';
import type { Entry } from './sheet-text.ts';
import { applyNumbers, isNumber, type Numbers, pointsSpent, skillText } from './skills.ts';
import { type Character, MOST, type SailTurn } from './state.ts';

export const numbersOf = ({ stats, skills }: Readonly<Numbers>): Numbers => ({
  stats: { ...stats },
  skills: skills.map(({ name, stat, rank, specialty }) => ({ name, stat, rank, specialty })),
});

/** Skills keep their ids, which buttons hold. */
export function writeNumbers(turn: SailTurn, character: Character, { stats, skills }: Numbers): void {
  const idOf = (name: string): string => character.skills.find((skill) => skill.name === name)?.id ?? turn.newId();
  character.skills = skills.map((skill) => ({ ...skill, id: idOf(skill.name) }));
  character.stats = { ...stats };
}

function addTrait({ actor, newId }: SailTurn, character: Character, { name, value = 0 }: Entry): void {
  const bonus = inRange("A trait's bonus", value, 0, HIGHEST_RANK);
  const held = character.traits.find((trait) => isCalled(trait, name));
  if (held?.bonus === bonus && held.agreed) return;
  if (!held && character.traits.length >= MOST.traits)
    refuse(`A sheet can have ${MOST.traits} traits at most. Remove one first.`);
  const terms = { bonus, agreed: bonus === 0 || actor.isGm };
  if (held) Object.assign(held, terms);
  else character.traits.push({ id: newId(), name, ...terms });
}

function addGear(turn: SailTurn, character: Character, { name, value }: Entry): void {
  const bonus = inRange(
    "Gear's bonus",
    value ?? refuse(`Give the gear its bonus, as in gear: ${name} +2`),
    1,
    HIGHEST_BONUS,
  );
  const left = character.gearToChoose;
  if (!left.includes(bonus) && !turn.actor.isGm) {
    const advice =
      left.length > 0 ? `${list(left.map(signed))} can still be chosen.` : 'Make more with /settlement add.';
    refuse(
      `Starting gear is one piece each at +1, +2 and +3, and ${character.name} has chosen the ${signed(bonus)}. ${advice}`,
    );
  }
  character.gearToChoose = left.filter((other) => other !== bonus);
  addItem(turn, { name, holder: character.id, amount: 1, bonus });
}

function remove(turn: SailTurn, character: Character, typed: string): void {
  const { skills, traits } = character;
  const gone = pick(typed, [...traits, ...skills], {
    noun: 'trait or skill',
    names: ({ name }) => name,
    advice: '/item remove takes gear away.',
  });
  character.traits = traits.filter(({ id }) => id !== gone.id);
  if (!('rank' in gone)) return;
  if (gone.rank > 0) requireGm(turn, 'remove a skill that has points in it');
  character.skills = skills.filter(({ id }) => id !== gone.id);
  character.complications = character.complications.filter(({ name }) => name !== gone.name);
  if (character.orders[0]?.name === gone.name) character.orders = [];
}

/** Everything but stats and skills. */
export function applyBelongings(turn: SailTurn, character: Character, entries: readonly Entry[]): void {
  for (const entry of entries) {
    const { kind, name } = entry;
    if (kind === 'trait') addTrait(turn, character, entry);
    else if (kind === 'gear') addGear(turn, character, entry);
    else if (kind === 'outfit') character.outfit = { name };
    else if (kind === 'item') addItem(turn, { name, holder: character.id, amount: 1 });
    else if (kind === 'remove') remove(turn, character, name);
  }
}

const pointKind = ({ name }: Entry): 'stat' | 'skill' | undefined =>
  (['stat', 'skill'] as const).find((kind) => fold(name) === `${kind} points`);

/** A GM sets any number. A player can only name a specialty, and pays for its ranks. */
export function editCharacter(turn: SailTurn, character: Character, entries: readonly Entry[]): void {
  applyBelongings(turn, character, entries);
  const typed = entries.filter(isNumber);
  const unchosen = ({ kind, name }: Entry): boolean =>
    kind === 'specialty' && !character.skills.some((skill) => isCalled(skill, name));
  const choosing = typed.every(unchosen);
  if (!choosing && !turn.actor.isGm)
    refuse('Only a GM can set the numbers on a sheet. Spend your points with /character advance.');

  const numbers = numbersOf(character);
  applyNumbers(
    numbers,
    typed.filter((entry) => !pointKind(entry)),
    character.npc,
    true,
  );
  if (!turn.actor.isGm) spendPoints(character, 'skill', pointsSpent(numbers).skill - pointsSpent(character).skill);
  writeNumbers(turn, character, numbers);
  for (const entry of typed) {
    const kind = pointKind(entry);
    if (!kind) continue;
    const points = (entry.value ?? 0) + (entry.signed ? character.points[kind] : 0);
    character.points[kind] = inRange(`Unspent ${kind} points`, points, 0, MOST.points);
  }
}

export function spendPoints(character: Character, kind: 'stat' | 'skill', cost: number): void {
  const held = character.points[kind];
  if (cost > held) {
    refuse(
      `That costs ${count(cost, `${kind} point`)}, and ${character.name} has ${held}. The GM awards more when a game session ends.`,
    );
  }
  character.points[kind] -= cost;
}

export function characterText({ stats, skills, points }: Readonly<Character>): string {
  const unspent = [`Stat points ${points.stat}`, `Skill points ${points.skill}`];
  return [...STATS.map((stat) => `${stat} ${stats[stat]}`), ...skills.map(skillText), ...unspent].join(', ');
}
