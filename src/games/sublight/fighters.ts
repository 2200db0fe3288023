import { refuse } from '../../core/refusal.ts';
import { scan } from '../../core/sheets.ts';
import { dotted, list, track } from '../../core/words.ts';
import { crewOf, isCharacter } from '../../table/crew.ts';
import { everySkillAt, isDown, manStations, SKILLS, type Skill, type Skills } from './rules.ts';
import type { Character, Fighter, Gift, Ship, State } from './state.ts';

export const only = <Item>(items: readonly Item[]): Item | undefined => (items.length === 1 ? items[0] : undefined);

export const skillsOf = (fighter: Readonly<Fighter>): Skills =>
  isCharacter(fighter) ? fighter.skills : everySkillAt(fighter.crew);

export const trainedSkills = (fighter: Readonly<Fighter>): Skill[] =>
  SKILLS.filter((skill) => skillsOf(fighter)[skill] > 0);

export function giftsFor(state: State, { id }: Readonly<Fighter>, skill?: Skill): Readonly<Gift>[] {
  return scan(state.gifts).filter((gift) => gift.to === id && gift.skill === (skill ?? gift.skill));
}

export const diceIn = (gifts: readonly Readonly<Gift>[]): number => gifts.reduce((sum, gift) => sum + gift.dice, 0);

export function stationsOf(state: State, ship: Readonly<Ship>): Partial<Record<Skill, Readonly<Character>>> {
  const hired = Object.values(ship.stations).flatMap((id) => state.characters[id] ?? []);
  return manStations([...crewOf(state), ...hired.filter(({ npc }) => npc)], ship.stations);
}

/** What anyone can see, even of someone whose numbers are hidden. */
export function plight(fighter: Readonly<Fighter>): string | undefined {
  if (!isDown(fighter)) return undefined;
  if (!isCharacter(fighter)) return 'disabled';
  return fighter.bleeding ? 'bleeding out' : 'stable, out of the fight';
}

export const woundsTrack = ({ wounds, maxWounds }: Readonly<Fighter>): string => track('Wounds', wounds, maxWounds);

export const fullWoundLine = (fighter: Readonly<Fighter>): string =>
  `${fighter.name}: ${dotted(woundsTrack(fighter), plight(fighter))}`;

export function woundLine(fighter: Readonly<Fighter>): string {
  return fighter.hidden ? `${fighter.name}: ${plight(fighter) ?? 'still in it'}` : fullWoundLine(fighter);
}

export function requireStanding(fighter: Readonly<Fighter>): void {
  if (!isDown(fighter)) return;
  const cure = isCharacter(fighter) ? 'Heal' : 'Fix';
  refuse(
    `${fighter.name} is ${plight(fighter)} and cannot act. Someone else can roll ${cure} with vs:${fighter.name}.`,
  );
}

/** The crew's ship, if this is a shot at an enemy ship in a fight and every ship of the crew's is disabled. */
export function silencedShip(
  state: State,
  shooter: Readonly<Fighter>,
  vs: Readonly<Fighter>,
): Readonly<Ship> | undefined {
  if (shooter.npc || isCharacter(vs) || !state.fight?.enemies.includes(vs.id)) return undefined;
  const ships = scan(state.ships).filter(({ npc }) => !npc);
  return ships.every(isDown) ? ships[0] : undefined;
}

export function refuseUntrained(fighter: Readonly<Fighter>, skill: Skill): never {
  const trained = trainedSkills(fighter).map((other) => `${other} ${skillsOf(fighter)[other]}`);
  const instead = trained.length > 0 ? `${fighter.name} has ${list(trained)}.` : 'A GM can edit the sheet.';
  return refuse(`${fighter.name} has no dice in ${skill}. ${instead}`);
}
