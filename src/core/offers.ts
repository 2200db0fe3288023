import { z } from 'zod';
import { refuse } from './refusal.ts';
import { insert, isSheetId, type Kind, many, removeWhere, type Sheets } from './sheets.ts';

/**
 * An offer is what may happen only once. Its button names it and its command takes it, so a second press
 * finds it gone and an undo brings it back. `holder` is whose it is: a character's id, or a user's.
 */
export const offerFields = { id: z.string(), holder: z.string() };

interface Offer {
  id: string;
  holder: string;
}

export function offers<Sheet extends Offer>(schema: z.ZodType<Sheet>): Kind<Sheets<Sheet>> {
  return { ...many(schema), lapses: true };
}

/** Replaces the holder's older offer of this kind, so that offers stay few. */
export function makeOffer<Sheet extends Offer>(open: Sheets<Sheet>, offer: NoInfer<Sheet>): Sheet {
  removeWhere(open, (older) => older.holder === offer.holder);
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
