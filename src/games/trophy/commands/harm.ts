import { type GameCommand, withoutDetail } from '../../../core/command.ts';
import { fold, pick } from '../../../core/names.ts';
import { integer, optional, suggesting, text } from '../../../core/options.ts';
import { refuse } from '../../../core/refusal.ts';
import type { View } from '../../../core/view.ts';
import { noteLines, undoButton } from '../../../table/cards.ts';
import { isCharacter } from '../../../table/crew.ts';
import { characterOrShipOption, findSheet, noteOption } from '../../../table/options.ts';
import { Report } from '../../../table/report.ts';
import { followThrough } from '../fight/flow.ts';
import { clearCondition, conditionNames, markConditions, wearDown } from '../hull.ts';
import { gainRuin } from '../rolls/ruin.ts';
import { type Boxes, MOST_DICE, STARTING_RUIN, unmarked } from '../rules.ts';
import { shipStatus } from '../sheets/ship.ts';
import { addNamed } from '../sheets/stats.ts';
import { CONDITIONS, type Condition, worstCondition } from '../ship-rules.ts';
import { type Character, command, type Enemy, isEnemy, type Ship, type State, type TrophyTurn } from '../state.ts';
import { boxTrack, ruinTrack } from '../words.ts';

export type Part = Condition | 'Armour' | 'Supply';
export const SHIP_PARTS: readonly Part[] = [...CONDITIONS, 'Armour', 'Supply'];

export const partNames = (part: Part): string[] =>
  part === 'Armour'
    ? [part]
    : part === 'Supply'
      ? [part, 'supplies', 'supply box', 'supply boxes']
      : conditionNames(part);

export const boxesOf = (ship: Ship, part: Part | undefined): Boxes | undefined =>
  part === 'Armour' ? ship.armour : part === 'Supply' ? ship.supply : undefined;

const readPart = (on: string | undefined): Part | undefined =>
  on === undefined || fold(on) === 'condition'
    ? undefined
    : pick(on, SHIP_PARTS, { noun: 'Condition or part of a ship', names: partNames });

/** Marks boxes, or with a negative amount clears them. */
function markBoxes(owner: string, label: string, boxes: Boxes, amount: number): string {
  const moved = amount > 0 ? Math.min(amount, unmarked(boxes)) : -Math.min(-amount, boxes.marked);
  if (moved === 0)
    refuse(`${owner} has ${boxTrack(label, boxes)}, so there is none to ${amount > 0 ? 'mark' : 'restore'}.`);
  boxes.marked += moved;
  return boxTrack(label, boxes);
}

/** Clears so many Conditions, the named one first and then the worst, and says which. */
export function clearConditions(ship: Ship, amount: number, first?: Condition): Condition[] {
  if (first && !ship.conditions.includes(first))
    refuse(`${ship.name} does not have ${first}. /ship show lists its Conditions.`);
  if (ship.conditions.length === 0) refuse(`${ship.name} has no Conditions to clear.`);
  return Array.from({ length: Math.min(amount, ship.conditions.length) }, (_, place) => {
    const condition = (place === 0 && first) || (worstCondition(ship.conditions) as Condition);
    clearCondition(ship, condition);
    return condition;
  });
}

function changeEnemy(enemy: Enemy, amount: number, on: string | undefined, report: Report): void {
  if (on !== undefined && fold(on) !== 'endurance') refuse(`${enemy.name} has only Endurance. Leave out on.`);
  if (amount < 0 && enemy.foe.worn === 0 && !enemy.foe.fate) refuse(`${enemy.name} has all its Endurance.`);
  if (amount < 0) enemy.foe.fate = undefined;
  wearDown(enemy, amount, report);
}

