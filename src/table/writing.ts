import { refuse } from '../core/refusal.ts';
import { type Sheets, scan } from '../core/sheets.ts';
import type { Actor, Caller } from '../core/turn.ts';
import type { Card, View } from '../core/view.ts';

/** A clock or note. A secret one exists only for its owner and the GMs. */
export interface Writing {
  id: string;
  owner: string;
  secret: boolean;
}

/** The number of the action that made it, which tells nothing of how many others there are. */
export const numberOf = ({ id }: Writing): number => Number.parseInt(id.slice(1), 10);

export const mayChange = (actor: Actor, { owner }: Writing): boolean => actor.isGm || owner === actor.id;

export function visibleTo<Sheet extends Writing>(actor: Actor, sheets: Sheets<Sheet>): Readonly<Sheet>[] {
  return scan(sheets).filter((sheet) => !sheet.secret || mayChange(actor, sheet));
}

export function requireAuthor({ actor }: Caller, sheet: Writing, noun: string): void {
  if (!mayChange(actor, sheet)) refuse(`That ${noun} is not yours. Only whoever added it or a GM can change it.`);
}

/** The limit is each person's own, so that reaching it does not count anyone else's secrets. */
export function requireShare({ actor }: Caller, sheets: Sheets<Writing>, most: number, noun: string): void {
  if (scan(sheets).filter(({ owner }) => owner === actor.id).length < most) return;
  refuse(`One person can keep ${most} ${noun}s in a campaign. Make room with /${noun} remove.`);
}

export function aboutWriting({ secret }: Writing, card: Card): View {
  return secret ? { private: { ...card, footer: 'secret' } } : { public: card };
}

/** The open ones for the table, and in private the secret ones that the caller may see. */
export function listWriting<Sheet extends Writing>(
  visible: readonly Sheet[],
  cardOf: (sheets: readonly Sheet[], secret: boolean) => Card,
): View {
  const open = visible.filter(({ secret }) => !secret);
  const secrets = visible.filter(({ secret }) => secret);
  return { public: cardOf(open, false), private: secrets.length > 0 ? cardOf(secrets, true) : undefined };
}
