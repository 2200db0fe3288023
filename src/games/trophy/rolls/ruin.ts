import { makeOffer, untraced } from '../../../core/offers.ts';
import { refuse } from '../../../core/refusal.ts';
import { insert } from '../../../core/sheets.ts';
import type { Button } from '../../../core/view.ts';
import { count } from '../../../core/words.ts';
import { addItem, amountHeld, spendItem } from '../../../table/items/state.ts';
import type { Report } from '../../../table/report.ts';
import { isLost, MOST_RUIN, TOKENS_FOR_A_GOAL, unmarked } from '../rules.ts';
import { type Character, type State, TOKEN, type Toll, type TrophyTurn } from '../state.ts';
import { ruinTrack } from '../words.ts';

export function requireNotLost(character: Readonly<Character>): void {
  if (isLost(character) && !character.hidden)
    refuse(`${character.name} is lost to Ruin and cannot act. Make a new character, or ask the GM for a /heal.`);
}

/** Says how much was really gained, since Ruin stops at 6. */
export function gainRuin(character: Character, amount: number, report: Report): number {
  const gained = Math.min(amount, MOST_RUIN - character.ruin);
  character.ruin += gained;
  const line = `${character.name} takes ${amount} Ruin: ${ruinTrack(character)}`;
  if (character.hidden) report.veil([], [line]);
  else report.tell(line);
  if (gained > 0 && isLost(character))
    report.turningPoint(...(character.hidden ? [] : [`${character.name} is lost to Ruin.`]));
  return gained;
}

function changeTokens(turn: TrophyTurn, { id, name }: Character, change: Toll['tokens'], report: Report): void {
  if (change === 'gain one') addItem(turn, { name: TOKEN, holder: id, amount: 1 });
  else spendItem(turn.state, id, TOKEN, amountHeld(turn.state, id, TOKEN), '');
  report.tell(`${name} has ${count(amountHeld(turn.state, id, TOKEN), TOKEN)}.`);
  report.offer(...tokenButtons(turn.state, id));
}

export function tokenButtons(state: State, id: string): Button[] {
  const uses = [
    { label: 'Trade a token for 1 Cred', use: 'loot', cost: 1 },
    { label: 'Spend three: reach the goal', use: 'goal', cost: TOKENS_FOR_A_GOAL },
  ];
  const held = amountHeld(state, id, TOKEN);
  return uses
    .filter(({ cost }) => cost <= held)
    .map(({ label, use }) => ({ label, path: 'tokens', args: { use, as: id } }));
}

/** Puts a roll's consequences on the sheet. Others can see the sheet, so those of a secret roll wait for a press. */
export function takeToll(turn: TrophyTurn, character: Character, toll: Toll, secret: boolean, report: Report): void {
  const { id: holder, name } = character;
  if (toll.ruin === 0 && !toll.tokens) return;
  if (secret && !character.hidden) {
    const offer = insert(turn.state.tolls, { id: turn.newId(), holder, gmOnly: untraced(turn, secret), ...toll }).id;
    report.tell(`${toll.ruin > 0 ? `${name} owes ${toll.ruin} Ruin. ` : ''}The sheet is unchanged until you mark it.`);
    report.offer({ label: 'Mark it on the sheet', path: 'toll', args: { offer }, tone: 'danger' });
    return;
  }
  if (toll.tokens) changeTokens(turn, character, toll.tokens, report);
  const ruin = toll.ruin > 0 ? gainRuin(character, toll.ruin, report) : 0;
  if (ruin === 0 || !toll.soakable || unmarked(character.armour) === 0 || (character.hidden && !secret)) return;
  const offer = makeOffer(turn.state.soaks, { id: turn.newId(), holder, ruin }).id;
  report.offer({ label: `${name}: use armour`, path: 'soak', args: { offer }, tone: 'success' });
}

export const ruinToll = (ruin: number): Toll => ({ ruin, soakable: false });
