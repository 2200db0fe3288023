import { z } from 'zod';
import { fold } from '../../core/names.ts';
import { refuse } from '../../core/refusal.ts';
import { insert, type Sheets, scan, select } from '../../core/sheets.ts';
import type { Turn } from '../../core/turn.ts';
import { signed } from '../../core/words.ts';

export const itemSchema = z.object({
  id: z.string(),
  name: z.string(),
  /** A character's pack, a ship's hold, or null for what the crew holds in common, such as its money. */
  holder: z.string().nullable(),
  amount: z.int().positive(),
  bonus: z.int().optional(),
});

export type Item = z.infer<typeof itemSchema>;

interface Holdings {
  items: Sheets<Item>;
}

export function itemsOf(state: Holdings, holder: string | null): readonly Readonly<Item>[] {
  return scan(state.items).filter((item) => item.holder === holder);
}

function isStack(holder: string | null, name: string): (item: Readonly<Item>) => boolean {
  const wanted = fold(name);
  return (item) => item.holder === holder && fold(item.name) === wanted;
}

const stacks = (state: Holdings, holder: string | null, name: string): Item[] =>
  select(state.items, isStack(holder, name));

export function amountHeld(state: Holdings, holder: string | null, name: string): number {
  return scan(state.items)
    .filter(isStack(holder, name))
    .reduce((sum, item) => sum + item.amount, 0);
}

/** Adds to the holder's stack of the same name and bonus, if there is one. */
export function addItem(turn: Turn<Holdings>, item: Omit<Item, 'id'>): Item {
  const stack = stacks(turn.state, item.holder, item.name).find(({ bonus }) => bonus === item.bonus);
  if (!stack) return insert(turn.state.items, { ...item, id: turn.newId() });
  stack.amount += item.amount;
  return stack;
}

/** Takes from the holder's stacks of that name. `shortfall` is the refusal when they hold too few. */
export function spendItem(
  state: Holdings,
  holder: string | null,
  name: string,
  amount: number,
  shortfall: string,
): void {
  if (amountHeld(state, holder, name) < amount) refuse(shortfall);
  let owed = amount;
  for (const stack of stacks(state, holder, name)) {
    const taken = Math.min(owed, stack.amount);
    owed -= taken;
    stack.amount -= taken;
    if (stack.amount === 0) delete state.items[stack.id];
  }
}

export function describeItem({ name, amount, bonus }: Readonly<Item>): string {
  return `${name}${bonus ? ` ${signed(bonus)}` : ''}${amount > 1 ? ` ×${amount}` : ''}`;
}
