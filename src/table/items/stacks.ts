import type { Choice } from '../../core/command.ts';
import { fold, matches, narrow, pick } from '../../core/names.ts';
import { refuse } from '../../core/refusal.ts';
import { scan } from '../../core/sheets.ts';
import { list } from '../../core/words.ts';
import { activeCharacter } from '../crew.ts';
import type { Game } from '../game.ts';
import type { TableTurn } from '../state.ts';
import { type Holder, holderById, holderName, withinReach } from './holders.ts';
import { describeItem, type Item } from './state.ts';

const HOLDERS_IN_A_REFUSAL = 12;

/** Its name and bonus, which tell it from the holder's other stacks. */
export const stackName = (item: Readonly<Item>): string => describeItem({ ...item, amount: 1 });

/** The game's own word for its money, however it was typed. */
export const itemName = ({ money }: Game, typed: string): string =>
  money && [fold(money), 'money'].includes(fold(typed)) ? money : typed;

/** Where an item goes, or is looked for first, when the caller does not say. */
export function usualHolder(game: Game, turn: TableTurn, name: string): Holder {
  return name === game.money ? null : (activeCharacter(turn) ?? null);
}

/** One holder's stacks, or all that the caller may take from. */
export function stacksAt(turn: TableTurn, holder: Holder | undefined): Readonly<Item>[] {
  const holders = holder === undefined ? withinReach(turn) : new Set([holder?.id ?? null]);
  return scan(turn.state.items).filter((item) => holders.has(item.holder));
}

export function suggestStacks(turn: TableTurn, stacks: readonly Readonly<Item>[], typed: string): Choice[] {
  return narrow(typed, stacks, stackName).map((item) => ({
    value: stackName(item),
    detail: `${item.amount} with ${holderName(holderById(turn.state, item.holder))}`,
  }));
}

/** The one stack that the caller means. `option` is how they would name its holder. */
export function findStack(
  game: Game,
  turn: TableTurn,
  stacks: readonly Readonly<Item>[],
  typed: string,
  option: string,
): Readonly<Item> {
  const name = itemName(game, typed);
  const found = matches(name, stacks, stackName);
  const usual = found.filter((item) => item.holder === (usualHolder(game, turn, item.name)?.id ?? null));
  const likely = usual.length > 0 ? usual : found;
  const holders = [...new Set(likely.map((item) => item.holder))];
  if (holders.length > 1) {
    const names = holders.slice(0, HOLDERS_IN_A_REFUSAL).map((id) => holderName(holderById(turn.state, id)));
    refuse(`That could come from ${list(names, 'or')}. Say which with ${option}.`);
  }
  const distinct = new Map((likely.length > 0 ? likely : stacks).map((item) => [stackName(item), item]));
  const advice = 'Sheets and /party show who holds what.';
  return pick(name, [...distinct.values()], { noun: 'item within reach', names: stackName, advice });
}

/** Returns how many are left. */
export function takeFrom({ state }: TableTurn, stack: Readonly<Item>, amount: number): number {
  const left = stack.amount - amount;
  if (left < 0) {
    const holder = holderName(holderById(state, stack.holder));
    refuse(`There is only ${stack.amount} of ${stackName(stack)} with ${holder}. Use a smaller amount.`);
  }
  if (left === 0) delete state.items[stack.id];
  else state.items[stack.id] = { ...stack, amount: left };
  return left;
}
