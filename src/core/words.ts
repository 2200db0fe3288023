/** Begins a line of dice faces. */
export const DICE_MARK = '🎲';

/** `1 die`, `3 dice`. */
export const count = (amount: number, one: string, many: string = `${one}s`): string =>
  `${amount} ${amount === 1 ? one : many}`;

export const diceCount = (amount: number): string => count(amount, 'die', 'dice');
export const successCount = (amount: number): string => count(amount, 'success', 'successes');

/** `+1`, `-2`, `+0`. */
export const signed = (amount: number): string => (amount < 0 ? String(amount) : `+${amount}`);

/** `Wounds 1/3`. */
export const track = (label: string, current: number, most: number): string => `${label} ${current}/${most}`;

/** `Talk, Drive and Fight`. */
export function list(words: readonly string[], last: 'and' | 'or' = 'and'): string {
  return words.length < 2 ? words.join('') : `${words.slice(0, -1).join(', ')} ${last} ${words.at(-1)}`;
}

/** Joins the parts that are present with a middle dot. */
export function dotted(...parts: readonly (string | false | null | undefined)[]): string {
  let joined = '';
  for (const part of parts) if (part) joined = joined ? `${joined} · ${part}` : part;
  return joined;
}

export const capitalised = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);

/** Cuts a label to fit, never inside a surrogate pair. */
export function shortened(text: string, most: number): string {
  return text.length <= most ? text : `${text.slice(0, most - 1).replace(/[\ud800-\udbff]$/, '')}…`;
}

/** A chance from 0 to 1. Only the impossible reads 0% and only the certain reads 100%. */
export function percent(chance: number, decimals: number = 0): string {
  const step = 10 ** -decimals;
  // Summed chances fall a hair short of an exact half, such as 87.5, which should round up.
  const shown = (chance * 100 + 1e-9).toFixed(decimals);
  if (chance <= 0) return '0%';
  if (chance >= 1) return '100%';
  if (Number(shown) === 0) return `<${step.toFixed(decimals)}%`;
  return Number(shown) === 100 ? `>${(100 - step).toFixed(decimals)}%` : `${shown}%`;
}
