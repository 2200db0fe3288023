import { refuse } from '../../core/refusal.ts';
import { insert, scan, select } from '../../core/sheets.ts';
import { track } from '../../core/words.ts';
import { malusOn } from './complications.ts';
import { rerollsPerSession } from './rules.ts';
import type { Character, SailTurn, State } from './state.ts';

const allowance = (character: Readonly<Character>): number =>
  rerollsPerSession(character.stats.Luck, malusOn(character, 'Luck'));

export function rerollsLeft(state: State, character: Readonly<Character>): number {
  const spent = scan(state.luck).find((luck) => luck.character === character.id)?.spent ?? 0;
  return Math.max(0, allowance(character) - spent);
}

export const rerollsTrack = (state: State, character: Readonly<Character>): string =>
  track('Rerolls', rerollsLeft(state, character), allowance(character));

/** `otherwise` is what to try when no Luck is left. */
export function spendLuck({ state, newId }: SailTurn, character: Readonly<Character>, otherwise: string): void {
  if (rerollsLeft(state, character) === 0) {
    const comeback = allowance(character) > 0 ? ' They come back when the game session ends.' : '';
    refuse(`${character.name} has no Luck left: ${rerollsTrack(state, character)}.${comeback} ${otherwise}`);
  }
  const [luck] = select(state.luck, (other) => other.character === character.id);
  if (luck) luck.spent++;
  else insert(state.luck, { id: newId(), character: character.id, spent: 1 });
}
