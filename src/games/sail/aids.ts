import { pick } from '../../core/names.ts';
import { refuse } from '../../core/refusal.ts';
import { isSheetId, scan } from '../../core/sheets.ts';
import { list, signed } from '../../core/words.ts';
import { namesOf } from './abilities.ts';
import { HIGHEST_BONUS, STATS } from './rules.ts';
import { bonuses } from './settings.ts';
import type { Character, Home, State } from './state.ts';

/** Whatever a roll can be made with. */
export interface Aid {
  /** Short enough for a button. */
  key: string;
  name: string;
  kind: 'gear' | 'facility' | 'specialist' | 'trait' | 'stat' | 'critical';
  bonus: number;
}

const ONE_EACH = { gear: 'piece of gear', facility: 'facility', specialist: 'specialist' } as const;

const ALWAYS_AT_HAND: readonly Aid[] = [
  ...STATS.map((stat): Aid => ({ key: stat, name: stat, kind: 'stat', bonus: 0 })),
  { key: 'critical', name: 'critical', kind: 'critical', bonus: 0 },
];

export const crewHomes = (state: State): Readonly<Home>[] => scan(state.ships).filter(({ npc }) => !npc);

/** A character's own gear and traits, and all that the crew keeps at home, which also works in the field. */
export function aidsOf(state: State, character: Readonly<Character>): Aid[] {
  const homes = crewHomes(state);
  const holders = [character.id, ...homes.map(({ id }) => id), null];
  const gear = scan(state.items).filter(({ holder, bonus = 0 }) => bonus > 0 && holders.includes(holder));
  const aids = [
    ...gear.map(
      ({ id, name, bonus = 0 }): Aid => ({ key: id, name, kind: 'gear', bonus: Math.min(bonus, HIGHEST_BONUS) }),
    ),
    ...homes.flatMap(({ assets }) => assets.map(({ id, name, kind, bonus }) => ({ key: id, name, kind, bonus }))),
    ...character.traits.map(
      ({ id, name, bonus, agreed }): Aid => ({ key: id, name, kind: 'trait', bonus: agreed ? bonus : 0 }),
    ),
  ];
  // Of two things with one name, the better is meant.
  const best = new Map(aids.toSorted((a, b) => a.bonus - b.bonus).map((aid) => [aid.name, aid]));
  return [...aids.filter((aid) => best.get(aid.name) === aid), ...ALWAYS_AT_HAND];
}

export const aidNames = (aid: Aid): string[] => [...namesOf(aid), `${aid.name} ${signed(aid.bonus)}`];

export function aidDetail({ kind, bonus }: Aid): string {
  if (kind === 'stat') return 'pair the skill with this stat';
  return kind === 'critical' ? 'the GM has called a critical event' : `${kind} ${signed(bonus)}`;
}

export function findAids(state: State, character: Readonly<Character>, words: readonly string[]): Aid[] {
  if (words.length === 0) return [];
  const atHand = aidsOf(state, character);
  const find = (typed: string): Aid =>
    isSheetId(typed)
      ? (atHand.find(({ key }) => key === typed) ?? refuse(`${character.name} no longer has all of that. Use /roll.`))
      : pick(typed, atHand, {
          noun: `gear, facility, specialist or trait at ${character.name}'s hand`,
          names: aidNames,
          advice: 'Only gear with a bonus adds dice; for circumstances, use modifier.',
        });
  // A name may have a comma of its own.
  const whole = atHand.find(({ name }) => name === words.join(', '));
  const aids = whole ? [whole] : [...new Set(words.map(find))];
  if (aids.filter(({ kind }) => kind === 'stat').length > 1) refuse('A roll uses one stat. Name only one.');
  if (bonuses.of(state) === 'one-each') requireOneEach(aids);
  return aids;
}

function requireOneEach(aids: readonly Aid[]): void {
  for (const [kind, noun] of Object.entries(ONE_EACH)) {
    const rivals = aids.filter((aid) => aid.kind === kind).map(({ name }) => name);
    if (rivals.length > 1)
      refuse(`Only one ${noun} counts on a roll. Choose ${list(rivals, 'or')}, or ask a GM about the bonuses setting.`);
  }
}

/** What could still be added to a roll, the best first. */
export function unusedAids(state: State, character: Readonly<Character>, used: readonly Aid[]): Aid[] {
  const stacks = bonuses.of(state) === 'all';
  const isFree = (aid: Aid): boolean =>
    !used.some(({ key, kind }) => key === aid.key || (kind === aid.kind && kind in ONE_EACH && !stacks));
  return aidsOf(state, character)
    .filter((aid) => aid.bonus > 0 && isFree(aid))
    .sort((a, b) => b.bonus - a.bonus);
}
