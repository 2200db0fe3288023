import { refuse } from '../../core/refusal.ts';
import { insert, scan, select } from '../../core/sheets.ts';
import { track } from '../../core/words.ts';
import { malusOn } from './complications.ts';
import { rerollsPerSession } from './rules.ts';
import type { Character, SailTurn, State } from './state.ts';

const allowance = (character: Readonly<Character>): number =>
  rerollsPerSession(character.stats.Luck, malusOn(character, 'Luck'));

/** `owed` is Luck that has been used, but is not off the sheet yet. */
export function rerollsLeft(state: State, character: Readonly<Character>, owed: number = 0): number {
  const spent = scan(state.luck).find((luck) => luck.character === character.id)?.spent ?? 0;
  return Math.max(0, allowance(character) - spent - owed);
}

export const rerollsTrack = (state: State, character: Readonly<Character>, owed: number = 0): string =>
  track('Rerolls', rerollsLeft(state, character, owed), allowance(character));

/** `otherwise` is what to try when no Luck is left. */
export function requireLuck(state: State, character: Readonly<Character>, owed: number, otherwise: string): void {
  if (rerollsLeft(state, character, owed) > 0) return;
  const comeback = allowance(character) > 0 ? ' They come back when the game session ends.' : '';
  refuse(`${character.name} has no Luck left: ${rerollsTrack(state, character, owed)}.${comeback} ${otherwise}`);
}

export function spendLuck({ state, newId }: SailTurn, character: Readonly<Character>, rerolls: number): void {
  const [luck] = select(state.luck, (other) => other.character === character.id);
  if (luck) luck.spent += rerolls;
  else insert(state.luck, { id: newId(), character: character.id, spent: rerolls });
}
