export const LIMITS = {
  characters: 500,
  brackets: 20,
  rolls: 100,
  /** Across the whole text, with repeats and the explosions and rerolls that are to be expected. */
  dice: 20_000,
  /** Explosions and rerolls that really happen. Only freak luck gets here. */
  extraDice: 100_000,
  sides: 1_000_000,
  number: 1_000_000_000,
} as const;

/** `20,000`. */
export const grouped = (amount: number): string => amount.toLocaleString('en-US');
