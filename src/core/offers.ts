import { z } from 'zod';
import { refuse } from './refusal.ts';
import { insert, isSheetId, type Kind, many, removeWhere, type Sheets } from './sheets.ts';
import type { Caller } from './turn.ts';

/**
 * An offer is what may happen only once. Its button names it and its command takes it, so a second press
 * finds it gone and an undo brings it back. `holder` is whose it is: a character's id, or a user's.
 */
export const offerFields = { id: z.string(), holder: z.string(), gmOnly: z.boolean().optional() };

export interface Offer {
  id: string;
  holder: string;
  /** It came of a GM's secret roll, so no player may find it, or lose an offer of their own to it. */
  gmOnly?: boolean | undefined;
}

/** Whether a roll is a GM's secret one, in the form that an offer's `gmOnly` takes. */
export const untraced = ({ actor }: Caller, secret: boolean | undefined): true | undefined =>
  (secret && actor.isGm) || undefined;

export const knownTo = ({ actor }: Caller, { gmOnly }: Readonly<Offer>): boolean => actor.isGm || !gmOnly;

export function offers<Sheet extends Offer>(schema: z.ZodType<Sheet>): Kind<Sheets<Sheet>> {
  return { ...many(schema), lapses: true };
}

/** Replaces the holder's older offer of this kind, so that offers stay few. */
export function makeOffer<Sheet extends Offer>(open: Sheets<Sheet>, offer: NoInfer<Sheet>): Sheet {
  removeWhere(open, (older) => older.holder === offer.holder && older.gmOnly === offer.gmOnly);
  return insert(open, offer);
}

/** `gone` tells the presser why the button no longer applies. */
export function findOffer<Sheet extends Offer>(open: Sheets<Sheet>, id: string, gone: string): Sheet {
  return (isSheetId(id) && open[id]) || refuse(gone);
}

export function takeOffer<Sheet extends Offer>(open: Sheets<Sheet>, id: string, gone: string): Sheet {
  const offer = findOffer(open, id, gone);
  delete open[id];
  return offer;
}