function changeShip(ship: Ship, amount: number, on: string | undefined, report: Report): void {
  const part = readPart(on);
  const boxes = boxesOf(ship, part);
  const condition = CONDITIONS.find((known) => known === part);
  if (boxes && part) {
    report.tell(markBoxes(ship.name, part, boxes, amount));
    return;
  }
  if (amount < 0) {
    report.tell(`Cleared: ${clearConditions(ship, -amount, condition).join(', ')}`, ...shipStatus(ship));
    return;
  }
  if (condition && ship.conditions.includes(condition))
    refuse(`${ship.name} already has ${condition}. Name another, or leave out on.`);
  markConditions(ship, amount, report, condition);
  report.tell(shipStatus(ship)[0] ?? '');
}

/** A named Condition costs no Ruin unless an amount is given too. */
function changeCharacter(
  character: Character,
  sign: number,
  amount: number | undefined,
  on: string,
  report: Report,
): void {
  const { name, conditions } = character;
  if (fold(on) === 'armor') {
    report.tell(markBoxes(name, 'Armour', character.armour, sign * (amount ?? 1)));
    return;
  }
  if (fold(on) !== 'ruin') {
    if (sign > 0) addNamed(conditions, on, 'Conditions');
    else
      conditions.splice(
        conditions.indexOf(pick(on, conditions, { noun: `Condition on ${name}`, names: (held) => held.name })),
        1,
      );
    report.tell(`Conditions: ${conditions.map((held) => held.name).join(', ') || 'none'}`);
    if (amount === undefined) return;
  }
  if (sign > 0) {
    gainRuin(character, amount ?? 1, report);
    return;
  }
  if (character.ruin === STARTING_RUIN)
    refuse(`${name} has ${ruinTrack(character)}, the least there is. Name a Condition or armour in on.`);
  character.ruin = Math.max(STARTING_RUIN, character.ruin - (amount ?? 1));
  report.tell(`${name}: ${ruinTrack(character)}`);
}

interface Change {
  who: Character | Ship;
  amount: number | undefined;
  on: string | undefined;
  note?: string | undefined;
}

/** `sign` is 1 for harm and -1 for recovery. */
export function changeView(turn: TrophyTurn, sign: 1 | -1, { who, amount, on, note }: Change): View {
  const report = new Report();
  if (isCharacter(who)) changeCharacter(who, sign, amount, on ?? 'ruin', report);
  else if (isEnemy(who)) changeEnemy(who, sign * (amount ?? 1), on, report);
  else changeShip(who, sign * (amount ?? 1), on, report);
  report.tell(...noteLines(note));
  followThrough(turn, report);
  report.offer(undoButton(turn));
  const view = report.view(turn, { title: `${who.name} ${sign > 0 ? 'is hurt' : 'recovers'}` });
  return who.hidden && isCharacter(who) ? { private: view.private ?? view.public } : view;
}

function suggestParts(turn: TrophyTurn): readonly string[] {
  const sheet =
    turn.typed.who &&
    (findSheet(turn, ['characters', 'ships'], withoutDetail(turn.typed.who), { controlled: true }) as Character | Ship);
  if (!sheet) return ['Ruin', ...SHIP_PARTS];
  if (isCharacter(sheet)) return ['Ruin', 'Armour', ...sheet.conditions.map(({ name }) => name)];
  return isEnemy(sheet) ? ['Endurance'] : SHIP_PARTS;
}

const options = {
  who: characterOrShipOption<State>('Which character or ship', { controlled: true }),
  amount: optional(integer('How much Ruin or Endurance, or how many Conditions', 1, MOST_DICE)),
  on: optional(suggesting(text('A Condition, armour or Supply', 100), suggestParts)),
};

export const harmCommands: GameCommand<State>[] = [
  command({
    path: 'wound',
    about: "Give Ruin or a Condition, or lower an enemy's Endurance, with no roll",
    details: ['It passes by evasion and armour; /ship damage goes through them.'],
    options: { ...options, note: noteOption },
    run: (turn, change) => changeView(turn, 1, change),
  }),
  command({
    path: 'heal',
    about: 'Take away Ruin or a Condition, or restore armour, at no cost',
    options,
    run: (turn, change) => changeView(turn, -1, change),
  }),
];
