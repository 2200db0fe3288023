/** Where faces come from. Rules are handed one, so tests can script it and the log can record it. */
export interface Dice {
  roll(count: number, sides: number): number[];
}

export function rollOne(dice: Dice, sides: number): number {
  return dice.roll(1, sides)[0] as number;
}

/** Rolls a die with as many sides as the table has entries. */
export function rollOn<Entry>(dice: Dice, table: readonly Entry[]): { face: number; entry: Entry } {
  const face = rollOne(dice, table.length);
  return { face, entry: table[face - 1] as Entry };
}
